"""Diagnostics, their handlers, and the exception that carries them."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Sequence
from typing import Self

from . import _context, _locations
from ._base import Named

Report = Sequence[tuple[int, int, str]]


class DiagnosticSeverity(Named):
    ERROR = 0
    WARNING = 1
    NOTE = 2
    REMARK = 3


class Diagnostic:
    """What a handler is given, for the length of the call. `DiagnosticInfo` makes a copy that lasts."""

    def __init__(self, context: _context.Context, report: Report) -> None:
        severity, location, message = report[0]
        self._parts = (DiagnosticSeverity(severity), _locations.Location._wrap(context, location), message)
        self._notes = tuple(Diagnostic(context, [note]) for note in report[1:])
        self._has_ended = False

    def _end(self) -> None:
        for each in (self, *self._notes):
            each._has_ended = True
            del each._parts

    def _checked(self) -> Self:
        if self._has_ended:
            raise ValueError("the diagnostic's handler has returned: keep a DiagnosticInfo instead")
        return self

    @property
    def severity(self) -> DiagnosticSeverity:
        return self._checked()._parts[0]

    @property
    def location(self) -> _locations.Location:
        return self._checked()._parts[1]

    @property
    def message(self) -> str:
        return self._checked()._parts[2]

    @property
    def notes(self) -> tuple[Diagnostic, ...]:
        return self._checked()._notes

    def __str__(self) -> str:
        return "<Invalid Diagnostic>" if self._has_ended else self.message


class DiagnosticInfo:
    """A copy of a diagnostic."""

    def __init__(self, diag: Diagnostic) -> None:
        self.severity: DiagnosticSeverity = diag.severity
        self.location: _locations.Location = diag.location
        self.message: str = diag.message
        self.notes: list[DiagnosticInfo] = [DiagnosticInfo(note) for note in diag.notes]

    def __str__(self) -> str:
        return self.message


class DiagnosticHandler:
    """A callback that is attached to a context. The end of a `with` detaches it."""

    def __init__(self, context: _context.Context, callback: Callable[[Diagnostic], bool]) -> None:
        self._siblings = context._handlers
        self._callback = callback
        self.had_error = False
        """Whether the callback has raised an exception, which was printed."""
        self._siblings.append(self)

    @property
    def attached(self) -> bool:
        return self in self._siblings

    def detach(self) -> None:
        if self.attached:
            self._siblings.remove(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.detach()


class MLIRError(Exception):
    """Something was wrong with the input or the IR. `error_diagnostics` says what."""

    def __init__(self, message: str, error_diagnostics: Sequence[DiagnosticInfo] = ()) -> None:
        super().__init__(message, error_diagnostics)
        self.message = message
        self.error_diagnostics = list(error_diagnostics)

    def __str__(self) -> str:
        lines = [self.message + (":" if self.error_diagnostics else "")]
        for error in self.error_diagnostics:
            for label, each in [("error", error), *((" note", note) for note in error.notes)]:
                where = str(each.location).removeprefix("loc(").removesuffix(")")
                lines.append(f"{label}: {where}: {each.message}".replace("\n", "\n  "))
        return "\n".join(lines)


class CreationError(MLIRError, ValueError):
    """An op cannot be made of its parts. Scripts for MLIR catch that as either class."""


def deliver(context_handle: int, report: Report) -> bool:
    """Asks a context's handlers to deal with a diagnostic. The native module calls this."""
    context = _context.Context._live.get(context_handle)
    if context is None:
        return False
    diagnostic = Diagnostic(context, report)
    try:
        for handler in context._handlers[::-1]:
            try:
                if handler.attached and handler._callback(diagnostic):
                    return True
            except Exception:  # noqa: BLE001 (there may be no Python caller to raise it to)
                traceback.print_exc()
                handler.had_error = True
        return False
    finally:
        diagnostic._end()


def failure(context_handle: int, summary: str, report: Report) -> MLIRError:
    """The exception for a call that has failed. The native module calls this."""
    context = _context.Context._from_handle(context_handle)
    if context.emit_error_diagnostics and deliver(context_handle, report):
        return MLIRError(summary)
    return MLIRError(summary, [DiagnosticInfo(Diagnostic(context, report))])
