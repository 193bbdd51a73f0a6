"""Attributes that hold dense data, and their NumPy arrays."""

from __future__ import annotations

import functools
import math
import struct
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._attributes import Attribute, StringAttr
from ._base import place
from ._context import Context, resolve
from ._shaped import RankedTensorType, ShapedType
from ._types import FloatType, IndexType, IntegerType, Type

T = TypeVar("T")

# Element types by the names of their dtypes, which `ml_dtypes` adds to NumPy's.
_FLOATS = {"float16": "f16", "float32": "f32", "float64": "f64", "bfloat16": "bf16"}
_FLOATS |= {"complex64": "complex<f32>", "complex128": "complex<f64>"}
_FLOATS |= {
    f"float{name[1]}_{name[2:].lower()}": name
    for name in (each._kinds[0] for each in FloatType.__subclasses__())
    if name[2] == "E"
}


def _element_type(dtype: np.dtype[Any], signless: bool, context: Context) -> Type:
    if dtype.kind in "iu":
        sign = "" if signless else {"i": "s", "u": "u"}[dtype.kind]
        return Type._parsed(f"{sign}i{8 * dtype.itemsize}", context)
    if dtype.kind != "b" and dtype.name not in _FLOATS:
        raise ValueError(f"no element type stands for {dtype}: pass `type=`")
    return Type._parsed(_FLOATS.get(dtype.name, "i1"), context)


def _dtype(element: Type) -> np.dtype[Any]:
    if IndexType.isinstance(element):
        return np.dtype("<i8")
    if IntegerType.isinstance(element) and (integer := IntegerType(element)).width in (1, 8, 16, 32, 64):
        sign = "u" if integer.is_unsigned else "i"
        return np.dtype("?" if integer.width == 1 else f"<{sign}{integer.width // 8}")
    names = [name for name, text in _FLOATS.items() if text == str(element)]
    if not names or names[0] not in np.sctypeDict:
        raise TypeError(f"NumPy has no dtype for {element}" + " until ml_dtypes is imported" * len(names))
    return np.dtype(names[0])


def _as_array(array: Any) -> NDArray[Any]:
    found = np.asarray(array if isinstance(array, np.ndarray | np.generic) else memoryview(array))
    if found.dtype.hasobject:
        raise ValueError("an array of Python objects holds no numbers")
    return found.astype(found.dtype.newbyteorder("<")) if found.dtype.byteorder == ">" else found


def _static(ty: Type) -> ShapedType:
    Type._of(ty)
    if not (ShapedType.isinstance(ty) and ShapedType(ty).has_static_shape):
        raise ValueError(f"{ty} has no static shape")
    return ShapedType(ty)


class DenseElementsAttr(_native.Buffer, Attribute, kind="#builtin.dense_elements"):
    """A constant tensor or vector. `numpy.array(attr)` gives its elements."""

    @classmethod
    def isinstance(cls, other: Any) -> bool:
        holds_strings = cls is DenseElementsAttr and other._kind() == "#builtin.dense_strings"
        return holds_strings or super().isinstance(other)

    @classmethod
    def get(
        cls, array: Any = None, *options: Any, attrs: Sequence[Attribute] | None = None, **named: Any
    ) -> Any:
        """Copies a buffer, as `(array, signless=True, type=None, shape=None, context=None)`, or
        a list of attributes, as `(attrs, type=None, context=None)`.

        With `type`, which may be shaped or that of an element, a buffer's bytes are taken as they are.
        """
        if attrs is None and not isinstance(array, list):
            return cls._from_buffer(array, *options, **named)
        return cls._from_attrs(array if attrs is None else attrs, *options, **named)

    @classmethod
    def _from_buffer(
        cls,
        array: Any,
        signless: bool = True,
        type: Type | None = None,
        shape: Sequence[int] | None = None,
        context: Context | None = None,
    ) -> Any:
        array = _as_array(array)
        if type is None:
            type = _element_type(array.dtype, signless, resolve(context))
        Type._of(type)
        if not ShapedType.isinstance(type):
            type = RankedTensorType.get(array.shape if shape is None else shape, type)
        elif shape is not None:
            raise ValueError("`shape` cannot be given with a shaped `type`")
        data = array.tobytes()
        if array.dtype.kind == "b" and str(_static(type).element_type).lstrip("su") == "i1":
            if array.size not in (1, math.prod(_static(type).shape)):
                raise ValueError(f"{array.size} elements do not fill {type}")
            data = np.packbits(np.repeat(array, 8) if array.size == 1 else array, bitorder="little").tobytes()
        return cls(Attribute._wrap(type._context, _native.dense_from_bytes(_static(type)._handle, data)))

    @classmethod
    def _from_attrs(
        cls, attrs: Sequence[Attribute], type: Type | None = None, context: Context | None = None
    ) -> Any:
        handles = Attribute._of_all(attrs)
        if not handles:
            raise ValueError("the list of attributes is empty")
        shaped = RankedTensorType.get([len(attrs)], attrs[0].type) if type is None else _static(type)
        element = shaped.element_type
        for attr in attrs:
            if _native.attr_type(attr._handle) != element._handle:
                raise ValueError(f"{shaped} cannot hold {attr}")
        handle = _native.dense_from_attrs(shaped._handle, handles)
        return cls(Attribute._wrap(shaped._context, handle))

    @classmethod
    def get_splat(cls, shaped_type: Type, element_attr: Attribute) -> Any:
        """The same element in every place."""
        return cls._from_attrs([element_attr], shaped_type)

    @property
    def is_splat(self) -> bool:
        return _native.dense_is_splat(self._handle)

    def get_splat_value(self) -> Any:
        if not self.is_splat:
            raise ValueError("the elements are not all the same")
        return self._element(0)

    def _element(self, index: int) -> Any:
        if self._kind() == "#builtin.dense_strings":
            return StringAttr.get_typed(self.type.element_type, _native.dense_strings(self._handle)[index])
        return Attribute._cast(self._context, _native.dense_element(self._handle, index))

    def _checked_element(self, index: int) -> Any:
        if not 0 <= index < len(self):
            raise IndexError(f"index {index} is out of range for {len(self)} elements")
        return self._element(index)

    def __len__(self) -> int:
        return math.prod(ShapedType(self.type).shape)

    def _array(self) -> NDArray[Any]:
        """It is read-only, and a splat has strides of zero."""
        ty = ShapedType(self.type)
        dtype, data = _dtype(ty.element_type), _native.dense_bytes(self._handle)
        if dtype.kind == "b":
            count = 1 if self.is_splat else len(self)
            data = np.unpackbits(np.frombuffer(data, np.uint8), count=count, bitorder="little").tobytes()
        flat = np.frombuffer(data, dtype)
        return np.broadcast_to(flat.reshape(()), ty.shape) if self.is_splat else flat.reshape(ty.shape)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        # NumPy asks here if the buffer protocol cannot describe the dtype.
        return np.array(self._array(), dtype) if copy else np.asarray(self._array(), dtype)


class DenseIntElementsAttr(DenseElementsAttr, kind="#builtin.dense_elements"):
    """Dense integers. An index counts through all dimensions."""

    @classmethod
    def _admits(cls, given: Attribute) -> bool:
        element = ShapedType(given.type).element_type
        return IntegerType.isinstance(element) or IndexType.isinstance(element)

    def __getitem__(self, index: int) -> int:
        return int(self._checked_element(index).value)


class DenseFPElementsAttr(DenseElementsAttr, kind="#builtin.dense_elements"):
    """Dense floats. An index counts through all dimensions."""

    @classmethod
    def _admits(cls, given: Attribute) -> bool:
        return FloatType.isinstance(ShapedType(given.type).element_type)

    def __getitem__(self, index: int) -> float:
        return float(self._checked_element(index))


class DenseResourceElementsAttr(Attribute, kind="#builtin.dense_resource"):
    """A constant tensor whose data is kept apart from the IR."""

    @classmethod
    def get_from_buffer(
        cls,
        array: Any,
        name: str,
        type: Type,
        alignment: int | None = None,
        is_mutable: bool = False,
        context: Context | None = None,
    ) -> Self:
        """Copies a buffer's bytes into a resource, whose `name` is made unique."""
        array, handle = _as_array(array), _static(type)._handle
        alignment = array.dtype.alignment if alignment is None else alignment
        return cls._wrap(type._context, _native.dense_resource(handle, name, array.tobytes(), alignment))


class _DenseArray(Attribute, Generic[T]):
    """`array<i32: 1, 2>`."""

    _element_type: ClassVar[str]
    _code: ClassVar[str]

    @classmethod
    def _admits(cls, given: Attribute) -> bool:
        return _native.type_text(_native.dense_array_element_type(given._handle)) == cls._element_type

    @classmethod
    def get(cls, values: Iterable[T], context: Context | None = None) -> Self:
        element, values = Type._parsed(cls._element_type, context), list(values)
        try:
            data = struct.pack(f"<{len(values)}{cls._code}", *values)
        except struct.error as error:
            raise TypeError(f"an element is not an {element}: {error}") from None
        return cls._wrap(element._context, _native.dense_array(element._handle, data))

    @functools.cached_property
    def _values(self) -> list[T]:
        return [
            each for (each,) in struct.iter_unpack(f"<{self._code}", _native.dense_array_bytes(self._handle))
        ]

    def __len__(self) -> int:
        return len(self._values)

    def __getitem__(self, index: int) -> T:
        return self._values[place(index, len(self))]

    def __iter__(self) -> Iterator[T]:
        return iter(self._values)

    def __add__(self, more: Iterable[T]) -> Self:
        return self.get([*self, *more], self._context)


class DenseBoolArrayAttr(_DenseArray[bool], kind="#builtin.dense_array"):
    _element_type, _code = "i1", "?"


class DenseI8ArrayAttr(_DenseArray[int], kind="#builtin.dense_array"):
    _element_type, _code = "i8", "b"


class DenseI16ArrayAttr(_DenseArray[int], kind="#builtin.dense_array"):
    _element_type, _code = "i16", "h"


class DenseI32ArrayAttr(_DenseArray[int], kind="#builtin.dense_array"):
    _element_type, _code = "i32", "i"


class DenseI64ArrayAttr(_DenseArray[int], kind="#builtin.dense_array"):
    _element_type, _code = "i64", "q"


class DenseF32ArrayAttr(_DenseArray[float], kind="#builtin.dense_array"):
    _element_type, _code = "f32", "f"


class DenseF64ArrayAttr(_DenseArray[float], kind="#builtin.dense_array"):
    _element_type, _code = "f64", "d"
