"""Makes the classes and functions of a dialect's module from the descriptors of its ops."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable
from typing import Any

from .. import _locations, _native, _registry, ir
from .._values import get_op_result_or_op_results, get_op_results_or_values
from . import _mlir_names
from ._fields import Slot, accessor, field_name, identifier, make_enum, snake_case, spellings

_ARITIES = {"single": 1, "optional": 0, "variadic": -1}


class Builder:
    """Makes one kind of op from the arguments of its class or function."""

    def __init__(self, op: _native.OpDescription) -> None:
        self._op = op
        lengths = {field[3] for field in op["operands"]}
        self._slots = [slot for slot in op["slots"] if slot["name"] not in lengths]
        # Regions are still empty when the op is made, so nothing can be inferred from them.
        self._infers = op["infers_results"] and not op["regions"]

    @functools.cached_property
    def signature(self) -> inspect.Signature:
        """Result types come first unless they are inferred, then the rest as it is declared."""
        op = self._op
        fields = [] if self._infers else [(field[0], True) for field in op["results"]]
        for index in range(len(op["operands"]) + 1):
            fields += [
                (it["name"], it["is_required"]) for it in self._slots if it["operands_before"] == index
            ]
            fields += [(field[0], field[2] != "optional") for field in op["operands"][index : index + 1]]
        fields += [(field[0], True) for field in op["successors"]]
        fields += [(f"num_{field[0]}", True) for field in op["regions"] if field[2] == "variadic"]
        required = [field_name(name) for name, is_required in fields if is_required]
        optional = [field_name(name) for name, _ in fields if field_name(name) not in required]
        optional += ["results"] * self._infers + ["loc", "ip"]
        return inspect.Signature(
            [inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD) for name in required]
            + [inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None) for name in optional]
        )

    def _bind(self, arguments: tuple[Any, ...], named: dict[str, Any]) -> dict[str, Any]:
        parameters = self.signature.parameters
        by_letters = {name.replace("_", "").lower(): name for name in parameters}
        for ours, theirs in _mlir_names.FIELDS.get(self._op["name"], {}).items():
            by_letters[theirs.replace("_", "").lower()] = field_name(ours)
        named = {
            name if name in parameters else by_letters.get(name.replace("_", "").lower(), name): value
            for name, value in named.items()
        }
        # MLIR infers less, so scripts for it may give types that are not needed.
        spare = len(self._op["results"]) if self._infers else 0
        needed = sum(each.default is each.empty and each.name not in named for each in parameters.values())
        if spare and len(arguments) == spare + needed:
            arguments, named = arguments[spare:], {"results": arguments[:spare], **named}
        try:
            return self.signature.bind(*arguments, **named).arguments
        except TypeError as error:
            raise TypeError(f"{self._op['class_name']}{self.signature}: {error}") from None

    def build(self, view: type[ir.OpView], *arguments: Any, **named: Any) -> ir.Operation:
        op, bound = self._op, self._bind(arguments, named)
        loc = _locations.resolve(bound.get("loc"))

        def given(name: str) -> Any:
            return bound.get(field_name(name))

        converted = {
            it["name"]: Slot(op["name"], it).convert(given(it["name"]), loc.context) for it in self._slots
        }
        attributes = {name: attr for name, attr in converted.items() if attr is not None}
        operands = []
        for name, _, arity, lengths in op["operands"]:
            value = given(name)
            if lengths:
                lists = [get_op_results_or_values(each) for each in value]
                attributes[lengths] = ir.DenseI32ArrayAttr.get(map(len, lists), loc.context)
                value = [each for values in lists for each in values]
            elif arity == "variadic":
                value = get_op_results_or_values(() if value is None else value)
            elif arity == "single" and value is None:
                raise ValueError(f"'{op['name']}' cannot do without '{name}'")
            operands.append(value)
        results = bound.get("results") if self._infers else [given(field[0]) for field in op["results"]]
        successors = [it for name, _, arity, _ in op["successors"] for it in _as_list(given(name), arity)]
        regions = sum(
            given(f"num_{name}") if arity == "variadic" else 1 for name, _, arity, _ in op["regions"]
        )
        return view.build_generic(results, operands, attributes, successors, regions, loc, bound.get("ip"))


def _as_list(given: Any, arity: str) -> Any:
    return given if arity == "variadic" else [given]


def _members(op: _native.OpDescription) -> dict[str, Any]:
    builder = Builder(op)

    def construct(self: ir.OpView, /, *arguments: Any, **named: Any) -> None:
        ir.OpView.__init__(self, builder.build(type(self), *arguments, **named))

    regions = [field[2] for field in op["regions"]]
    members: dict[str, Any] = {
        "OPERATION_NAME": op["name"],
        "_ODS_REGIONS": (len(regions) - regions.count("variadic"), "variadic" not in regions),
        "__doc__": op["doc"],
        "__init__": construct,
        "_construct": construct,
        "_builder": builder,
        "__signature__": _Signature(),
    }
    accessors = {slot["name"]: Slot(op["name"], slot).accessor() for slot in op["slots"]}
    groups = [("operand", op["operands"]), ("result", op["results"])]
    groups += [("region", op["regions"]), ("successor", op["successors"])]
    for (group, fields), has_segments in zip(groups, [*op["has_segments"], False, False]):
        if has_segments:
            members[f"_ODS_{group.upper()}_SEGMENTS"] = [_ARITIES[field[2]] for field in fields]
        stored = f"{group}SegmentSizes" if has_segments else None
        accessors |= {field[0]: accessor(f"{group}s", fields, at, stored) for at, field in enumerate(fields)}
    names = [*((name, name) for name in accessors), *_mlir_names.FIELDS.get(op["name"], {}).items()]
    aliases = {alias: accessors[name] for name, other in names for alias in spellings(other)}
    return aliases | {field_name(name): each for name, each in accessors.items()} | members


def _function(view: type[ir.OpView], name: str) -> Callable[..., Any]:
    def function(*arguments: Any, **named: Any) -> Any:
        return get_op_result_or_op_results(view(*arguments, **named))

    function.__name__ = function.__qualname__ = name
    function.__doc__, function.__module__ = view.__doc__, view.__module__
    return function


def populate(module: dict[str, Any]) -> None:
    """Fills the namespace of a dialect's module. What is there already wins, member by member."""
    module_name = module["__name__"]
    namespace = module_name.rpartition(".")[2]
    if namespace not in _native.linked_dialects():
        raise ImportError(f"no dialect named '{namespace}' is linked")
    module["__doc__"], ops = _native.describe_dialect(namespace)
    dialect = type("_Dialect", (ir.Dialect,), {"DIALECT_NAMESPACE": namespace, "__module__": module_name})
    module["_Dialect"] = _registry.dialect_classes.setdefault(namespace, dialect)
    for op in ops:
        name, members = op["class_name"], _members(op)
        view = module.get(name)
        if view is None or view.__dict__.get("OPERATION_NAME", op["name"]) != op["name"]:
            # Structs in different Rust modules may have one name.
            name = name if view is None else f"{identifier(op['name']).title().replace('_', '')}Op"
            view = module[name] = type(name, (ir.OpView,), {"__module__": module_name})
        for key in members.keys() - vars(view).keys():
            setattr(view, key, members[key])
        setattr(dialect, name, _registry.op_classes.setdefault(op["name"], view))
        module.setdefault(_mlir_names.CLASSES.get(op["name"], name), view)
        function = identifier(snake_case(op["name"].partition(".")[2]))
        module.setdefault(function, _function(view, function))
        for cases in (slot["cases"] for slot in op["slots"]):
            if cases is not None and cases[0] not in module:
                module[cases[0]] = make_enum(cases, module_name)
                module[_mlir_names.ENUMS.get(f"{namespace}.{cases[0]}", cases[0])] = module[cases[0]]


class _Signature:
    """Has `help` show a builder's parameters, which are worked out only when they are needed."""

    def __get__(self, instance: object, owner: Any) -> inspect.Signature | None:
        return owner._builder.signature if owner.__init__ is owner._construct else None
