"""What all wrappers share: handles, capsules, lists and strings."""

from __future__ import annotations

import ctypes
import enum
import functools
import operator
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, SupportsIndex, TypeVar, overload

if TYPE_CHECKING:
    from ._context import Context

T = TypeVar("T")

_new_capsule = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p)(
    ("PyCapsule_New", ctypes.pythonapi)
)
_capsule_pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


@functools.cache  # A capsule only borrows its name.
def _capsule_name(family: str) -> bytes:
    return f"isogloss.{family}._CAPIPtr".encode()


def encode(text: str | bytes) -> bytes:
    """The IR's strings hold any bytes. Those that are not UTF-8 are surrogates in Python."""
    if isinstance(text, str):
        return text.encode(errors="surrogateescape")
    return bytes(memoryview(text))


def decode(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def place(index: SupportsIndex, count: int) -> int:
    """The position that `index` stands for, which counts from the end if it is negative."""
    if not -count <= operator.index(index) < count:
        raise IndexError(f"index {index} is out of range for {count} items")
    return operator.index(index) % count


class Named(enum.Enum):
    """An enum that is shown without its number."""

    def __repr__(self) -> str:
        return str(self)


class class_property(Generic[T]):
    """A property that is read from a class."""

    def __init__(self, read: Callable[[Any], T]) -> None:
        self._read = read
        self.__doc__ = read.__doc__

    def __get__(self, instance: object, owner: type) -> T:
        return self._read(owner)


class Handle:
    """Wraps a handle of the C API."""

    _family: ClassVar[str]
    _handle: int

    def __init__(self) -> None:
        raise TypeError(f"{type(self).__name__} has no constructor")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Handle) and (self._family, self._handle) == (other._family, other._handle)

    def __hash__(self) -> int:
        return hash(self._handle)

    def __reduce__(self) -> str:
        raise TypeError(f"{type(self).__name__} cannot be pickled or copied: write its text or bytecode")

    @classmethod
    def _of(cls, given: object) -> int:
        """The handle of an argument, which must be of this class."""
        if not isinstance(given, cls):
            raise TypeError(f"expected {cls.__name__.lstrip('_')}, but got {type(given).__name__}")
        return given._handle

    @classmethod
    def _of_optional(cls, given: object) -> int | None:
        return None if given is None else cls._of(given)

    @classmethod
    def _of_all(cls, given: Iterable[object] | None) -> list[int]:
        return [] if given is None else [cls._of(each) for each in given]

    @property
    def _CAPIPtr(self) -> object:
        """A capsule of its C handle."""
        return _new_capsule(self._handle, _capsule_name(self._family), None)

    @classmethod
    def _CAPICreate(cls, capsule: object) -> Self:
        """Wraps the C handle in a capsule, without taking ownership."""
        return cls._from_handle(_capsule_pointer(capsule, _capsule_name(cls._family)))

    @classmethod
    def _from_handle(cls, handle: int) -> Self:
        wrapper = cls.__new__(cls)
        wrapper._handle = handle
        return wrapper


class Owned(Handle):
    """Wraps a part of a context, and keeps that alive."""

    _context: Context

    @classmethod
    def _wrap(cls, context: Context, handle: int) -> Self:
        wrapper = cls.__new__(cls)
        wrapper._context, wrapper._handle = context, handle
        return wrapper

    @classmethod
    def _from_handle(cls, handle: int) -> Self:
        from ._context import Context

        return cls._wrap(Context._from_handle(cls._context_of(handle)), handle)

    @staticmethod
    def _context_of(handle: int) -> int:
        raise TypeError("this has no capsule")

    @property
    def context(self) -> Context:
        """The context that owns it."""
        return self._context

    def dump(self) -> None:
        """Writes its text to standard error."""
        print(self, file=sys.stderr)


class Pinned(Owned):
    """Wraps a part of an op, and keeps all the IR around that alive."""

    _pin: Handle

    @classmethod
    def _wrap(cls, context: Context, handle: int) -> Self:
        wrapper = super()._wrap(context, handle)
        wrapper._pin = context._held.setdefault(handle, Handle._from_handle(handle))
        return wrapper


class LiveList(Sequence[T]):
    """A list in the IR, or a slice of one, that is read afresh at each use."""

    def __init__(self, holder: Owned, places: range | None = None) -> None:
        self._holder = holder
        self._places = places

    def _handles(self) -> Sequence[int]:
        raise NotImplementedError

    def _item(self, handle: int) -> T:
        raise NotImplementedError

    def _range(self, count: int) -> range:
        return range(count) if self._places is None else self._places

    def _place(self, index: int) -> int:
        places = self._range(len(self._handles()))
        return places[place(index, len(places))]

    def __len__(self) -> int:
        return len(self._range(len(self._handles())))

    def __iter__(self) -> Iterator[T]:
        handles = self._handles()
        return iter([self._item(handles[at]) for at in self._range(len(handles))])

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> Self: ...
    def __getitem__(self, index: int | slice) -> T | Self:
        handles = self._handles()
        places = self._range(len(handles))
        if isinstance(index, slice):
            return type(self)(self._holder, places[index])
        return self._item(handles[places[place(index, len(places))]])

    def __add__(self, other: Iterable[T]) -> list[T]:
        return [*self, *other]

    def __radd__(self, other: Iterable[T]) -> list[T]:
        return [*other, *self]
