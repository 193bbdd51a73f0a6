"""How ops are printed."""

from __future__ import annotations

from typing import NamedTuple

from . import _blocks, _native, _operations, _values


class PrintFlags(NamedTuple):
    """The keywords of `print` and `get_asm`."""

    large_elements_limit: int | None = None
    large_resource_limit: int | None = None
    enable_debug_info: bool = False
    pretty_debug_info: bool = False
    print_generic_op_form: bool = False
    use_local_scope: bool = False
    use_name_loc_as_prefix: bool = False
    assume_verified: bool = False
    skip_regions: bool = False


class AsmState:
    """The names of the values in an op, or around a value, worked out once."""

    def __init__(
        self,
        value: _values.Value | _operations._OperationBase | None = None,
        use_local_scope: bool = False,
        *,
        op: _operations._OperationBase | None = None,
        use_name_loc_as_prefix: bool = False,
    ) -> None:
        root: object = op if value is None else value
        is_value = isinstance(root, _values.Value)
        while isinstance(root, _values.Value | _blocks.Block):
            root = root.owner
        flags = PrintFlags(use_local_scope=use_local_scope, use_name_loc_as_prefix=use_name_loc_as_prefix)
        self._root = root
        self._names = _native.names_in(_operations._OperationBase._of(root), flags, is_value)
