"""The parts of an op's class: a property for each field of its descriptor."""

from __future__ import annotations

import enum
import functools
import itertools
import keyword
import re
from collections.abc import Sequence
from typing import Any

from .. import _conversions, _native, ir

Field = tuple[str, str, str, str | None]

# An op's class may hide `name`, and its only result may be called `result`.
_RESERVED = {*dir(ir.OpView), "self", "loc", "ip", "type"} - {"name", "result"}


def identifier(name: str) -> str:
    """What Python can call a field, an op or a case."""
    name = re.sub(r"\W", "_", name)
    name = f"_{name}" if name[0].isdigit() else name
    return f"{name}_" if keyword.iskeyword(name) else name


@functools.cache
def field_name(name: str) -> str:
    return identifier(name) + "_" * (name in _RESERVED)


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])[A-Z]", r"_\g<0>", name).lower()


def spellings(name: str) -> set[str]:
    """Rust writes `dynamic_sizes` where MLIR has `dynamicSizes`, so both are offered."""
    camel = re.sub(r"(?<=[a-z0-9])_([a-z])", lambda match: match[1].upper(), name)
    return {field_name(each) for each in (name, snake_case(name), camel)}


def make_enum(cases: _native.Cases, module: str) -> Any:
    name, is_flags, members = cases
    base: Any = enum.IntFlag if is_flags else enum.IntEnum
    made = base(name, [(identifier(case), bits) for case, bits in members], module=module)
    made.__str__ = lambda self: str(self.name).replace("|", ",").rstrip("_")
    return made


class Slot:
    """An inherent attribute or a property."""

    def __init__(self, op: str, description: _native.SlotDescription) -> None:
        self._op, self._name, self._description = op, description["name"], description

    def _accepts(self, attr: ir.Attribute) -> bool:
        return _native.slot_accepts(attr._handle, self._op, self._name)

    def _is_flag(self, context: ir.Context) -> bool:
        return self._accepts(ir.UnitAttr.get(context)) and not self._accepts(ir.BoolAttr.get(True, context))

    def convert(self, value: Any, context: ir.Context) -> ir.Attribute | None:
        """The attribute that a Python value stands for here, or none to leave it out."""
        if value is None or isinstance(value, ir.Attribute):
            return value
        if isinstance(value, bool) and self._is_flag(context):
            return ir.UnitAttr.get(context) if value else None
        cases, found = self._description["cases"], None
        if cases is None:
            found = next(filter(self._accepts, _conversions.candidates(value, context)), None)
        elif isinstance(bits := dict(cases[2]).get(value, value), int) and 0 <= bits < 2**32:
            handle = _native.slot_enum_attr(context._handle, self._op, self._name, bits)
            found = ir.Attribute._cast_optional(context, handle)
        if found is None:
            raise TypeError(
                f"'{self._name}' of '{self._op}' must be {self._description['constraint']}, not {value!r}"
            )
        return found

    def read(self, op: ir.OpView) -> Any:
        found = op.operation.attributes.get(self._name)
        return found is not None if self._is_flag(op._context) else found

    def write(self, op: ir.OpView, value: Any = None) -> None:
        attr = self.convert(value, op._context)
        if attr is not None:
            op.operation.attributes[self._name] = attr
        elif self._description["is_required"]:
            raise ValueError(f"'{self._op}' cannot do without '{self._name}'")
        elif self._name in op.operation.attributes:
            del op.operation.attributes[self._name]

    def accessor(self) -> property:
        return property(self.read, self.write, self.write, self._description["doc"])


def _sizes(fields: Sequence[Field], total: int) -> list[int]:
    """Without stored sizes, the fields that are not single share what the others leave."""
    lists = sum(field[2] != "single" for field in fields)
    return [1 if field[2] == "single" else (total - len(fields) + lists) // lists for field in fields]


def accessor(group: str, fields: Sequence[Field], index: int, stored_sizes: str | None) -> property:
    """Reads one field of an op's operands, results, regions or successors."""
    _, doc, arity, lengths = fields[index]

    def read(view: ir.OpView) -> Any:
        op = view.operation
        items = getattr(op, group)
        sizes = list(op.attributes[stored_sizes]) if stored_sizes else _sizes(fields, len(items))
        part = items[sum(sizes[:index]) : sum(sizes[: index + 1])]
        if lengths:
            ends = itertools.accumulate(op.attributes[lengths], initial=0)
            return [part[start:end] for start, end in itertools.pairwise(ends)]
        if arity == "variadic":
            return part
        return part[0] if arity == "single" or part else None

    return property(read, doc=doc)
