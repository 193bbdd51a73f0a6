#!/usr/bin/env python3
"""What one declared op costs to compile: python3 tests/benches/compile_time.py [--runs N]

Compiles a scratch crate with and without its ops, in the dev profile, from a cold incremental cache.
The figure is the difference in CPU time (user and system) per op, from the best run of each.
"""

import argparse
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
OPS = 400
TARGETS_MS = {"check": 20, "build": 30}

HEADER = """
use isogloss::prelude::*;

/// The dialect.
#[dialect(name = "bench")]
pub struct Bench;

/// Floating-point liberties.
#[bit_enum(dialect = Bench, name = "fast")]
pub enum Fast { None = 0, Finite = 1, Contract = 2 }
"""

# Each is its arguments and its fields. The ops take these shapes in turn.
SHAPES: list[tuple[str, str]] = [
    (
        """traits(Pure, Commutative, SameOperandsAndResultType),
           format = "$lhs `,` $rhs attr-dict `:` type($result)" """,
        """lhs: Operand<SignlessIntegerLike>, rhs: Operand<SignlessIntegerLike>,
           result: OpResult<SignlessIntegerLike>""",
    ),
    (
        """traits(Pure, Elementwise, SameOperandsAndResultType),
           format = "$input (`fast` `` $fast^)? attr-dict `:` type($result)" """,
        """input: Operand<FloatLike>, #[attr(default)] fast: Attr<Fast>,
           result: OpResult<FloatLike>""",
    ),
    (
        """traits(Pure), format = "$input attr-dict `:` type($input) `to` type($result)" """,
        "input: Operand<TensorOf<F32>>, result: OpResult<AnyTensor>",
    ),
    (
        """format = "$source `[` $indices `]` (`align` $alignment^)? attr-dict `:` type($source)" """,
        """source: Operand<MemRefType>, indices: Vec<Operand<Index>>,
           alignment: Option<Attr<I64Attr>>, #[ty(element_of(source))] result: OpResult""",
    ),
    (
        """segments(operands), traits(SingleBlock),
           format = "`(` $inputs `)` (`if` $guard^)? $body attr-dict `:` functional-type($inputs, $outputs)" """,
        """inputs: Vec<Operand>, guard: Option<Operand<I1>>, #[prop(default)] unroll: i64,
           body: Region, outputs: Vec<OpResult>""",
    ),
]


def source(ops: int) -> str:
    parts = [HEADER]
    for index in range(ops):
        arguments, fields = SHAPES[index % len(SHAPES)]
        parts.append(
            f'/// Op number {index}.\n#[op(dialect = Bench, name = "op{index}", {arguments})]\n'
            f"pub struct Op{index} {{ {fields} }}\n"
        )
    return "\n".join(parts)


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(crate: Path, command: str, ops: int) -> float:
    target = ROOT / "target" / "compile-time"
    (crate / "lib.rs").write_text(source(ops))
    for cache in target.glob("debug/incremental/scratch-*"):
        shutil.rmtree(cache)
    environment = {**os.environ, "CARGO_TARGET_DIR": str(target)}
    start = cpu_seconds()
    subprocess.run(["cargo", command, "--quiet"], cwd=crate, env=environment, check=True)
    return cpu_seconds() - start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs: int = parser.parse_args().runs
    is_met = True
    with tempfile.TemporaryDirectory() as folder:
        crate = Path(folder)
        shutil.copy(ROOT / "Cargo.lock", crate)
        (crate / "Cargo.toml").write_text(
            '[package]\nname = "scratch"\nedition = "2024"\n[lib]\npath = "lib.rs"\n'
            f"[dependencies]\nisogloss = {{ path = '{ROOT / 'ir'}' }}\n"
            '[profile.dev.package."*"]\ndebug = false\n'
        )
        for command, target in TARGETS_MS.items():
            measure(crate, command, 0)  # Compiles the dependencies.
            empty, full = (
                min(measure(crate, command, ops) for _ in range(runs)) for ops in (0, OPS)
            )
            cost = (full - empty) * 1000 / OPS
            is_met &= cost <= target
            print(f"cargo {command}: {cost:.1f} ms per op (target: {target})", flush=True)
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
