"""What op classes that were written for MLIR import."""

from types import SimpleNamespace

from .. import _registry, ir
from .._values import get_op_result_or_op_results, get_op_result_or_value, get_op_results_or_values

__all__ = [
    "_cext",
    "get_default_loc_context",
    "get_op_result_or_op_results",
    "get_op_result_or_value",
    "get_op_results_or_values",
]

_cext = SimpleNamespace(
    ir=ir,
    register_dialect=_registry.register_dialect,
    register_operation=_registry.register_operation,
    register_type_caster=_registry.register_type_caster,
    register_value_caster=_registry.register_value_caster,
)


def get_default_loc_context(location: ir.Location | None = None) -> ir.Context | None:
    """The context of `location`, or else the current one."""
    return ir.Context.current if location is None else location.context
