"""A module for each linked dialect, with a class and a function for each of its ops.

They are made from the ops' descriptors when they are first imported. A file here only adds to that.
"""

import sys
from collections.abc import Sequence
from importlib import abc, import_module, machinery
from types import ModuleType
from typing import Any

from .. import _native
from ._classes import populate


class _Importer(abc.MetaPathFinder, abc.Loader):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> machinery.ModuleSpec | None:
        package, _, dialect = fullname.rpartition(".")
        is_linked = package == __name__ and dialect in _native.linked_dialects()
        return machinery.ModuleSpec(fullname, self) if is_linked else None

    def exec_module(self, module: ModuleType) -> None:
        populate(vars(module))


sys.meta_path.append(_Importer())


def __getattr__(name: str) -> Any:
    if name not in _native.linked_dialects():
        raise AttributeError(f"no dialect named '{name}' is linked")
    return import_module(f"{__name__}.{name}")
