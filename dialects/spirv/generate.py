#!/usr/bin/env python3
"""Write src/grammar/ from Khronos's machine-readable SPIR-V grammar.

Usage: generate.py INCLUDE/spirv/unified1, from SPIRV-Headers 1.4.350 or later.
"""

import json
import re
import sys
import textwrap
from pathlib import Path
from typing import Any

Entry = dict[str, Any]

# By the grammar's name: the attribute's name in IR, and what it says.
KINDS = {
    "AddressingModel": ("addressing_model", "What pointers are."),
    "BuiltIn": ("built_in", "A variable that the environment fills or reads."),
    "Capability": ("capability", "A feature that a module can declare."),
    "CooperativeMatrixLayout": ("coop_matrix_layout_khr", "How a cooperative matrix lies in memory."),
    "CooperativeMatrixOperands": ("cooperative_matrix_operands_khr", "How a product treats integers."),
    "CooperativeMatrixUse": ("coop_matrix_use_khr", "A cooperative matrix's place in a product."),
    "Decoration": ("decoration", "A note on a value, type or member."),
    "Dim": ("dim", "The form of an image."),
    "ExecutionMode": ("execution_mode", "A setting of an entry point."),
    "ExecutionModel": ("execution_model", "The stage that an entry point is for."),
    "FPEncoding": ("f_p_encoding", "A float format that is not IEEE's."),
    "FPFastMathMode": ("fastmath_mode", "What a float operation may assume."),
    "FPRoundingMode": ("fp_rounding_mode", "Which way a conversion rounds."),
    "FunctionControl": ("function_control", "Hints about a function."),
    "GroupOperation": ("group_operation", "Which invocations' values are combined."),
    "ImageFormat": ("image_format", "How an image stores a texel."),
    "ImageOperands": ("image_operands", "Which further operands an image op has."),
    "LinkageType": ("linkage_type", "Whether a symbol is offered to other modules, or taken."),
    "LoadCacheControl": ("load_cache_control", "How a load uses a cache."),
    "LoopControl": ("loop_control", "Hints about a loop."),
    "MemoryAccess": ("memory_access", "How memory is read or written."),
    "MemoryModel": ("memory_model", "The rules for memory that a module follows."),
    "MemorySemantics": ("memory_semantics", "Which memory an op orders, and how."),
    "PackedVectorFormat": ("packed_vector_format", "How an integer holds a vector."),
    "Scope": ("scope", "A set of invocations."),
    "SelectionControl": ("selection_control", "Hints about a selection."),
    "StorageClass": ("storage_class", "The memory that a pointer is into."),
    "StoreCacheControl": ("store_cache_control", "How a store uses a cache."),
}

# MLIR's spellings, where they are not the grammar's. `spelling` has the regular ones.
RENAMED = {
    "Capability": {
        "BFloat16ConversionINTEL": "Bfloat16ConversionINTEL",
        "BlockingPipesALTERA": "BlockingPipesALTERA",
        "LongCompositesINTEL": "LongConstantCompositeINTEL",
        "StorageTensorArrayDynamicIndexingARM": "StorageTensorArrayDynamicIndexingEXT",
        "StorageTensorArrayNonUniformIndexingARM": "StorageTensorArrayNonUniformIndexingEXT",
        "UniformAndStorageBuffer16BitAccess": "StorageUniform16",
    },
    "CooperativeMatrixOperands": {"SaturatingAccumulationKHR": "AccSat"},
    "CooperativeMatrixUse": {"MatrixAccumulatorKHR": "MatrixAcc"},
    "Dim": {"1D": "Dim1D", "2D": "Dim2D", "3D": "Dim3D"},
    "LoadCacheControl": {"InvalidateAfterReadINTEL": "InvalidateAfterR"},
    "MemorySemantics": {"Relaxed": "None"},
}
KEEPS_OLD_NAME = re.compile(r".*(ALTERA|DerivativeGroup\w+|Partitioned\w*EXT|OptNoneEXT|Allow(Contract|Reassoc))")

# MLIR prints these bits before those that follow them here, whatever their values.
PRINTED_LAST = {
    "ImageOperands": ["Offsets", "ZeroExtend", "Nontemporal"],
    "LoopControl": [
        "LoopCoalesceINTEL", "MaxConcurrencyINTEL", "MaxInterleavingINTEL", "DependencyArrayINTEL",
        "SpeculatedIterationsINTEL", "PipelineEnableINTEL", "NoFusionINTEL",
    ],
}

# The extensions that each minor version absorbed, from the specification's list of changes.
ABSORBED = {
    3: """KHR_16bit_storage KHR_device_group KHR_multiview KHR_shader_draw_parameters
          KHR_storage_buffer_storage_class KHR_variable_pointers""",
    4: "GOOGLE_decorate_string GOOGLE_hlsl_functionality1 KHR_float_controls KHR_no_integer_wrap_decoration",
    5: """EXT_descriptor_indexing EXT_physical_storage_buffer EXT_shader_viewport_index_layer
          KHR_8bit_storage KHR_physical_storage_buffer KHR_vulkan_memory_model""",
    6: """EXT_demote_to_helper_invocation KHR_integer_dot_product KHR_non_semantic_info
          KHR_terminate_invocation""",
}
CORE_SINCE = {f"SPV_{name}": minor for minor, names in ABSORBED.items() for name in names.split()}

HEADER = """\
// Written by generate.py from the SPIR-V grammar, which is copyright The Khronos Group Inc.,
// under the MIT license. Do not edit.

"""


def spelling(kind: str, case: Entry) -> str:
    name: str = case["enumerant"]
    if name in RENAMED.get(kind, {}):
        return RENAMED[kind][name]
    if kind == "CooperativeMatrixOperands":
        return re.sub(r"^Matrix|Components|KHR$", "", name)
    if kind.startswith("CooperativeMatrix") or kind.endswith("CacheControl"):
        return re.sub(r"(KHR|INTEL)$", "", name)
    return str(case.get("aliases", [name])[0]) if KEEPS_OLD_NAME.fullmatch(name) else name


def requirements(kind: str, case: Entry, capability_names: dict[str, str]) -> str:
    """What an extension enables has no least version, since a version implies what it absorbed."""
    version, extensions = case.get("version", "1.0"), case.get("extensions", [])
    is_core = version != "None"
    needs = []
    if extensions and (not is_core or any(name in CORE_SINCE for name in extensions)):
        needs.append(f"Extensions(&[{', '.join(f'X::{name}' for name in extensions)}])")
    elif is_core and version != "1.0" and not extensions:
        needs.append(f"MinVersion(V::V{version.replace('.', '_')})")
    if "lastVersion" in case:
        needs.append(f"MaxVersion(V::V{case['lastVersion'].replace('.', '_')})")
    if names := ", ".join(f"C::{capability_names[name]}" for name in case.get("capabilities", [])):
        needs.append(f"{'Implies' if kind == 'Capability' else 'Capabilities'}(&[{names}])")
    return f"#[requires({', '.join(needs)})] " if needs else ""


def packed(items: list[str], indent: int = 4) -> str:
    """As many items on each line as fit."""
    text = " ".join(item.replace(" ", "\0") for item in items)
    lines = textwrap.wrap(text, 120 - indent, break_long_words=False, break_on_hyphens=False)
    return "".join(f"{' ' * indent}{line}\n" for line in lines).replace("\0", " ")


def enum(name: str, doc: str, cases: list[str], attribute: str = "", macro: str = "enum_def") -> str:
    dialect = f'dialect = Spirv, name = "{attribute}", ' if attribute else ""
    body = packed([f"{case}," for case in cases])
    growth = "#[non_exhaustive]\n" if macro == "enum_def" else ""
    return f"\n/// {doc}\n#[{macro}({dialect}verbatim)]\n{growth}pub enum {name} {{\n{body}}}\n"


def operand_enum(kind: Entry, capability_names: dict[str, str]) -> str:
    name = kind["kind"]
    last = PRINTED_LAST.get(name, [])

    def place(case: Entry) -> int:
        return last.index(spelling(name, case)) if spelling(name, case) in last else -1

    cases = [
        f"{requirements(name, case, capability_names)}{spelling(name, case)} = {case['value']}"
        for case in sorted(kind["enumerants"], key=place)
    ]
    attribute, doc = KINDS[name]
    return enum(name, doc, cases, attribute, "bit_enum" if kind["category"] == "BitEnum" else "enum_def")


def method(owner: str, doc: str, signature: str, arms: dict[str, list[str]], otherwise: str) -> str:
    body = "".join(
        packed([f"Self::{cases[0]}", *(f"| Self::{case}" for case in cases[1:]), f"=> {value},"], 12)
        for value, cases in arms.items()
    )
    return (
        f"\nimpl {owner} {{\n    /// {doc}\n    {signature} {{\n        match self {{\n"
        f"{body}            _ => {otherwise},\n        }}\n    }}\n}}\n"
    )


def operands(core: Entry) -> str:
    kinds = {kind["kind"]: kind for kind in core["operand_kinds"]}
    capability_names = {
        name: spelling("Capability", case)
        for case in kinds["Capability"]["enumerants"]
        for name in [case["enumerant"], *case.get("aliases", [])]
    }
    text = "use isogloss::prelude::*;\n\nuse crate::{Capabilities, Extensions, Implies, MaxVersion, MinVersion, Spirv};\n"
    text += "use crate::{Capability as C, Extension as X, Version as V};\n"
    text += "".join(operand_enum(kinds[name], capability_names) for name in KINDS)

    named = set(re.findall(r'"(SPV_\w+)"', json.dumps(core)))
    extensions = sorted(named | set(CORE_SINCE) | {"SPV_INTEL_long_constant_composite"})
    text += enum("Extension", "An addition to SPIR-V that a module can declare.", extensions, "ext")
    absorbed = {
        f"Some(V::V1_{minor})": [name for name in CORE_SINCE if CORE_SINCE[name] == minor]
        for minor in ABSORBED
    }
    signature = "pub fn core_since(self) -> Option<V>"
    text += method("Extension", "The version that absorbed it, if one has.", signature, absorbed, "None")

    taking = [spelling("Decoration", case) for case in kinds["Decoration"]["enumerants"] if case.get("parameters")]
    signature = "pub(crate) fn takes_value(self) -> bool"
    return text + method("Decoration", "Whether it has operands.", signature, {"true": taking}, "false")


def instructions(folder: Path, core: Entry) -> str:
    def cases(grammar: Entry) -> list[str]:
        return [f"{each['opname']} = {each['opcode']}" for each in grammar["instructions"]]

    def extended(name: str) -> list[str]:
        return cases(json.loads((folder / f"extinst.{name}.grammar.json").read_text()))

    return (
        "use isogloss::prelude::*;\n\nuse crate::Spirv;\n"
        + enum("Opcode", "An instruction.", cases(core), "opcode")
        + enum("Glsl", "An instruction of the set `GLSL.std.450`.", extended("glsl.std.450"))
        + enum("OpenCl", "An instruction of the set `OpenCL.std`.", extended("opencl.std.100"))
    )


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    folder, output = Path(sys.argv[1]), Path(__file__).parent / "src" / "grammar"
    core = json.loads((folder / "spirv.core.grammar.json").read_text())
    (output / "operands.rs").write_text(HEADER + operands(core))
    (output / "instructions.rs").write_text(HEADER + instructions(folder, core))


if __name__ == "__main__":
    main()
