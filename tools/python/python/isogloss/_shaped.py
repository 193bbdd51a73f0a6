"""Vectors, tensors and memrefs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from . import _native
from ._affine import AffineExpr, AffineMap
from ._attributes import DYNAMIC, AffineMapAttr, Attribute, StridedLayoutAttr
from ._base import place
from ._context import Context
from ._locations import Location, for_errors
from ._types import Type


class ShapedType(Type):
    """A type with a shape and a type of element."""

    @classmethod
    def _admits(cls, given: Type) -> bool:
        return _native.shaped_type_parts(given._handle) is not None

    def _parts(self) -> tuple[int, list[int] | None]:
        parts = _native.shaped_type_parts(self._handle)
        assert parts is not None
        return parts

    @classmethod
    def get_unchecked(cls: Any, *parts: Any, context: Context | None = None, **named: Any) -> Any:
        """The same as `get`, since no invalid type can be made."""
        return cls.get(*parts, **named)

    @property
    def element_type(self) -> Any:
        return Type._cast(self._context, self._parts()[0])

    @property
    def has_rank(self) -> bool:
        return self._parts()[1] is not None

    @property
    def shape(self) -> list[int]:
        dims = self._parts()[1]
        if dims is None:
            raise ValueError(f"{self} has no rank")
        return dims

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def has_static_shape(self) -> bool:
        return self.has_rank and DYNAMIC not in self.shape

    def get_dim_size(self, dim: int) -> int:
        return self.shape[place(dim, self.rank)]

    def is_dynamic_dim(self, dim: int) -> bool:
        return self.get_dim_size(dim) == DYNAMIC

    def is_static_dim(self, dim: int) -> bool:
        return self.get_dim_size(dim) != DYNAMIC

    @staticmethod
    def get_dynamic_size() -> int:
        """The number that stands for `?`."""
        return DYNAMIC

    @staticmethod
    def is_dynamic_size(dim_size: int) -> bool:
        return dim_size == DYNAMIC

    @staticmethod
    def is_static_size(dim_size: int) -> bool:
        return dim_size != DYNAMIC

    get_dynamic_stride_or_offset = get_dynamic_size
    is_dynamic_stride_or_offset = is_dynamic_size
    is_static_stride_or_offset = is_static_size


class VectorType(ShapedType, kind="!builtin.vector"):
    """`vector<4x[8]xf32>`."""

    @classmethod
    def get(
        cls,
        shape: Sequence[int],
        element_type: Type,
        *,
        scalable: Sequence[bool] | None = None,
        scalable_dims: Sequence[int] | None = None,
        loc: Location | None = None,
    ) -> Self:
        """Give either a flag for each dimension in `scalable`, or positions in `scalable_dims`."""
        if scalable is not None and scalable_dims is not None:
            raise ValueError("give `scalable` or `scalable_dims`, but not both")
        if not set(scalable_dims or ()) <= set(range(len(shape))):
            raise ValueError("a position in `scalable_dims` is out of range")
        flags = [dim in (scalable_dims or ()) for dim in range(len(shape))] if scalable is None else scalable
        if len(flags) != len(shape):
            raise ValueError("`scalable` needs a flag for each dimension")
        element = Type._of(element_type)
        handle = _native.vector_type(for_errors(loc, element_type), shape, element, flags)
        return cls._wrap(element_type._context, handle)

    @property
    def scalable_dims(self) -> list[bool]:
        return _native.vector_type_scalable(self._handle)

    @property
    def scalable(self) -> bool:
        return any(self.scalable_dims)


class RankedTensorType(ShapedType, kind="!builtin.ranked_tensor"):
    """`tensor<?x4xf32>`."""

    @classmethod
    def get(
        cls,
        shape: Sequence[int],
        element_type: Type,
        encoding: Attribute | None = None,
        loc: Location | None = None,
    ) -> Self:
        parts = list(shape), Type._of(element_type), Attribute._of_optional(encoding)
        return cls._wrap(element_type._context, _native.tensor_type(for_errors(loc, element_type), *parts))

    @property
    def encoding(self) -> Attribute | None:
        return Attribute._cast_optional(self._context, _native.tensor_type_encoding(self._handle))


class UnrankedTensorType(ShapedType, kind="!builtin.unranked_tensor"):
    """`tensor<*xf32>`."""

    @classmethod
    def get(cls, element_type: Type, loc: Location | None = None) -> Self:
        parts = None, Type._of(element_type), None
        return cls._wrap(element_type._context, _native.tensor_type(for_errors(loc, element_type), *parts))


class MemRefType(ShapedType, kind="!builtin.memref"):
    """`memref<?x4xf32>`."""

    @classmethod
    def get(
        cls,
        shape: Sequence[int],
        element_type: Type,
        layout: Attribute | None = None,
        memory_space: Attribute | None = None,
        loc: Location | None = None,
    ) -> Self:
        attrs = Attribute._of_optional(layout), Attribute._of_optional(memory_space)
        parts = list(shape), Type._of(element_type), *attrs
        return cls._wrap(element_type._context, _native.memref_type(for_errors(loc, element_type), *parts))

    @property
    def layout(self) -> Attribute:
        found = Attribute._cast_optional(self._context, _native.memref_type_parts(self._handle)[0])
        return AffineMapAttr.get(AffineMap.get_identity(self.rank, self._context)) if found is None else found

    @property
    def memory_space(self) -> Attribute | None:
        return Attribute._cast_optional(self._context, _native.memref_type_parts(self._handle)[1])

    @property
    def affine_map(self) -> AffineMap:
        """Its layout as a map, with a symbol for each dynamic offset or stride."""
        if not StridedLayoutAttr.isinstance(self.layout):
            return AffineMapAttr(self.layout).value
        layout, context, symbols = StridedLayoutAttr(self.layout), self._context, 0
        address: AffineExpr = AffineExpr.get_constant(0, context)
        for dim, number in enumerate([layout.offset, *layout.strides], start=-1):
            term = AffineExpr.get_symbol(symbols, context) if number == DYNAMIC else number
            symbols += number == DYNAMIC
            address += term if dim < 0 else AffineExpr.get_dim(dim, context) * term
        return AffineMap.get(self.rank, symbols, [address], context)

    def get_strides_and_offset(self) -> tuple[list[int], int]:
        found = _native.memref_type_strides(self._handle)
        if found is None:
            raise RuntimeError(f"the layout of {self} is not strided")
        return found


class UnrankedMemRefType(ShapedType, kind="!builtin.unranked_memref"):
    """`memref<*xf32>`."""

    @classmethod
    def get(
        cls, element_type: Type, memory_space: Attribute | None = None, loc: Location | None = None
    ) -> Self:
        parts = None, Type._of(element_type), None, Attribute._of_optional(memory_space)
        return cls._wrap(element_type._context, _native.memref_type(for_errors(loc, element_type), *parts))

    @property
    def memory_space(self) -> Attribute | None:
        return Attribute._cast_optional(self._context, _native.unranked_memref_type_space(self._handle))
