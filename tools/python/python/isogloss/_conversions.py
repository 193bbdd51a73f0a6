"""Attributes from plain Python values."""

from __future__ import annotations

import numbers
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from . import _attributes as attrs
from . import _dense as dense
from ._affine import AffineMap, IntegerSet
from ._attributes import Attribute
from ._context import Context
from ._registry import attribute_builders
from ._types import Type

Builder = Callable[[Any, Context | None], Attribute]


def _integer(ty: str) -> Builder:
    def build(value: Any, context: Context | None) -> Attribute:
        made = attrs.IntegerAttr.get(Type.parse(ty, context), value)
        width = getattr(made.type, "width", 64)
        if not -(1 << width) <= 2 * int(value) < 2 << width:
            raise ValueError(f"{value} does not fit {ty}")
        return made

    return build


def _array_of(element: str) -> Builder:
    def build(values: Any, context: Context | None) -> Attribute:
        one = attribute_builders[element]
        return attrs.ArrayAttr.get(
            [it if isinstance(it, Attribute) else one(it, context) for it in values], context
        )

    return build


def _elements(dtype: str, ty: str) -> Builder:
    return lambda values, context: dense.DenseElementsAttr.get(
        np.array(values, dtype), type=Type.parse(ty, context)
    )


def _symbol(value: Any, context: Context | None) -> Any:
    return attrs.SymbolRefAttr.get([value] if isinstance(value, str) else value, context).maybe_downcast()


def register_standard_builders() -> None:
    """Their names are those that MLIR's op definitions use."""
    attribute_builders.update(
        {
            f"{ty.upper()}Attr": _integer(ty)
            for ty in (f"{s}i{n}" for s in ("", "s", "u") for n in (1, 8, 16, 32, 64))
        },
        IndexAttr=_integer("index"),
        BoolAttr=attrs.BoolAttr.get,
        UnitAttr=lambda is_set, context: attrs.UnitAttr.get(context) if is_set else None,
        F32Attr=attrs.FloatAttr.get_f32,
        F64Attr=attrs.FloatAttr.get_f64,
        StrAttr=attrs.StringAttr.get,
        SymbolNameAttr=attrs.StringAttr.get,
        SymbolRefAttr=_symbol,
        FlatSymbolRefAttr=attrs.FlatSymbolRefAttr.get,
        TypeAttr=attrs.TypeAttr.get,
        MemRefTypeAttr=attrs.TypeAttr.get,
        AffineMapAttr=lambda value, context: attrs.AffineMapAttr.get(value),
        IntegerSetAttr=lambda value, context: attrs.IntegerSetAttr.get(value),
        DictionaryAttr=attrs.DictAttr.get,
        ArrayAttr=attrs.ArrayAttr.get,
        DictArrayAttr=_array_of("DictionaryAttr"),
        I64SmallVectorArrayAttr=_array_of("I64Attr"),
        IndexListArrayAttr=_array_of("I64ArrayAttr"),
        F64ElementsAttr=_elements("f8", "f64"),
        I32ElementsAttr=_elements("i4", "i32"),
        I64ElementsAttr=_elements("i8", "i64"),
        IndexElementsAttr=_elements("i8", "index"),
    )
    for name in [
        "AffineMap",
        "Bool",
        "F32",
        "F64",
        "FlatSymbolRef",
        "I32",
        "I64",
        "Str",
        "SymbolRef",
        "Type",
    ]:
        attribute_builders[f"{name}ArrayAttr"] = _array_of(f"{name}Attr")
    for name in ["Bool", "I8", "I16", "I32", "I64", "F32", "F64"]:
        attribute_builders[f"Dense{name}ArrayAttr"] = getattr(dense, f"Dense{name}ArrayAttr").get


_INTEGERS = "I64 I32 Index I16 I8 UI64 UI32 UI16 UI8 SI64 SI32 SI16 SI8"
_LISTS = (
    "DenseI64Array DenseI32Array DenseI16Array DenseI8Array I64Array I32Array I64Elements I32Elements "
    "IndexElements DenseBoolArray BoolArray DenseF64Array DenseF32Array F64Array F32Array F64Elements "
    "StrArray SymbolRefArray SymbolRef TypeArray AffineMapArray DictArray IndexListArray Array"
)
_GUESSES: list[tuple[Any, str]] = [
    (bool, "Bool Unit"),
    (numbers.Integral, f"{_INTEGERS} F64 F32"),
    (numbers.Real, "F64 F32"),
    (str | bytes, "Str SymbolRef"),
    (Type, "Type"),
    (AffineMap, "AffineMap"),
    (IntegerSet, "IntegerSet"),
    (Mapping, "Dictionary"),
    (Sequence, _LISTS),
]


def _are_integers(items: Any) -> bool:
    return all(isinstance(each, numbers.Integral) for each in np.array(items, object).flat)


def candidates(value: Any, context: Context) -> Iterator[Attribute]:
    """The attributes that `value` may stand for, the likeliest first."""
    if isinstance(value, np.ndarray):
        yield dense.DenseElementsAttr.get(value, context=context)
        value = value.tolist()
    kinds = next((kinds for python_type, kinds in _GUESSES if isinstance(value, python_type)), "")
    items = value if isinstance(value, Sequence) and not isinstance(value, str | bytes) else ()
    for kind in kinds.split():
        # These would take anything for a truth value, or drop a fraction.
        if "BoolArray" in kind and not all(isinstance(each, bool) for each in items):
            continue
        if kind.endswith("Elements") and kind[0] == "I" and not _are_integers(items):
            continue
        try:
            made = attribute_builders[f"{kind}Attr"](value, context)
        except (TypeError, ValueError, RuntimeError, OverflowError, AttributeError):
            continue
        if made is not None:
            yield made
