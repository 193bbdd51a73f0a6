import inspect
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from .. import ir
from .._values import get_op_result_or_op_results, get_op_results_or_values
from ._classes import populate


class FuncOp(ir.OpView):
    """A function. Its type may be given as `(inputs, results)`."""

    def __init__(
        self,
        name: str,
        type: ir.Type | tuple[Sequence[ir.Type], Sequence[ir.Type]],
        *,
        visibility: str | None = None,
        body_builder: Callable[["FuncOp"], object] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        if isinstance(type, tuple):
            type = ir.FunctionType.get(*type, context=None if loc is None else loc.context)
        self._construct(name, type, sym_visibility=visibility, loc=loc, ip=ip)
        if body_builder is not None:
            with ir.InsertionPoint(self.add_entry_block()):
                body_builder(self)

    @property
    def name(self) -> ir.StringAttr:
        """Its symbol. The op's own name is `operation.name`."""
        return ir.StringAttr(self.sym_name)

    @property
    def type(self) -> ir.FunctionType:
        return ir.FunctionType(self.function_type.value)

    @property
    def visibility(self) -> Any:
        return self.sym_visibility

    @property
    def is_external(self) -> bool:
        return not self.body.blocks

    @property
    def entry_block(self) -> ir.Block:
        if self.is_external:
            raise IndexError("the function has no body")
        return self.regions[0].blocks[0]

    @property
    def arguments(self) -> ir.BlockArgumentList:
        return self.entry_block.arguments

    def add_entry_block(self, arg_locs: Sequence[ir.Location] | None = None) -> ir.Block:
        if not self.is_external:
            raise IndexError("the function has a body already")
        inputs = self.type.inputs
        if arg_locs is None and ir.Location.current is None:
            arg_locs = [self.location] * len(inputs)
        return self.regions[0].blocks.append(*inputs, arg_locs=arg_locs)

    @property
    def result_attrs(self) -> Any:
        return self.res_attrs

    @result_attrs.setter
    def result_attrs(self, attrs: Any) -> None:
        self.res_attrs = attrs

    @classmethod
    def from_py_func(
        cls, *inputs: ir.Type, results: Sequence[ir.Type] | None = None, name: str | None = None
    ) -> Callable[[Callable[..., Any]], Any]:
        """A decorator that runs a Python function once, to build a body, and returns one that builds calls.

        What the function returns is returned, unless `results` is given and it ends the body itself.
        It is given the op too, if it has a parameter `func_op`.
        """

        def decorate(build: Callable[..., Any]) -> Any:
            op = cls(name or build.__name__, (inputs, results or []))
            parameters = inspect.signature(build).parameters.values()
            wants_op = any(it.name == "func_op" or it.kind is it.VAR_KEYWORD for it in parameters)
            with ir.InsertionPoint(op.add_entry_block()):
                returned = build(*op.arguments, **({"func_op": op} if wants_op else {}))
                if results is None:
                    several = [returned] if isinstance(returned, ir.Value) else returned
                    values = get_op_results_or_values([] if several is None else several)
                    ir.Operation.create("func.return", operands=values)
                    op.function_type = ir.FunctionType.get(inputs, [value.type for value in values])
                elif returned is not None:
                    raise ValueError(
                        "with `results=`, the function must build its own return, and return None"
                    )

            def call(*arguments: Any) -> Any:
                made = CallOp(op, arguments)
                return get_op_result_or_op_results(made) if made.results else None

            call.__name__ = build.__name__
            vars(call)["func_op"] = op
            return call

        return decorate


class CallOp(ir.OpView):
    """A call: `CallOp(function, arguments)`, or `CallOp(result_types, callee, arguments)`."""

    def __init__(
        self, calleeOrResults: Any, argumentsOrCallee: Any, arguments: Any = None, **named: Any
    ) -> None:
        if not isinstance(calleeOrResults, FuncOp):
            self._construct(calleeOrResults, argumentsOrCallee, arguments, **named)
        elif arguments is None:
            self._construct(
                calleeOrResults.type.results, calleeOrResults.name.value, argumentsOrCallee, **named
            )
        else:
            raise ValueError("a call to a FuncOp takes only a list of arguments")


populate(globals())

if TYPE_CHECKING:

    def __getattr__(name: str) -> Any: ...
