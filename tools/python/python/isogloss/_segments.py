"""Making an op whose operands and results are given field by field."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from . import _attributes, _locations, _native, _operations, _types, _values


def _flatten(
    fields: Iterable[Any], arities: Sequence[int] | None, one: Callable[[Any], Any], what: str
) -> tuple[list[Any], list[int]]:
    """The items of all fields, and how many each has."""
    fields = list(fields)
    groups: list[list[Any]] = []
    if arities is not None and len(arities) != len(fields):
        raise ValueError(f"the op has {len(arities)} {what} fields, but was given {len(fields)}")
    for index, field in enumerate(fields):
        arity = None if arities is None else arities[index]
        try:
            if field is None and arity != 1:
                groups.append([])
            elif arity == -1 or (arity is None and isinstance(field, Sequence)):
                is_op = isinstance(field, _operations._OperationBase)
                groups.append([one(each) for each in (field.operation.results if is_op else field)])
            else:
                groups.append([one(field)])
        except TypeError as error:
            raise ValueError(f"{what} {index} is wrong: {error}") from None
    return [each for group in groups for each in group], [len(group) for group in groups]


def _checked_type(given: Any) -> Any:
    _types.Type._of(given)
    return given


def build(
    name: str,
    opRegionSpec: tuple[int, bool],
    operandSegmentSpecObj: Sequence[int] | None = None,
    resultSegmentSpecObj: Sequence[int] | None = None,
    results: Iterable[Any] | None = None,
    operands: Iterable[Any] | None = None,
    attributes: Mapping[str, _attributes.Attribute] | None = None,
    successors: Any = None,
    regions: int | None = None,
    loc: _locations.Location | None = None,
    ip: Any = None,
) -> _operations.Operation:
    from ._dense import DenseI32ArrayAttr

    loc, (least, is_fixed) = _locations.resolve(loc), opRegionSpec
    regions = least if regions is None else regions
    if regions < least or (is_fixed and regions > least):
        raise ValueError(f"'{name}' has {'' if is_fixed else 'at least '}{least} regions, not {regions}")
    attributes, flat = dict(attributes or {}), []
    sides = [
        ("operand", operands, operandSegmentSpecObj, _values.get_op_result_or_value),
        ("result", results, resultSegmentSpecObj, _checked_type),
    ]
    for what, fields, arities, one in sides:
        items, sizes = ([], []) if fields is None else _flatten(fields, arities, one, what)
        flat.append(items)
        if arities is not None and fields is not None:
            if f"{what}SegmentSizes" in attributes:
                raise ValueError(f"{what}SegmentSizes is worked out from the {what}s, and cannot be given")
            attributes[f"{what}SegmentSizes"] = DenseI32ArrayAttr.get(sizes, loc._context)
    infers = results is None and _native.op_infers(loc._context._handle, name)[0]
    return _operations.Operation.create(
        name, flat[1], flat[0], attributes, successors, regions, loc, ip, infers
    )
