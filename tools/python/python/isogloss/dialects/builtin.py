from typing import TYPE_CHECKING, Any

from .. import ir
from ._classes import populate


class ModuleOp(ir.OpView):
    """Holds a program, or a part of one."""

    def __init__(
        self, *, loc: ir.Location | None = None, ip: ir.InsertionPoint | None = None, **attrs: Any
    ) -> None:
        self._construct(loc=loc, ip=ip, **attrs)
        self.regions[0].blocks.append()

    @property
    def body(self) -> ir.Block:
        return self.regions[0].blocks[0]


populate(globals())

if TYPE_CHECKING:

    def __getattr__(name: str) -> Any: ...
