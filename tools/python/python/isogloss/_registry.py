"""The Python classes and functions that stand for dialects, ops, types and attributes."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from . import _native
from ._base import Handle

if TYPE_CHECKING:
    from ._context import Dialect
    from ._interned import TypeID
    from ._operations import OpView

F = TypeVar("F", bound=Callable[..., Any])
D = TypeVar("D", bound="type[Dialect]")
V = TypeVar("V", bound="type[OpView]")

dialect_classes: dict[str, type[Dialect]] = {}
op_classes: dict[str, type[OpView]] = {}
type_casters: dict[int, Callable[[Any], Any]] = {}
value_casters: dict[int, Callable[[Any], Any]] = {}
attribute_builders: dict[str, Callable[..., Any]] = {}
_imported: set[str] = set()


def _import_dialect(name: str) -> None:
    if name not in _imported:
        if name in _native.linked_dialects():
            importlib.import_module(f"isogloss.dialects.{name}")
        _imported.add(name)


def dialect_class(name: str) -> type[Dialect] | None:
    _import_dialect(name)
    return dialect_classes.get(name)


def op_class(name: str) -> type[OpView] | None:
    _import_dialect(name.partition(".")[0])
    return op_classes.get(name)


def _add(table: dict[Any, Any], key: object, entry: F, replace: bool) -> F:
    if key in table and not replace:
        raise RuntimeError(f"{table[key]} is already registered in this place: pass `replace=True`")
    table[key] = entry
    return entry


def register_dialect(dialect_class: D) -> D:
    """Makes a class the one that `Context.dialects` gives for its `DIALECT_NAMESPACE`."""
    return _add(dialect_classes, dialect_class.DIALECT_NAMESPACE, dialect_class, replace=False)


def register_operation(dialect_class: type[Dialect], *, replace: bool = False) -> Callable[[V], V]:
    """Makes a class the view of the ops that have its `OPERATION_NAME`."""

    def register(view: V) -> V:
        _add(op_classes, view.OPERATION_NAME, view, replace)
        setattr(dialect_class, view.__name__, view)
        return view

    return register


def register_type_caster(typeid: TypeID, *, replace: bool = False) -> Callable[[F], F]:
    """Has a function applied to each type or attribute of one kind that Python is given."""
    return lambda caster: _add(type_casters, Handle._of(typeid), caster, replace)


def register_value_caster(typeid: TypeID, *, replace: bool = False) -> Callable[[F], F]:
    """Has a function applied to each value that Python is given whose type is of one kind."""
    return lambda caster: _add(value_casters, Handle._of(typeid), caster, replace)


def register_attribute_builder(kind: str, replace: bool = False) -> Callable[[F], F]:
    """Names a function that makes an attribute of a Python value and a context."""
    return lambda builder: _add(attribute_builders, kind, builder, replace)


class AttrBuilder:
    """The functions that `register_attribute_builder` has named."""

    @staticmethod
    def contains(attribute_kind: str) -> bool:
        return attribute_kind in attribute_builders

    @staticmethod
    def get(attribute_kind: str) -> Callable[..., Any]:
        return attribute_builders[attribute_kind]

    @staticmethod
    def insert(attribute_kind: str, attr_builder: Callable[..., Any], replace: bool = False) -> None:
        _add(attribute_builders, attribute_kind, attr_builder, replace)
