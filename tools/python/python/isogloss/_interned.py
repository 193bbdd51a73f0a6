"""What types and attributes share: kinds, and casts between the classes for them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Self

from . import _native, _registry
from ._base import Handle, Owned, class_property

if TYPE_CHECKING:
    from ._context import Context

# By kind, the most specific first.
_classes: dict[str, list[type[Interned]]] = {}


class TypeID(Handle):
    """Tells one kind of type or attribute from all others."""

    _family = "ir.TypeID"


class Interned(Owned):
    """A type or an attribute. Calling a class casts to it, or raises `ValueError`."""

    _kinds: ClassVar[tuple[str, ...]] = ()
    """As the native module names them. With none, the class is for any."""

    def __init_subclass__(cls, kind: str | None = None) -> None:
        super().__init_subclass__()
        if kind is not None:
            cls._kinds = (kind,)
            _classes.setdefault(kind, []).insert(0, cls)

    def __init__(self, cast_from_type: Interned) -> None:
        given = cast_from_type
        if not isinstance(given, Interned) or given._family != self._family:
            raise TypeError(f"expected {self._family}, but got {type(given).__name__}")
        if not self.isinstance(given):
            raise ValueError(f"{given!r} cannot be cast to {type(self).__name__}")
        self._context, self._handle = given._context, given._handle

    def _kind(self) -> str:
        raise NotImplementedError

    def _id(self) -> int:
        raise NotImplementedError

    @classmethod
    def _admits(cls, given: Any) -> bool:
        """Whether the class is for `given`, which is of the right kind."""
        return True

    @classmethod
    def isinstance(cls, other: Interned) -> bool:
        """Whether `other` can be cast to this class."""
        return (not cls._kinds or other._kind() in cls._kinds) and cls._admits(other)

    def maybe_downcast(self) -> Any:
        """The same, as the most specific class that there is for it."""
        if _registry.type_casters and (caster := _registry.type_casters.get(self._id())):
            return caster(self)
        found = next((each for each in _classes.get(self._kind(), ()) if each._admits(self)), None)
        return self if found is None else found._wrap(self._context, self._handle)

    @classmethod
    def _cast(cls, context: Context, handle: int) -> Any:
        return cls._wrap(context, handle).maybe_downcast()

    @classmethod
    def _cast_optional(cls, context: Context, handle: int | None) -> Self | None:
        return None if handle is None else cls._cast(context, handle)

    @property
    def typeid(self) -> TypeID:
        return TypeID._from_handle(self._id())

    @class_property
    def static_typeid(cls: Any) -> TypeID:
        """The id of all that this class is for."""
        if len(cls._kinds) != 1:
            raise AttributeError(f"{cls.__name__} is for several kinds, so it has no typeid")
        return TypeID._from_handle(dict(_native.builtin_ids())[cls._kinds[0]])

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self})"


def builtin_name(kinds: tuple[str, ...]) -> str:
    """The name that MLIR registers a builtin kind under."""
    if len(kinds) != 1:
        raise AttributeError("a class for several kinds has no name")
    mnemonic = kinds[0].rpartition(".")[2]
    renamed = {
        "ranked_tensor": "tensor",
        "symbol_reference": "symbol_ref",
        "dense_resource": "dense_resource_elements",
    }
    return f"builtin.{renamed.get(mnemonic, mnemonic)}"
