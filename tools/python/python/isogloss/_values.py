"""Values, their uses, and lists of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from . import _blocks, _locations, _native, _operations, _printing, _registry, _types
from ._base import LiveList, Pinned, decode

if TYPE_CHECKING:
    from ._context import Context


class OpOperand(NamedTuple):
    """One use of a value."""

    owner: _operations.OpView
    operand_number: int


class Value(Pinned):
    """An op's result or a block's argument. Calling a subclass casts to it, or raises `ValueError`."""

    _family = "ir.Value"
    _context_of = staticmethod(lambda handle: _native.value_context(handle))

    def __init__(self, value: Value) -> None:
        self._handle, self._context, self._pin = Value._of(value), value._context, value._pin
        if not self.isinstance(value):
            raise ValueError(f"{value!r} cannot be cast to {type(self).__name__}")

    def __class_getitem__(cls, ty: object) -> type[Self]:
        """`Value[IntegerType]` is a hint to the reader."""
        return cls

    @classmethod
    def isinstance(cls, other: Value) -> bool:
        """Whether `other` can be cast to this class."""
        is_argument = _native.value_definition(other._handle)[0] is None
        return not issubclass(cls, OpResult if is_argument else BlockArgument)

    @staticmethod
    def _cast(context: Context, handle: int) -> Any:
        is_argument = _native.value_definition(handle)[0] is None
        value = (BlockArgument if is_argument else OpResult)._wrap(context, handle)
        casters = _registry.value_casters
        caster = casters.get(_native.type_id(_native.value_type(handle))) if casters else None
        return value if caster is None else caster(value)

    def maybe_downcast(self) -> Any:
        """The same, as its most specific class."""
        return self._cast(self._context, self._handle)

    def __str__(self) -> str:
        return f"Value({decode(_native.print_value(self._handle))})"

    @property
    def owner(self) -> Any:
        """The `OpView` of a result, or the `Block` of an argument."""
        op, block, _ = _native.value_definition(self._handle)
        if block is not None:
            return _blocks.Block._wrap(self._context, block)
        assert op is not None
        return _operations.view(self._context, op)

    @property
    def type(self) -> Any:
        return _types.Type._cast(self._context, _native.value_type(self._handle))

    def set_type(self, type: _types.Type) -> None:
        _native.value_set_type(self._handle, _types.Type._of(type))

    @property
    def location(self) -> _locations.Location:
        return _locations.Location._wrap(self._context, _native.value_location(self._handle))

    @property
    def uses(self) -> Iterator[OpOperand]:
        """The newest first."""
        uses = _native.value_uses(self._handle)
        return iter([OpOperand(_operations.view(self._context, op), index) for op, index in uses])

    def get_name(
        self,
        use_local_scope: bool | _printing.AsmState = False,
        use_name_loc_as_prefix: bool = False,
        *,
        state: _printing.AsmState | None = None,
    ) -> str:
        """Its name in the text, such as `%0`. To name many values, pass one `AsmState` for all."""
        if isinstance(use_local_scope, _printing.AsmState):
            state = use_local_scope
        elif state is None:
            state = _printing.AsmState(self, use_local_scope, use_name_loc_as_prefix=use_name_loc_as_prefix)
        return decode(_native.value_name(self._handle, state._names))

    def replace_all_uses_with(self, with_: Value) -> None:
        self.replace_all_uses_except(with_, [])

    def replace_all_uses_except(
        self, with_: Value, exceptions: _operations._OperationBase | Iterable[_operations._OperationBase]
    ) -> None:
        """Leaves the uses by one op, or by several."""
        base = _operations._OperationBase
        kept = base._of_all(
            [exceptions] if isinstance(exceptions, _operations._OperationBase) else exceptions
        )
        _native.value_replace_uses(self._handle, Value._of(with_), kept)


class OpResult(Value):
    """A value that an op defines."""

    @property
    def result_number(self) -> int:
        return _native.value_definition(self._handle)[2]


class BlockArgument(Value):
    """A value that a block is given."""

    @property
    def arg_number(self) -> int:
        return _native.value_definition(self._handle)[2]

    def set_location(self, loc: _locations.Location) -> None:
        _native.value_set_location(self._handle, _locations.Location._of(loc))


class _ValueList(LiveList[Any]):
    def _item(self, handle: int) -> Any:
        return Value._cast(self._holder._context, handle)

    @property
    def types(self) -> list[_types.Type]:
        return [each.type for each in self]


class OpOperandList(_ValueList):
    """An op's operands, which can be assigned to."""

    def _handles(self) -> Sequence[int]:
        return _native.op_operands(self._holder._handle)

    def __setitem__(self, index: int, value: Value) -> None:
        _native.op_set_operand(self._holder._handle, self._place(index), Value._of(value))


class OpResultList(_ValueList):
    """An op's results."""

    def _handles(self) -> Sequence[int]:
        return _native.op_results(self._holder._handle)

    @property
    def owner(self) -> _operations.OpView:
        return _operations.view(self._holder._context, self._holder._handle)


class BlockArgumentList(_ValueList):
    """A block's arguments."""

    def _handles(self) -> Sequence[int]:
        return _native.block_arguments(self._holder._handle)


def get_op_result_or_value(arg: Any) -> Any:
    """The value that a value, an op with one result, or a list of one result stands for."""
    if isinstance(arg, _operations._OperationBase):
        return arg.operation.result
    if isinstance(arg, OpResultList) and len(arg) == 1:
        return arg[0]
    Value._of(arg)
    return arg


def get_op_results_or_values(arg: Any) -> list[Any]:
    """The results of an op, or the values that the items of a list stand for."""
    if isinstance(arg, _operations._OperationBase):
        return list(arg.operation.results)
    return [get_op_result_or_value(each) for each in arg]


def get_op_result_or_op_results(op: _operations._OperationBase) -> Any:
    """An op's only result, or its several results, or else the op."""
    handles = _native.op_results(op._handle)
    if len(handles) == 1:
        return Value._cast(op._context, handles[0])
    return OpResultList(op) if handles else op
