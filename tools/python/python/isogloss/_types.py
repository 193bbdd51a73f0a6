"""Types of any kind, and the builtin ones that have no shape."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import Any, ClassVar, Self

from . import _context, _native
from ._base import Named, class_property, decode, encode, place
from ._interned import Interned, builtin_name


class Type(Interned):
    """The type of a value."""

    _family = "ir.Type"
    _context_of = staticmethod(lambda handle: _native.type_context(handle))

    def _kind(self) -> str:
        return _native.type_kind(self._handle)

    def _id(self) -> int:
        return _native.type_id(self._handle)

    def __str__(self) -> str:
        return _native.type_text(self._handle)

    @class_property
    def type_name(cls) -> str:
        return builtin_name(cls._kinds)

    @classmethod
    def _parsed(cls, text: str, context: _context.Context | None) -> Self:
        context = _context.resolve(context)
        return cls._wrap(context, _native.parse_type(context._handle, text))

    @staticmethod
    def parse(asm: str, context: _context.Context | None = None) -> Any:
        """Reads a type, and returns it as its most specific class."""
        return Type._parsed(asm, context).maybe_downcast()

    def _all(self, handles: Sequence[int]) -> list[Type]:
        return [Type._cast(self._context, each) for each in handles]


class Signedness(Named):
    SIGNLESS = 0
    SIGNED = 1
    UNSIGNED = 2


_Signedness = Signedness


class IntegerType(Type, kind="!builtin.integer"):
    """`i32`, `si8` or `ui1`."""

    Signedness: ClassVar = Signedness
    SIGNLESS: ClassVar = Signedness.SIGNLESS
    SIGNED: ClassVar = Signedness.SIGNED
    UNSIGNED: ClassVar = Signedness.UNSIGNED

    @classmethod
    def get(
        cls, width: int, signedness: _Signedness = SIGNLESS, context: _context.Context | None = None
    ) -> Self:
        return cls._parsed(f"{('i', 'si', 'ui')[signedness.value]}{operator.index(width)}", context)

    @classmethod
    def get_signless(cls, width: int, context: _context.Context | None = None) -> Self:
        return cls.get(width, Signedness.SIGNLESS, context)

    @classmethod
    def get_signed(cls, width: int, context: _context.Context | None = None) -> Self:
        return cls.get(width, Signedness.SIGNED, context)

    @classmethod
    def get_unsigned(cls, width: int, context: _context.Context | None = None) -> Self:
        return cls.get(width, Signedness.UNSIGNED, context)

    @property
    def width(self) -> int:
        return _native.integer_type_parts(self._handle)[0]

    @property
    def signedness(self) -> _Signedness:
        return Signedness(_native.integer_type_parts(self._handle)[1])

    @property
    def is_signless(self) -> bool:
        return self.signedness is Signedness.SIGNLESS

    @property
    def is_signed(self) -> bool:
        return self.signedness is Signedness.SIGNED

    @property
    def is_unsigned(self) -> bool:
        return self.signedness is Signedness.UNSIGNED


class _Keyword(Type):
    """A type that is one word."""

    @classmethod
    def get(cls, context: _context.Context | None = None) -> Self:
        return cls._parsed(builtin_name(cls._kinds).removeprefix("builtin."), context)


class IndexType(_Keyword, kind="!builtin.index"):
    """`index`."""


class NoneType(_Keyword, kind="!builtin.none"):
    """`none`."""


class FloatType(_Keyword):
    """Any floating-point type."""

    @classmethod
    def _admits(cls, given: Type) -> bool:
        return not given._kind().startswith("!")

    @property
    def width(self) -> int:
        return _native.float_type_width(self._handle)


class Float4E2M1FNType(FloatType, kind="f4E2M1FN"):
    """`f4E2M1FN`."""


class Float6E2M3FNType(FloatType, kind="f6E2M3FN"):
    """`f6E2M3FN`."""


class Float6E3M2FNType(FloatType, kind="f6E3M2FN"):
    """`f6E3M2FN`."""


class Float8E3M4Type(FloatType, kind="f8E3M4"):
    """`f8E3M4`."""


class Float8E4M3Type(FloatType, kind="f8E4M3"):
    """`f8E4M3`."""


class Float8E4M3B11FNUZType(FloatType, kind="f8E4M3B11FNUZ"):
    """`f8E4M3B11FNUZ`."""


class Float8E4M3FNType(FloatType, kind="f8E4M3FN"):
    """`f8E4M3FN`."""


class Float8E4M3FNUZType(FloatType, kind="f8E4M3FNUZ"):
    """`f8E4M3FNUZ`."""


class Float8E5M2Type(FloatType, kind="f8E5M2"):
    """`f8E5M2`."""


class Float8E5M2FNUZType(FloatType, kind="f8E5M2FNUZ"):
    """`f8E5M2FNUZ`."""


class Float8E8M0FNUType(FloatType, kind="f8E8M0FNU"):
    """`f8E8M0FNU`."""


class BF16Type(FloatType, kind="bf16"):
    """`bf16`."""


class F16Type(FloatType, kind="f16"):
    """`f16`."""


class FloatTF32Type(FloatType, kind="tf32"):
    """`tf32`."""


class F32Type(FloatType, kind="f32"):
    """`f32`."""


class F64Type(FloatType, kind="f64"):
    """`f64`."""


class ComplexType(Type, kind="!builtin.complex"):
    """`complex<f32>`."""

    @classmethod
    def get(cls, element_type: Type, /) -> Self:
        Type._of(element_type)
        if not (IntegerType.isinstance(element_type) or FloatType.isinstance(element_type)):
            raise ValueError(f"the parts of a complex number are integers or floats, not {element_type}")
        return cls._wrap(element_type._context, _native.complex_type(element_type._handle))

    @property
    def element_type(self) -> Any:
        return Type._cast(self._context, _native.complex_type_element(self._handle))


class TupleType(Type, kind="!builtin.tuple"):
    """`tuple<i32, f32>`."""

    @classmethod
    def get_tuple(cls, elements: Sequence[Type], context: _context.Context | None = None) -> Self:
        context = _context.resolve(context)
        return cls._wrap(context, _native.tuple_type(context._handle, Type._of_all(elements)))

    def get_type(self, pos: int) -> Any:
        elements = _native.tuple_type_elements(self._handle)
        return Type._cast(self._context, elements[place(pos, len(elements))])

    @property
    def num_types(self) -> int:
        return len(_native.tuple_type_elements(self._handle))


class FunctionType(Type, kind="!builtin.function"):
    """`(i32, i32) -> f32`."""

    @classmethod
    def get(
        cls, inputs: Sequence[Type], results: Sequence[Type], context: _context.Context | None = None
    ) -> Self:
        context = _context.resolve(context)
        return cls._wrap(
            context, _native.function_type(context._handle, Type._of_all(inputs), Type._of_all(results))
        )

    @property
    def inputs(self) -> list[Type]:
        return self._all(_native.function_type_parts(self._handle)[0])

    @property
    def results(self) -> list[Type]:
        return self._all(_native.function_type_parts(self._handle)[1])


class OpaqueType(Type, kind="!builtin.opaque"):
    """A type of an unregistered dialect."""

    @classmethod
    def get(cls, dialect_namespace: str, buffer: str, context: _context.Context | None = None) -> Self:
        context = _context.resolve(context)
        return cls._wrap(context, _native.opaque_type(context._handle, dialect_namespace, encode(buffer)))

    @property
    def dialect_namespace(self) -> str:
        return decode(_native.opaque_type_parts(self._handle)[0])

    @property
    def data(self) -> str:
        return decode(_native.opaque_type_parts(self._handle)[1])
