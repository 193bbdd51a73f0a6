"""The interfaces that infer results."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from typing import Any, ClassVar

from . import _native
from ._attributes import Attribute, DictAttr
from ._blocks import Region
from ._context import Context, resolve
from ._diagnostics import CreationError, MLIRError
from ._locations import Location
from ._operations import Operation, OpView, _OperationBase
from ._types import Type
from ._values import Value


class _Interface:
    _column: ClassVar[int]

    def __init__(self, object: _OperationBase | type[OpView], context: Context | None = None) -> None:
        """Takes an op or its class, and raises `ValueError` if that lacks the interface."""
        if isinstance(object, _OperationBase):
            self._op: Operation | None = object.operation
            self._name, self._context = object.operation.name, object.context
        elif hasattr(object, "OPERATION_NAME"):
            self._op, self._name, self._context = None, object.OPERATION_NAME, resolve(context)
        else:
            raise TypeError(f"expected an op or its class, but got {object!r}")
        if not _native.op_infers(self._context._handle, self._name)[self._column]:
            raise ValueError(f"'{self._name}' does not have {type(self).__name__}")

    @property
    def operation(self) -> Operation:
        if self._op is None:
            raise TypeError("the interface was made of a class, not of an op")
        return self._op

    @property
    def opview(self) -> Any:
        return self.operation.opview

    def _infer(self, infer: Any, operands: Any, attributes: Attribute | None, regions: Any) -> Any:
        fields = [
            each if isinstance(each, Sequence) else [each] for each in operands or () if each is not None
        ]
        values = Value._of_all(value for field in fields for value in field)
        entries = [] if attributes is None else DictAttr(attributes)._entries()
        try:
            return infer(self._context._handle, self._name, values, entries, Region._of_all(regions))
        except MLIRError as error:
            raise CreationError(error.message, error.error_diagnostics) from None


class InferTypeOpInterface(_Interface):
    """An op whose result types follow from the rest."""

    _column = 0

    def inferReturnTypes(
        self,
        operands: Sequence[Any] | None = None,
        attributes: Attribute | None = None,
        properties: None = None,
        regions: Sequence[Region] | None = None,
        context: Context | None = None,
        loc: Location | None = None,
    ) -> list[Type]:
        """Properties are given among the attributes."""
        return [
            Type._cast(self._context, it)
            for it in self._infer(_native.infer_types, operands, attributes, regions)
        ]


@dataclasses.dataclass(frozen=True)
class ShapedTypeComponents:
    """What is known of a shaped type."""

    shape: list[int] | None
    element_type: Type | None
    attribute: Attribute | None = None

    @staticmethod
    def get(*parts: Any, **named: Any) -> ShapedTypeComponents:
        """Takes `element_type` alone, or `shape`, `element_type` and perhaps `attribute`."""
        if len(parts) + len(named) == 1:
            parts = (None, *parts)
        return ShapedTypeComponents(*parts, **named)

    @property
    def has_rank(self) -> bool:
        return self.shape is not None

    @property
    def rank(self) -> int | None:
        return None if self.shape is None else len(self.shape)


class InferShapedTypeOpInterface(_Interface):
    """An op whose results' shapes follow from the rest."""

    _column = 1

    def inferReturnTypeComponents(
        self,
        operands: Sequence[Any] | None = None,
        attributes: Attribute | None = None,
        regions: Sequence[Region] | None = None,
        properties: None = None,
        context: Context | None = None,
        loc: Location | None = None,
    ) -> list[ShapedTypeComponents]:
        """Properties are given among the attributes."""
        owner = self._context
        return [
            ShapedTypeComponents(
                shape, Type._cast_optional(owner, element), Attribute._cast_optional(owner, attr)
            )
            for shape, element, attr in self._infer(_native.infer_shapes, operands, attributes, regions)
        ]
