"""Attributes of any kind, and the builtin ones that hold no dense data."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Self, overload

from . import _affine, _context, _locations, _native, _types
from ._base import class_property, decode, encode, place
from ._interned import Interned, builtin_name

DYNAMIC = -(2**63)


class Attribute(Interned):
    """A constant."""

    _family = "ir.Attribute"
    _context_of = staticmethod(lambda handle: _native.attr_context(handle))

    def _kind(self) -> str:
        return _native.attr_kind(self._handle)

    def _id(self) -> int:
        return _native.attr_id(self._handle)

    def __str__(self) -> str:
        return _native.attr_text(self._handle)

    @class_property
    def attr_name(cls) -> str:
        return builtin_name(cls._kinds)

    @classmethod
    def _parsed(cls, text: str, context: _context.Context | None) -> Self:
        context = _context.resolve(context)
        return cls._wrap(context, _native.parse_attr(context._handle, text))

    @staticmethod
    def parse(asm: str, context: _context.Context | None = None) -> Any:
        """Reads an attribute, and returns it as its most specific class."""
        return Attribute._parsed(asm, context).maybe_downcast()

    @property
    def type(self) -> Any:
        """Its type, which is `none` if it has no other."""
        return _types.Type._cast(self._context, _native.attr_type(self._handle))

    def get_named(self, name: str, /) -> NamedAttribute:
        return NamedAttribute(name, self.maybe_downcast())


class NamedAttribute:
    """An entry of a dictionary, or of an op's attributes."""

    def __init__(self, name: str, attr: Any) -> None:
        self.name = name
        self.attr = attr

    def __repr__(self) -> str:
        return f"NamedAttribute({self.name}={self.attr})"


def entry_handles(attributes: Mapping[str, Attribute] | None) -> list[tuple[bytes, int]]:
    for name, attr in (attributes or {}).items():
        if not isinstance(name, str):
            raise TypeError(f"the name of an attribute must be a str, not {name!r}")
        if not isinstance(attr, Attribute):
            raise TypeError(f"'{name}' must be an Attribute, not {attr!r}")
    return [(encode(name), attr._handle) for name, attr in (attributes or {}).items()]


def named(context: _context.Context, entries: Iterable[tuple[bytes, int]]) -> list[NamedAttribute]:
    return [NamedAttribute(decode(name), Attribute._cast(context, attr)) for name, attr in entries]


def _width(ty: _types.Type) -> int:
    return 64 if _types.IndexType.isinstance(ty) else _types.IntegerType(ty).width


class IntegerAttr(Attribute, kind="#builtin.integer"):
    """An integer of any width."""

    @classmethod
    def get(cls, type: _types.Type, value: int) -> Self:
        """Keeps as many of the low bits of `value` as `type` has."""
        handle, width = _types.Type._of(type), _width(type)
        bits = (operator.index(value) % (1 << width)).to_bytes((width + 7) // 8, "little")
        return cls._wrap(type._context, _native.integer_attr(handle, bits))

    @property
    def value(self) -> int:
        """It is read as signed, unless its type is unsigned."""
        ty = _types.Type._wrap(self._context, _native.attr_type(self._handle))
        bits, width = int.from_bytes(_native.integer_attr_bytes(self._handle), "little"), _width(ty)
        is_negative = width and bits >> (width - 1) and not str(ty).startswith("u")
        return bits - (1 << width) if is_negative else bits

    def __int__(self) -> int:
        return self.value


class BoolAttr(Attribute, kind="#builtin.integer"):
    """`true` or `false`."""

    @classmethod
    def _admits(cls, given: Attribute) -> bool:
        return _native.type_text(_native.attr_type(given._handle)) == "i1"

    @classmethod
    def get(cls, value: bool, context: _context.Context | None = None) -> Self:
        return cls._parsed("true" if value else "false", context)

    @property
    def value(self) -> bool:
        return any(_native.integer_attr_bytes(self._handle))

    def __bool__(self) -> bool:
        return self.value


class FloatAttr(Attribute, kind="#builtin.float"):
    """A floating-point number."""

    @classmethod
    def get(cls, type: _types.Type, value: float, loc: _locations.Location | None = None) -> Self:
        handle = _types.Type._of(type)
        return cls._wrap(type._context, _native.float_attr(_locations.for_errors(loc, type), handle, value))

    @classmethod
    def get_unchecked(cls, type: _types.Type, value: float, context: _context.Context | None = None) -> Self:
        """The same as `get`, since no invalid attribute can be made."""
        return cls.get(type, value)

    @classmethod
    def get_f32(cls, value: float, context: _context.Context | None = None) -> Self:
        return cls.get(_types.F32Type.get(context), value)

    @classmethod
    def get_f64(cls, value: float, context: _context.Context | None = None) -> Self:
        return cls.get(_types.F64Type.get(context), value)

    @property
    def value(self) -> float:
        return _native.float_attr_value(self._handle)

    def __float__(self) -> float:
        return self.value


class StringAttr(Attribute, kind="#builtin.string"):
    """Any bytes."""

    @classmethod
    def get(cls, value: str | bytes, context: _context.Context | None = None) -> Self:
        context = _context.resolve(context)
        return cls._wrap(context, _native.string_attr(context._handle, encode(value), None))

    @classmethod
    def get_typed(cls, type: _types.Type, value: str | bytes) -> Self:
        handle = _types.Type._of(type)
        return cls._wrap(type._context, _native.string_attr(type._context._handle, encode(value), handle))

    @property
    def value(self) -> str:
        return decode(self.value_bytes)

    @property
    def value_bytes(self) -> bytes:
        return _native.string_attr_value(self._handle)


class SymbolRefAttr(Attribute, kind="#builtin.symbol_reference"):
    """`@outer::@inner`."""

    @classmethod
    def get(cls, symbols: Sequence[str], context: _context.Context | None = None) -> Self:
        if isinstance(symbols, str):
            raise TypeError("expected a list of names: FlatSymbolRefAttr takes a single one")
        if not symbols:
            raise RuntimeError("a symbol reference needs at least one name")
        context, (root, *nested) = _context.resolve(context), map(encode, symbols)
        return cls._wrap(context, _native.symbol_ref(context._handle, root, nested))

    @property
    def value(self) -> list[str]:
        return [decode(name) for name in _native.symbol_ref_names(self._handle)]


class FlatSymbolRefAttr(Attribute, kind="#builtin.symbol_reference"):
    """`@name`."""

    @classmethod
    def _admits(cls, given: Attribute) -> bool:
        return len(_native.symbol_ref_names(given._handle)) == 1

    @classmethod
    def get(cls, value: str, context: _context.Context | None = None) -> Self:
        return cls(SymbolRefAttr.get([value], context))

    @property
    def value(self) -> str:
        return SymbolRefAttr(self).value[0]


class TypeAttr(Attribute, kind="#builtin.type"):
    """A type, as an attribute."""

    @classmethod
    def get(cls, value: _types.Type, context: _context.Context | None = None) -> Self:
        handle = _native.type_attr(_types.Type._of(value))
        return cls._wrap(value._context, handle)

    @property
    def value(self) -> Any:
        return _types.Type._cast(self._context, _native.type_attr_value(self._handle))


class UnitAttr(Attribute, kind="#builtin.unit"):
    """`unit`, which means something only by being there."""

    @classmethod
    def get(cls, context: _context.Context | None = None) -> Self:
        return cls._parsed("unit", context)


class ArrayAttr(Attribute, kind="#builtin.array"):
    """A list of attributes."""

    @classmethod
    def get(cls, attributes: Iterable[Attribute], context: _context.Context | None = None) -> Self:
        context = _context.resolve(context)
        try:
            elements = Attribute._of_all(attributes)
        except TypeError as error:
            raise RuntimeError(f"cannot make the array: {error}") from None
        return cls._wrap(context, _native.array_attr(context._handle, elements))

    def _elements(self) -> list[int]:
        if "_cached" not in vars(self):
            self._cached = _native.array_attr_elements(self._handle)
        return self._cached

    def __len__(self) -> int:
        return len(self._elements())

    def __getitem__(self, index: int) -> Any:
        return Attribute._cast(self._context, self._elements()[place(index, len(self))])

    def __iter__(self) -> Iterator[Any]:
        return (Attribute._cast(self._context, each) for each in self._elements())

    def __add__(self, more: Iterable[Attribute]) -> Self:
        return self.get([*self, *more], self._context)


class DictAttr(Attribute, kind="#builtin.dictionary"):
    """Attributes by name. An index, and iteration, give `NamedAttribute`s."""

    @classmethod
    def get(
        cls, value: Mapping[str, Attribute] | None = None, context: _context.Context | None = None
    ) -> Self:
        context = _context.resolve(context)
        return cls._wrap(context, _native.dictionary_attr(context._handle, entry_handles(value)))

    def _entries(self) -> list[tuple[bytes, int]]:
        return _native.dictionary_attr_entries(self._handle)

    def __len__(self) -> int:
        return len(self._entries())

    def __contains__(self, name: str) -> bool:
        return encode(name) in dict(self._entries())

    def __iter__(self) -> Iterator[NamedAttribute]:
        return iter(named(self._context, self._entries()))

    @overload
    def __getitem__(self, key: int) -> NamedAttribute: ...
    @overload
    def __getitem__(self, key: str) -> Any: ...
    def __getitem__(self, key: int | str) -> Any:
        if not isinstance(key, str):
            return list(self)[place(key, len(self))]
        if key not in self:
            raise KeyError(key)
        return Attribute._cast(self._context, dict(self._entries())[encode(key)])


class OpaqueAttr(Attribute, kind="#builtin.opaque"):
    """An attribute of an unregistered dialect."""

    @classmethod
    def get(
        cls, dialect_namespace: str, buffer: bytes, type: _types.Type, context: _context.Context | None = None
    ) -> Self:
        parts = dialect_namespace, encode(buffer), _types.Type._of(type)
        return cls._wrap(type._context, _native.opaque_attr(type._context._handle, *parts))

    @property
    def dialect_namespace(self) -> str:
        return decode(_native.opaque_attr_parts(self._handle)[0])

    @property
    def data(self) -> bytes:
        return _native.opaque_attr_parts(self._handle)[1]


class StridedLayoutAttr(Attribute, kind="#builtin.strided_layout"):
    """`strided<[4, 1], offset: ?>`."""

    @classmethod
    def get(cls, offset: int, strides: Sequence[int], context: _context.Context | None = None) -> Self:
        context = _context.resolve(context)
        return cls._wrap(context, _native.strided_layout(context._handle, offset, strides))

    @classmethod
    def get_fully_dynamic(cls, rank: int, context: _context.Context | None = None) -> Self:
        return cls.get(DYNAMIC, [DYNAMIC] * rank, context)

    @property
    def offset(self) -> int:
        return _native.strided_layout_parts(self._handle)[0]

    @property
    def strides(self) -> list[int]:
        return _native.strided_layout_parts(self._handle)[1]


class AffineMapAttr(Attribute, kind="#builtin.affine_map"):
    """An affine map, as an attribute."""

    @classmethod
    def get(cls, affine_map: _affine.AffineMap) -> Self:
        return cls._wrap(affine_map.context, _affine.AffineMap._of(affine_map))

    @property
    def value(self) -> _affine.AffineMap:
        return _affine.AffineMap._wrap(self._context, self._handle)


class IntegerSetAttr(Attribute, kind="#builtin.integer_set"):
    """An integer set, as an attribute."""

    @classmethod
    def get(cls, integer_set: _affine.IntegerSet) -> Self:
        return cls._wrap(integer_set.context, _affine.IntegerSet._of(integer_set))

    @property
    def value(self) -> _affine.IntegerSet:
        return _affine.IntegerSet._wrap(self._context, self._handle)
