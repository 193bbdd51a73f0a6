"""Contexts, their dialects, and the stack that `with` pushes on."""

from __future__ import annotations

import os
import threading
import weakref
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from . import _diagnostics, _native, _registry
from ._base import Handle, class_property

if TYPE_CHECKING:
    from ._blocks import InsertionPoint
    from ._locations import Location


class Frame(NamedTuple):
    """The defaults inside one `with`."""

    entered: object = None
    context: Context | None = None
    location: Location | None = None
    point: InsertionPoint | None = None


class _Stack(threading.local):
    def __init__(self) -> None:
        self.frames = [Frame()]


_stack = _Stack()


def top() -> Frame:
    return _stack.frames[-1]


def push(entered: object, context: Context, **defaults: Any) -> None:
    outer = top() if top().context is context else Frame(context=context)
    _stack.frames.append(outer._replace(entered=entered, **defaults))


def pop(entered: object) -> None:
    if top().entered is not entered:
        raise RuntimeError(f"this {type(entered).__name__} is not the last one that was entered")
    _stack.frames.pop()


def resolve(context: Context | None) -> Context:
    """The context that was given, or else the current one."""
    found = top().context if context is None else context
    if found is None:
        raise RuntimeError("this call requires a Context: pass `context=`, or enter `with Context():`")
    Context._of(found)
    return found


_hooks: list[Callable[[Context], object]] = []
_loaded_on_creation: list[str] = []
_default_registry: list[DialectRegistry] = []


def on_new_context(hook: Callable[[Context], object]) -> Callable[[Context], object]:
    """Has `hook` called with each context that is made from now on. It can be a decorator."""
    _hooks.append(hook)
    return hook


def get_dialect_registry() -> DialectRegistry:
    """The registry that new contexts start with. It has every linked dialect."""
    if not _default_registry:
        _default_registry.append(DialectRegistry(_native.linked_dialects()))
    return _default_registry[0]


def append_load_on_create_dialect(dialect: str) -> None:
    """Has new contexts load only the dialects named like this, and the rest when they are needed."""
    _loaded_on_creation.append(dialect)


def get_load_on_create_dialects() -> list[str]:
    """The names given to `append_load_on_create_dialect`."""
    return _loaded_on_creation


class DialectRegistry(Handle):
    """A list of linked dialects, to be given to contexts."""

    _family = "ir.DialectRegistry"
    _live: ClassVar[weakref.WeakSet[DialectRegistry]] = weakref.WeakSet()

    def __init__(self, dialects: Iterable[str] = ()) -> None:
        self._handle = _native.registry_create()
        weakref.finalize(self, _native.registry_destroy, self._handle).atexit = False
        self._live.add(self)
        for name in dialects:
            self.insert(name)

    def insert(self, name: str) -> None:
        """Adds the linked dialect of this name."""
        _native.registry_insert(self._handle, name)

    @property
    def dialects(self) -> list[str]:
        """The names of its dialects."""
        return _native.registry_dialects(self._handle)


class ThreadPool:
    """The threads that all contexts share. `RAYON_NUM_THREADS` sets their number."""

    def get_max_concurrency(self) -> int:
        asked = os.environ.get("RAYON_NUM_THREADS", "")
        return (int(asked) if asked.isdecimal() else 0) or os.cpu_count() or 1


class Context(Handle):
    """Owns types, attributes and IR. Inside `with`, it is the default for every `context=`."""

    _family = "ir.Context"
    _live: ClassVar[weakref.WeakValueDictionary[int, Context]] = weakref.WeakValueDictionary()

    def __init__(
        self,
        load_on_create_dialects: Iterable[str] | None = None,
        thread_pool: ThreadPool | None = None,
        *,
        registry: DialectRegistry | None = None,
    ) -> None:
        self._start(_native.context_create())
        weakref.finalize(self, _native.context_destroy, self._handle).atexit = False
        self.append_dialect_registry(get_dialect_registry() if registry is None else registry)
        _native.context_set_up(self._handle)
        for hook in _hooks:
            hook(self)
        if load_on_create_dialects is None and not _loaded_on_creation:
            self.load_all_available_dialects()
        for name in _loaded_on_creation if load_on_create_dialects is None else load_on_create_dialects:
            self.get_dialect_descriptor(name)

    def _start(self, handle: int) -> None:
        _native.context_listen(handle)
        self._handle = handle
        self._live[handle] = self
        self._handlers: list[_diagnostics.DiagnosticHandler] = []
        self._held: weakref.WeakValueDictionary[int, Handle] = weakref.WeakValueDictionary()
        self._modules: weakref.WeakValueDictionary[int, Handle] = weakref.WeakValueDictionary()
        self._roots: set[int] = set()
        self._collect_at = 0
        self.emit_error_diagnostics = False
        """Whether the errors that an `MLIRError` would carry go to the handlers instead."""

    @classmethod
    def _from_handle(cls, handle: int) -> Any:
        context = cls._live.get(handle)
        if context is None:
            context = cls.__new__(cls)
            context._start(handle)
        return context

    def _own(self, root: int) -> None:
        """Has an op that is in no block erased, some time after Python has let go of all in it."""
        if len(self._roots) >= self._collect_at:
            self._collect()
        self._roots.add(root)

    def _collect(self) -> None:
        roots, self._roots = list(self._roots), set()
        held = [each._handle for weak in self._held.valuerefs() if (each := weak()) is not None]
        self._roots.update(_native.context_collect(self._handle, roots, held))
        # Often enough to free large modules soon, and seldom enough to take linear time.
        self._collect_at = 2 * len(self._roots) + 2 + len(held) // 16

    @classmethod
    def _get_live_count(cls) -> int:
        return len(cls._live)

    def _get_live_module_count(self) -> int:
        return len(self._modules)

    def _get_context_again(self) -> Context:
        return self

    def __enter__(self) -> Self:
        push(self, self)
        return self

    def __exit__(self, *exception: object) -> None:
        pop(self)

    @class_property
    def current(cls) -> Context | None:
        """That of this thread's innermost `with`."""
        return top().context

    @property
    def allow_unregistered_dialects(self) -> bool:
        """Whether ops, types and attributes of unknown dialects are accepted."""
        return _native.context_allows_unregistered(self._handle)

    @allow_unregistered_dialects.setter
    def allow_unregistered_dialects(self, allow: bool) -> None:
        _native.context_allow_unregistered(self._handle, allow)

    @property
    def dialects(self) -> Dialects:
        """Its dialects, by attribute or by key."""
        return Dialects(self)

    d = dialects

    def get_dialect_descriptor(self, dialect_name: str) -> DialectDescriptor:
        """Loads a registered dialect."""
        if not _native.context_load(self._handle, dialect_name):
            raise ValueError(f"no dialect named '{dialect_name}' is registered")
        return DialectDescriptor(self, dialect_name)

    def append_dialect_registry(self, registry: DialectRegistry) -> None:
        """Lets it load more dialects."""
        _native.context_register(self._handle, DialectRegistry._of(registry))

    def load_all_available_dialects(self) -> None:
        _native.context_load_all(self._handle)

    def is_registered_operation(self, operation_name: str) -> bool:
        """Whether a loaded dialect has this op."""
        return _native.context_has_op(self._handle, operation_name)

    def enable_multithreading(self, enable: bool) -> None:
        _native.context_use_threads(self._handle, enable)

    def set_thread_pool(self, pool: ThreadPool) -> None:
        self.enable_multithreading(True)

    def get_num_threads(self) -> int:
        return ThreadPool().get_max_concurrency() if _native.context_uses_threads(self._handle) else 1

    def attach_diagnostic_handler(
        self, callback: Callable[[_diagnostics.Diagnostic], bool]
    ) -> _diagnostics.DiagnosticHandler:
        """Adds a callback that says whether it has dealt with a diagnostic. The newest is asked first."""
        return _diagnostics.DiagnosticHandler(self, callback)


class DialectDescriptor:
    """A dialect that a context has loaded."""

    def __init__(self, context: Context, namespace: str) -> None:
        self.context = context
        self.namespace = namespace

    def __repr__(self) -> str:
        return f"<DialectDescriptor {self.namespace}>"


class Dialect:
    """The base of the class that each module of `isogloss.dialects` has for its dialect."""

    DIALECT_NAMESPACE: ClassVar[str]

    def __init__(self, descriptor: DialectDescriptor) -> None:
        self.descriptor = descriptor

    def __repr__(self) -> str:
        return f"<Dialect {self.descriptor.namespace} (class {type(self).__module__}.{type(self).__name__})>"


class Dialects:
    """The dialects of a context, which load when they are asked for."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def __getitem__(self, name: str) -> Dialect:
        try:
            descriptor = self._context.get_dialect_descriptor(name)
        except ValueError as error:
            raise IndexError(*error.args) from None
        return (_registry.dialect_class(name) or Dialect)(descriptor)

    def __getattr__(self, name: str) -> Dialect:
        try:
            return self[name]
        except IndexError as error:
            raise AttributeError(*error.args) from None


class _DebugSwitch:
    """With `flag` set, the rewrite drivers trace their work to standard error."""

    _DRIVERS = frozenset({"greedy-rewriter", "dialect-conversion"})

    def __init__(self) -> None:
        self._is_on = False
        self._types = self._DRIVERS

    @property
    def flag(self) -> bool:
        return self._is_on or _native.is_debug()

    @flag.setter
    def flag(self, is_on: bool) -> None:
        self._is_on = is_on
        _native.set_debug(is_on and bool(self._types & self._DRIVERS))

    def set_types(self, types: str | Iterable[str]) -> None:
        """Traces only if these include `greedy-rewriter` or `dialect-conversion`, or are none."""
        self._types = frozenset([types] if isinstance(types, str) else types) or self._DRIVERS
        self.flag = self.flag


_GlobalDebug = _DebugSwitch()
