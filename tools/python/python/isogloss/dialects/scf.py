from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from .. import ir
from .._values import get_op_result_or_op_results, get_op_result_or_value, get_op_results_or_values
from . import arith
from ._classes import populate


class ForOp(ir.OpView):
    """A counted loop, with a body that has its arguments and no terminator yet."""

    def __init__(
        self, lower_bound: Any, upper_bound: Any, step: Any, iter_args: Any = None, **named: Any
    ) -> None:
        inits = get_op_results_or_values([] if iter_args is None else iter_args)
        types = [each.type for each in inits]
        self._construct(types, lower_bound, upper_bound, step, inits, **named)
        arguments = [self.operands[0].type, *types]
        self.regions[0].blocks.append(*arguments, arg_locs=[self.location] * len(arguments))

    @property
    def body(self) -> ir.Block:
        return self.regions[0].blocks[0]

    @property
    def induction_variable(self) -> Any:
        return self.body.arguments[0]

    @property
    def inner_iter_args(self) -> ir.BlockArgumentList:
        return self.body.arguments[1:]


class IfOp(ir.OpView):
    """A choice, with blocks that have no terminators yet."""

    def __init__(
        self, cond: Any, results_: Sequence[ir.Type] | None = None, *, has_else: bool = False, **named: Any
    ) -> None:
        has_else = named.pop("hasElse", has_else)
        self._construct(list(results_ or []), cond, **named)
        for region in self.regions[: 1 + has_else]:
            region.blocks.append()

    @property
    def then_block(self) -> ir.Block:
        return self.regions[0].blocks[0]

    @property
    def else_block(self) -> ir.Block | None:
        return next(iter(self.regions[1].blocks), None)


def for_(
    start: Any, stop: Any = None, step: Any = None, iter_args: Any = None, **named: Any
) -> Iterator[Any]:
    """Builds a loop around the body of a Python `for`, which runs once. The bounds are as for `range`.

    It gives the induction variable; with `iter_args`, also their values in the body, and the results.
    """
    bounds = [0, start] if stop is None else [start, stop]
    lower, upper, stride = (
        get_op_result_or_value(arith.ConstantOp.create_index(it, **named) if isinstance(it, int) else it)
        for it in [*bounds, 1 if step is None else step]
    )
    loop = ForOp(lower, upper, stride, iter_args, **named)
    carried = tuple(loop.inner_iter_args)
    with ir.InsertionPoint(loop.body):
        if carried:
            yield (
                loop.induction_variable,
                carried if carried[1:] else carried[0],
                get_op_result_or_op_results(loop),
            )
        else:
            yield loop.induction_variable


populate(globals())

if TYPE_CHECKING:

    def __getattr__(name: str) -> Any: ...
