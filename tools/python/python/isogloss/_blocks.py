"""Regions, blocks, and the places in them where ops go."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, Self

from . import _context, _locations, _native, _operations, _types, _values
from ._base import LiveList, Pinned, class_property, decode, place


class Region(Pinned):
    """A list of blocks in an op."""

    _family = "ir.Region"

    @property
    def blocks(self) -> BlockList:
        return BlockList(self)

    @property
    def owner(self) -> _operations.OpView:
        owner = _native.region_owner(self._handle)
        if owner is None:
            raise ValueError("the region belongs to no op")
        return _operations.view(self._context, owner)

    def __iter__(self) -> Iterator[Block]:
        return iter(self.blocks)

    def _create_block(
        self,
        following: int | None,
        types: Sequence[_types.Type],
        locations: Sequence[_locations.Location] | None,
    ) -> Block:
        if locations is None:
            locations = [_locations.resolve(None) for _ in types]
        if len(locations) != len(types):
            raise ValueError(f"{len(types)} arguments were given {len(locations)} locations")
        arguments = list(zip(_types.Type._of_all(types), _locations.Location._of_all(locations)))
        return Block._wrap(self._context, _native.block_create(self._handle, following, arguments))


class Block(Pinned):
    """A list of ops, with arguments."""

    _family = "ir.Block"
    _context_of = staticmethod(lambda handle: _native.block_context(handle))

    def __str__(self) -> str:
        return decode(_native.print_block(self._handle))

    def __iter__(self) -> Iterator[Any]:
        return iter(self.operations)

    @property
    def region(self) -> Region:
        return Region._wrap(self._context, _native.block_region(self._handle))

    @property
    def owner(self) -> _operations.OpView:
        return self.region.owner

    @property
    def operations(self) -> OperationList:
        return OperationList(self)

    @property
    def arguments(self) -> _values.BlockArgumentList:
        return _values.BlockArgumentList(self)

    @property
    def successors(self) -> BlockSuccessors:
        return BlockSuccessors(self)

    @property
    def predecessors(self) -> BlockPredecessors:
        return BlockPredecessors(self)

    def add_argument(self, type: _types.Type, loc: _locations.Location | None = None) -> Any:
        handle = _native.block_add_argument(
            self._handle, _types.Type._of(type), _locations.resolve(loc)._handle
        )
        return _values.Value._cast(self._context, handle)

    def erase_argument(self, index: int) -> None:
        """Nothing may use it."""
        _native.block_erase_argument(self._handle, place(index, len(self.arguments)))

    @staticmethod
    def create_at_start(
        parent: Region,
        arg_types: Sequence[_types.Type] = (),
        arg_locs: Sequence[_locations.Location] | None = None,
    ) -> Block:
        first = next(iter(_native.region_blocks(Region._of(parent))), None)
        return parent._create_block(first, arg_types, arg_locs)

    def create_before(
        self, *arg_types: _types.Type, arg_locs: Sequence[_locations.Location] | None = None
    ) -> Block:
        return self.region._create_block(self._handle, arg_types, arg_locs)

    def create_after(
        self, *arg_types: _types.Type, arg_locs: Sequence[_locations.Location] | None = None
    ) -> Block:
        return self.region._create_block(_native.block_next(self._handle), arg_types, arg_locs)

    def append_to(self, region: Region) -> None:
        """Moves it to the end of `region`."""
        _native.block_move_to_end(self._handle, Region._of(region))

    def append(self, operation: _operations._OperationBase) -> None:
        """Moves an op to its end."""
        _native.op_move_to_end(_operations._OperationBase._of(operation), self._handle)


class RegionSequence(LiveList[Region]):
    """An op's regions."""

    def _handles(self) -> Sequence[int]:
        return _native.op_regions(self._holder._handle)

    def _item(self, handle: int) -> Region:
        return Region._wrap(self._holder._context, handle)


class _Blocks(LiveList[Block]):
    def _item(self, handle: int) -> Block:
        return Block._wrap(self._holder._context, handle)


class BlockList(_Blocks):
    """A region's blocks."""

    def _handles(self) -> Sequence[int]:
        return _native.region_blocks(self._holder._handle)

    def append(self, *arg_types: _types.Type, arg_locs: Sequence[_locations.Location] | None = None) -> Block:
        """Makes a block at the end."""
        assert isinstance(self._holder, Region)
        return self._holder._create_block(None, arg_types, arg_locs)


class BlockSuccessors(_Blocks):
    """The blocks that a block may branch to."""

    def _handles(self) -> Sequence[int]:
        return _native.block_successors(self._holder._handle)


class BlockPredecessors(_Blocks):
    """The blocks that may branch to a block."""

    def _handles(self) -> Sequence[int]:
        return _native.block_predecessors(self._holder._handle)


class OpSuccessors(_Blocks):
    """An op's successors, which can be assigned to."""

    def _handles(self) -> Sequence[int]:
        return _native.op_successors(self._holder._handle)

    def __setitem__(self, index: int, block: Block) -> None:
        _native.op_set_successor(self._holder._handle, self._place(index), Block._of(block))


class OperationList:
    """A block's ops. A loop over them may erase or move the op that it is at."""

    def __init__(self, block: Block) -> None:
        self._block = block

    def __len__(self) -> int:
        return _native.block_op_count(self._block._handle)

    def __iter__(self) -> Iterator[Any]:
        following = _native.block_op(self._block._handle, 0)
        while (handle := following) is not None:
            following = _native.op_next(handle)
            yield _operations.view(self._block._context, handle)

    def __reversed__(self) -> Iterator[Any]:
        return iter(list(self)[::-1])

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return list(self)[index]
        handle = _native.block_op(self._block._handle, index)
        if handle is None:
            raise IndexError(f"index {index} is out of range for {len(self)} ops")
        return _operations.view(self._block._context, handle)


class InsertionPoint:
    """The end of a block, or the place before an op. Inside `with`, it is the default for every `ip=`."""

    def __init__(
        self,
        block: Block | _operations._OperationBase | None = None,
        *,
        beforeOperation: _operations._OperationBase | None = None,
    ) -> None:
        target = beforeOperation if block is None else block
        if not isinstance(target, Block | _operations._OperationBase):
            raise TypeError(f"expected a Block or an Operation, but got {type(target).__name__}")
        self.ref_operation: _operations.Operation | None = (
            None if isinstance(target, Block) else target.operation
        )
        """The op that new ones go before, if any."""
        self.block: Block = target if isinstance(target, Block) else target.operation.block

    def __enter__(self) -> Self:
        _context.push(self, self.block._context, point=self)
        return self

    def __exit__(self, *exception: object) -> None:
        _context.pop(self)

    @class_property
    def current(cls) -> InsertionPoint:
        """That of this thread's innermost `with`."""
        found = _context.top().point
        if found is None:
            raise ValueError("there is no current InsertionPoint")
        return found

    @staticmethod
    def _before(op: int | None, block: Block) -> InsertionPoint:
        return InsertionPoint(block if op is None else _operations.Operation._wrap(block._context, op))

    @staticmethod
    def at_block_begin(block: Block) -> InsertionPoint:
        return InsertionPoint._before(_native.block_op(Block._of(block), 0), block)

    @staticmethod
    def at_block_terminator(block: Block) -> InsertionPoint:
        last = _native.block_op(Block._of(block), -1)
        if last is None or not _native.op_is_terminator(last):
            raise ValueError("the block has no terminator")
        return InsertionPoint._before(last, block)

    @staticmethod
    def after(operation: _operations._OperationBase) -> InsertionPoint:
        following = _native.op_next(_operations._OperationBase._of(operation))
        return InsertionPoint._before(following, operation.operation.block)

    def insert(self, operation: _operations._OperationBase) -> None:
        """Puts an op here that is in no block."""
        handle = _operations._OperationBase._of(operation)
        if _native.op_block(handle) is not None:
            raise ValueError("the op is in a block already: move it, or detach it first")
        if self.ref_operation is not None:
            _native.op_move_before(handle, self.ref_operation._handle)
            return
        last = _native.block_op(self.block._handle, -1)
        if last is not None and _native.op_is_terminator(last):
            raise IndexError("the block ends in a terminator: use InsertionPoint.at_block_terminator")
        _native.op_move_to_end(handle, self.block._handle)
