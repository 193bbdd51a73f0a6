"""Pipelines of passes, written in Rust or in Python."""

from __future__ import annotations

import os
import threading
import weakref
from collections.abc import Callable
from typing import Self

from . import _native
from ._base import Named, Owned
from ._context import Context, resolve
from ._diagnostics import Diagnostic, DiagnosticInfo, DiagnosticSeverity, MLIRError
from ._operations import Operation, _OperationBase
from ._printing import PrintFlags

__all__ = ["ExternalPass", "PassDisplayMode", "PassManager"]


class PassDisplayMode(Named):
    """How statistics are laid out. Both give a row for each pass."""

    LIST = 0
    PIPELINE = 1


class ExternalPass:
    """A pass written in Python, while it runs on one op."""

    def __init__(self) -> None:
        self._has_failed = False

    def signal_pass_failure(self) -> None:
        """Ends the pipeline with an `MLIRError`, once the pass returns."""
        self._has_failed = True


class PassManager(Owned):
    """A pipeline for the ops named `anchor_op`."""

    _family = "passmanager.PassManager"
    _context_of = staticmethod(lambda handle: _native.manager_context(handle))

    def __init__(self, anchor_op: str = "any", context: Context | None = None) -> None:
        self._context = resolve(context)
        self._handle = _native.manager_create(self._context._handle, anchor_op)
        weakref.finalize(self, _native.manager_destroy, self._handle)

    @classmethod
    def parse(cls, pipeline: str, context: Context | None = None) -> Self:
        """Reads text such as `builtin.module(cse,func.func(canonicalize))`, or raises `ValueError`."""
        manager = cls(context=context)
        _native.manager_replace(manager._handle, pipeline)
        return manager

    def __str__(self) -> str:
        return _native.manager_text(self._handle)

    def add(
        self,
        run: str | Callable[[Operation, ExternalPass], object] = "",
        name: str | None = None,
        argument: str | None = "",
        description: str | None = "",
        op_name: str | None = "",
        *,
        pipeline: str | None = None,
    ) -> None:
        """Appends the steps in a text such as `cse,canonicalize`, or a function as a pass.

        The function runs on the ops named `op_name`, or on any. `run` raises its exceptions.
        """
        if isinstance(run, str):
            return _native.manager_add(self._handle, run if pipeline is None else pipeline)
        if not callable(run):
            raise TypeError(f"expected a str or a function, but got {type(run).__name__}")

        def run_once(handle: int) -> bool:
            running = ExternalPass()
            run(Operation._from_handle(handle), running)
            return not running._has_failed

        name = getattr(run, "__name__", type(run).__name__) if name is None else name
        _native.manager_add_python(self._handle, run_once, str(name), argument or "", op_name or None)

    def run(self, operation: _OperationBase) -> None:
        """Runs it, and raises `MLIRError` if a pass fails. Other Python threads run meanwhile."""
        errors, thread = [], threading.get_ident()

        def keep(diagnostic: Diagnostic) -> bool:
            is_ours = diagnostic.severity is DiagnosticSeverity.ERROR and threading.get_ident() == thread
            is_kept = is_ours and not self._context.emit_error_diagnostics
            if is_kept:
                errors.append(DiagnosticInfo(diagnostic))
            return is_kept

        with self._context.attach_diagnostic_handler(keep):
            if not _native.manager_run(self._handle, _OperationBase._of(operation)):
                raise MLIRError("The pass pipeline failed", errors)

    def enable_verifier(self, enable: bool) -> None:
        """Verifies the IR after each pass, or not. At first it does."""
        _native.manager_verify(self._handle, enable)

    def enable_timing(self) -> None:
        """Reports the time of each pass to standard error, when the manager is dropped."""
        _native.manager_time(self._handle)

    def enable_statistics(self, displayMode: PassDisplayMode = PassDisplayMode.PIPELINE) -> None:
        """Reports to standard error, after each run, how many ops each pass was given and left."""
        _native.manager_count(self._handle)

    def enable_ir_printing(
        self,
        print_before_all: bool = False,
        print_after_all: bool = True,
        print_module_scope: bool = False,
        print_after_change: bool = False,
        print_after_failure: bool = False,
        large_elements_limit: int | None = None,
        large_resource_limit: int | None = None,
        enable_debug_info: bool = False,
        print_generic_op_form: bool = False,
        tree_printing_dir_path: str | os.PathLike[str] | None = None,
    ) -> None:
        """Prints the IR around passes: to standard error, or to a tree of files."""
        when = [
            print_before_all,
            print_after_all,
            print_module_scope,
            print_after_change,
            print_after_failure,
        ]
        limits = large_elements_limit, large_resource_limit
        flags = PrintFlags(*limits, enable_debug_info, print_generic_op_form=print_generic_op_form)
        _native.manager_print(self._handle, when, flags, tree_printing_dir_path)
