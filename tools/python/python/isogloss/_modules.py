"""Modules and symbol tables."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any, Self, cast

from . import _native
from ._attributes import StringAttr
from ._base import Owned, encode
from ._blocks import Block
from ._context import Context
from ._diagnostics import MLIRError
from ._locations import Location
from ._operations import Operation, _OperationBase, view


class Module(Owned):
    """A `builtin.module` that holds a whole program."""

    _family = "ir.Module"
    _context_of = staticmethod(lambda handle: _native.op_context(handle))

    operation: Operation
    """The same, as an op."""

    @classmethod
    def _wrap(cls, context: Context, handle: int) -> Self:
        module = super()._wrap(context, handle)
        module.operation = Operation._wrap(context, handle)
        if module.operation.name != "builtin.module":
            raise ValueError(f"'{module.operation.name}' is not a module")
        return cast(Self, context._modules.setdefault(handle, module))

    @classmethod
    def create(cls, loc: Location | None = None) -> Self:
        op = Operation.create("builtin.module", regions=1, loc=loc, ip=False)
        op.regions[0].blocks.append()
        return cls._wrap(op._context, op._handle)

    @classmethod
    def _read(cls, source: str | bytes, name: str, context: Context | None) -> Self:
        op = Operation._read(source, name, True, context)
        return cls._wrap(op._context, op._handle)

    @classmethod
    def parse(cls, asm: str | bytes, context: Context | None = None) -> Self:
        """Reads and verifies text or bytecode: a module, or ops that it puts in one."""
        return cls._read(asm, "-", context)

    @classmethod
    def parseFile(cls, path: str | os.PathLike[str], context: Context | None = None) -> Self:
        """As `parse`, from a file."""
        try:
            with open(path, "rb") as file:
                source = file.read()
        except OSError as error:
            raise MLIRError(f"Cannot read the module: {error}") from error
        return cls._read(source, os.fspath(path), context)

    @property
    def body(self) -> Block:
        return self.operation.regions[0].blocks[0]

    def __str__(self) -> str:
        return str(self.operation)


def _string(symbol: _OperationBase, name: str) -> StringAttr:
    _OperationBase._of(symbol)
    if name not in symbol.attributes:
        raise ValueError(f"'{symbol.operation.name}' has no {name}")
    return StringAttr(symbol.attributes[name])


class SymbolTable:
    """The symbols that are directly in an op, by name."""

    def __init__(self, operation: _OperationBase, /) -> None:
        if not _native.op_is_symbol_table(_OperationBase._of(operation)):
            raise TypeError(f"'{operation.operation.name}' is not a symbol table")
        self._op = operation.operation
        self._found: dict[bytes, int] = {}

    def _lookup(self, name: str) -> int | None:
        key = encode(name)
        if not _native.symbol_is_in(self._op._handle, self._found.get(key, 0), key):
            self._found = dict(reversed(_native.symbols_in(self._op._handle)))
        return self._found.get(key)

    def __contains__(self, name: str) -> bool:
        return self._lookup(name) is not None

    def __getitem__(self, name: str) -> Any:
        found = self._lookup(name)
        if found is None:
            raise KeyError(name)
        return view(self._op._context, found)

    def __delitem__(self, name: str) -> None:
        self.erase(self[name])

    def insert(self, operation: _OperationBase) -> StringAttr:
        """Adds an op that is in no block, or in the table's. Returns its name, which is made unique."""
        self.get_symbol_name(operation)
        return StringAttr._wrap(self._op._context, _native.symbol_insert(self._op._handle, operation._handle))

    def erase(self, operation: _OperationBase) -> None:
        if _native.op_parent(_OperationBase._of(operation)) != self._op._handle:
            raise ValueError("the op is not in this table")
        operation.erase()

    @staticmethod
    def get_symbol_name(symbol: _OperationBase) -> StringAttr:
        return _string(symbol, "sym_name")

    @staticmethod
    def set_symbol_name(symbol: _OperationBase, name: str) -> None:
        """Leaves its uses as they are."""
        _string(symbol, "sym_name")
        symbol.attributes["sym_name"] = StringAttr.get(name, symbol._context)

    @staticmethod
    def get_visibility(symbol: _OperationBase) -> StringAttr:
        return _string(symbol, "sym_visibility")

    @staticmethod
    def set_visibility(symbol: _OperationBase, visibility: str) -> None:
        if visibility not in ("public", "private", "nested"):
            raise ValueError(f"a visibility is public, private or nested, not {visibility!r}")
        _string(symbol, "sym_name")
        symbol.attributes["sym_visibility"] = StringAttr.get(visibility, symbol._context)

    @staticmethod
    def replace_all_symbol_uses(old_symbol: str, new_symbol: str, from_op: _OperationBase) -> None:
        handle = _OperationBase._of(from_op)
        old, new = (StringAttr.get(name, from_op._context)._handle for name in (old_symbol, new_symbol))
        _native.symbol_replace_uses(handle, old, new)

    @staticmethod
    def walk_symbol_tables(
        from_op: _OperationBase, all_sym_uses_visible: bool, callback: Callable[[Operation, bool], object]
    ) -> None:
        """Visits the tables in an op, innermost first, with whether all uses of their symbols are in sight."""
        for table, sees_all in _native.symbol_tables(_OperationBase._of(from_op), all_sym_uses_visible):
            try:
                callback(Operation._wrap(from_op._context, table), sees_all)
            except Exception as error:
                raise RuntimeError(f"the walk's callback raised {error!r}") from error
