"""Locations."""

from __future__ import annotations

import contextlib
import contextvars
import inspect
import itertools
import os
from collections.abc import Iterator, Sequence
from typing import Any, Self, TypeVar

from . import _attributes, _context, _native
from ._base import Owned, class_property, decode, encode

T = TypeVar("T")

_traceback_depth = contextvars.ContextVar("traceback_depth", default=0)


def _part(found: T | None, kind: str) -> T:
    if found is None:
        raise ValueError(f"this is not a {kind} location")
    return found


class Location(Owned):
    """Where something came from. Inside `with`, it is the default for every `loc=`."""

    _family = "ir.Location"
    _context_of = staticmethod(lambda handle: _native.attr_context(handle))

    def __enter__(self) -> Self:
        _context.push(self, self._context, location=self)
        return self

    def __exit__(self, *exception: object) -> None:
        _context.pop(self)

    def __repr__(self) -> str:
        return _native.attr_text(self._handle)

    @class_property
    def current(cls) -> Location | None:
        """That of this thread's innermost `with`."""
        return _context.top().location

    @staticmethod
    def unknown(context: _context.Context | None = None) -> Location:
        context = _context.resolve(context)
        return Location._wrap(context, _native.unknown_location(context._handle))

    @staticmethod
    def file(filename: str, *numbers: Any, context: _context.Context | None = None, **named: int) -> Location:
        """Takes `line` and `col`, or else `start_line`, `start_col`, `end_line` and `end_col`."""
        if numbers and not isinstance(numbers[-1], int):
            numbers, context = numbers[:-1], numbers[-1]
        is_range = len(numbers) + len(named) > 2
        names = ["start_line", "start_col", "end_line", "end_col"] if is_range else ["line", "col"]
        if len(numbers) > len(names) or set(named) != set(names[len(numbers) :]):
            raise TypeError(f"expected {', '.join(names)}")
        line, column, *end = list(numbers) + [named[name] for name in names[len(numbers) :]]
        context = _context.resolve(context)
        last = (end[0], end[1]) if end else None
        return Location._wrap(
            context, _native.file_location(context._handle, encode(filename or "-"), (line, column), last)
        )

    @staticmethod
    def name(
        name: str, childLoc: Location | None = None, context: _context.Context | None = None
    ) -> Location:
        child = Location.unknown(context) if childLoc is None else childLoc
        handle = _native.name_location(Location._of(child), encode(name))
        return child._sibling(handle)

    @staticmethod
    def callsite(
        callee: Location, frames: Sequence[Location], context: _context.Context | None = None
    ) -> Location:
        """`frames` are the callers, innermost first."""
        if not frames:
            raise ValueError("a call site needs at least one caller")
        *inner, handle = Location._of_all([callee, *frames])
        for each in reversed(inner):
            handle = _native.call_site_location(each, handle)
        return callee._sibling(handle)

    @staticmethod
    def fused(
        locations: Sequence[Location],
        metadata: _attributes.Attribute | None = None,
        context: _context.Context | None = None,
    ) -> Location:
        context, extra = _context.resolve(context), _attributes.Attribute._of_optional(metadata)
        return Location._wrap(
            context, _native.fused_location(context._handle, Location._of_all(locations), extra)
        )

    @staticmethod
    def from_attr(attribute: _attributes.Attribute, context: _context.Context | None = None) -> Location:
        if not _native.is_location(_attributes.Attribute._of(attribute)):
            raise ValueError(f"{attribute} is not a location")
        return Location._wrap(attribute._context, attribute._handle)

    def _sibling(self, handle: int) -> Location:
        return Location._wrap(self._context, handle)

    @property
    def attr(self) -> _attributes.Attribute:
        """The same, as an attribute."""
        return _attributes.Attribute._wrap(self._context, self._handle)

    def emit_error(self, message: str) -> None:
        """Gives an error at this place to the context's handlers."""
        _native.emit_error(self._handle, message)

    def is_a_file(self) -> bool:
        return _native.file_location_parts(self._handle) is not None

    def _number(self, index: int) -> int:
        parts = _native.file_location_parts(self._handle)
        return -1 if parts is None else parts[1][index]

    @property
    def filename(self) -> str:
        return decode(_part(_native.file_location_parts(self._handle), "file")[0])

    @property
    def start_line(self) -> int:
        return self._number(0)

    @property
    def start_col(self) -> int:
        return self._number(1)

    @property
    def end_line(self) -> int:
        return self._number(2)

    @property
    def end_col(self) -> int:
        return self._number(3)

    def is_a_name(self) -> bool:
        return _native.name_location_parts(self._handle) is not None

    @property
    def name_str(self) -> str:
        return decode(_part(_native.name_location_parts(self._handle), "name")[0])

    @property
    def child_loc(self) -> Location:
        return self._sibling(_part(_native.name_location_parts(self._handle), "name")[1])

    def is_a_callsite(self) -> bool:
        return _native.call_site_location_parts(self._handle) is not None

    @property
    def callee(self) -> Location:
        return self._sibling(_part(_native.call_site_location_parts(self._handle), "call site")[0])

    @property
    def caller(self) -> Location:
        return self._sibling(_part(_native.call_site_location_parts(self._handle), "call site")[1])

    def is_a_fused(self) -> bool:
        return _native.fused_location_parts(self._handle) is not None

    @property
    def locations(self) -> list[Location]:
        """Those that it fuses."""
        parts = _native.fused_location_parts(self._handle)
        return [self._sibling(each) for each in parts[0]] if parts else []

    @property
    def metadata(self) -> _attributes.Attribute | None:
        found = _part(_native.fused_location_parts(self._handle), "fused")[1]
        return _attributes.Attribute._cast_optional(self._context, found)


@contextlib.contextmanager
def loc_tracebacks(*, max_depth: int | None = None) -> Iterator[None]:
    """Gives each op that is made without a `loc` the Python call stack as its location."""
    token = _traceback_depth.set(10 if max_depth is None else max_depth)
    try:
        yield
    finally:
        _traceback_depth.reset(token)


def _callers() -> Iterator[Location]:
    frame = inspect.currentframe()
    while frame := frame and frame.f_back:
        code = frame.f_code
        if not code.co_filename.startswith(os.path.dirname(__file__) + os.sep):
            positions = next(itertools.islice(code.co_positions(), frame.f_lasti // 2, None))
            line, end_line, column, end_column = (number or 0 for number in positions)
            yield Location.name(
                code.co_qualname, Location.file(code.co_filename, line, column, end_line, end_column)
            )


def resolve(loc: Location | None) -> Location:
    """The location that was given, or else the default."""
    if loc is None and (frames := list(itertools.islice(_callers(), _traceback_depth.get()))):
        return Location.callsite(frames[0], frames[1:]) if frames[1:] else frames[0]
    found = _context.top().location if loc is None else loc
    if found is None:
        raise RuntimeError("this call requires a Location: pass `loc=`, or enter `with Location.unknown():`")
    Location._of(found)
    return found


def for_errors(loc: Location | None, part: Owned) -> int:
    """The handle of the place to blame if what is made of `part` is invalid."""
    current = _context.top().location
    if loc is None and current is not None and current._context is part.context:
        return current._handle
    return Location._of(Location.unknown(part.context) if loc is None else loc)
