"""Isogloss for Python. `isogloss.ir` and `isogloss.passmanager` follow MLIR's modules of those names."""

from types import ModuleType

from . import _conversions, _native, ir, passmanager
from ._context import Context, on_new_context

__all__ = ["ir", "library_path", "on_new_context", "passmanager", "use_extension"]
__version__ = _native.VERSION
_conversions.register_standard_builders()

_library: ModuleType = _native


def use_extension(extension: ModuleType) -> None:
    """Puts a native module that links more dialects in the place of the built-in one.

    Rust libraries share no dialects or handles, so a process has one, chosen before any context exists.
    """
    global _library
    if extension is _library:
        return
    if _library is not _native:
        raise RuntimeError(f"{_library.__name__} is in use: link all the dialects into one extension")
    if getattr(extension, "VERSION", None) != __version__:
        raise RuntimeError(f"{extension.__name__} was not built with isogloss-python {__version__}")
    if Context._get_live_count() or ir.DialectRegistry._live:
        raise RuntimeError(f"{extension.__name__} must be in use before any context or registry is made")
    vars(_native).update({name: each for name, each in vars(extension).items() if not name.startswith("_")})
    _library = extension


def library_path() -> str:
    """The shared library whose C API takes the handles in this process's capsules."""
    return str(_library.__file__)
