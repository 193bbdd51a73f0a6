from typing import TYPE_CHECKING, Any, Self

import numpy as np

from .. import ir
from ._classes import populate


def _constant(ty: ir.Type, value: Any) -> Any:
    if isinstance(value, ir.Attribute):
        return value
    if ir.ShapedType.isinstance(ty):
        element = ir.ShapedType(ty).element_type
        if isinstance(value, int | float):
            return ir.DenseElementsAttr.get_splat(ty, _constant(element, value))
        return ir.DenseElementsAttr.get(
            [_constant(element, each) for each in np.ravel(value).tolist()], type=ty
        )
    return ir.FloatAttr.get(ty, value) if ir.FloatType.isinstance(ty) else ir.IntegerAttr.get(ty, value)


class ConstantOp(ir.OpView):
    """A constant: an attribute, or a Python number or array that is given the type `result`."""

    def __init__(
        self,
        result: Any,
        value: Any = None,
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        attr = result if value is None else _constant(result, value)
        self._construct(
            attr, results=[attr.type if value is None or result is None else result], loc=loc, ip=ip
        )

    @classmethod
    def create_index(
        cls, value: int, *, loc: ir.Location | None = None, ip: ir.InsertionPoint | None = None
    ) -> Self:
        return cls(ir.IndexType.get(None if loc is None else loc.context), value, loc=loc, ip=ip)

    @property
    def type(self) -> Any:
        return self.result.type

    @property
    def literal_value(self) -> int | float:
        """Its value, if that is one number."""
        if ir.FloatAttr.isinstance(self.value):
            return ir.FloatAttr(self.value).value
        return ir.IntegerAttr(self.value).value


populate(globals())

if TYPE_CHECKING:

    def __getattr__(name: str) -> Any: ...
