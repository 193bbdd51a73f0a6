"""Ops, and the views that give their parts names."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import IO, TYPE_CHECKING, Any, ClassVar, Literal, Self, cast, overload

from . import (
    _attributes,
    _blocks,
    _context,
    _diagnostics,
    _locations,
    _native,
    _printing,
    _registry,
    _segments,
    _types,
    _values,
)
from ._base import Named, Owned, decode, encode, place


class WalkOrder(Named):
    PRE_ORDER = 0
    POST_ORDER = 1


class WalkResult(Named):
    ADVANCE = 0
    INTERRUPT = 1
    SKIP = 2


class OpAttributeMap:
    """An op's attributes, inherent and discardable, by name. An index gives a `NamedAttribute`."""

    def __init__(self, operation: Operation) -> None:
        self._operation = operation

    def _all(self) -> list[_attributes.NamedAttribute]:
        return _attributes.named(self._operation._context, _native.op_attrs(self._operation._handle))

    def __len__(self) -> int:
        return len(self.keys())

    def __iter__(self) -> Iterator[str]:
        return iter(self.keys())

    def __contains__(self, name: str) -> bool:
        return _native.op_attr(self._operation._handle, encode(name)) is not None

    @overload
    def __getitem__(self, key: int) -> _attributes.NamedAttribute: ...
    @overload
    def __getitem__(self, key: str) -> Any: ...
    def __getitem__(self, key: int | str) -> Any:
        if not isinstance(key, str):
            return self._all()[place(key, len(self))]
        if key not in self:
            raise KeyError(key)
        return self.get(key)

    def __setitem__(self, name: str, attr: _attributes.Attribute) -> None:
        _native.op_set_attr(self._operation._handle, encode(name), _attributes.Attribute._of(attr))

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        _native.op_set_attr(self._operation._handle, encode(name), None)

    def get(self, key: str, default: Any = None) -> Any:
        found = _native.op_attr(self._operation._handle, encode(key))
        return default if found is None else _attributes.Attribute._cast(self._operation._context, found)

    def keys(self) -> list[str]:
        return [decode(name) for name, _ in _native.op_attrs(self._operation._handle)]

    def values(self) -> list[Any]:
        return [each.attr for each in self._all()]

    def items(self) -> list[tuple[str, Any]]:
        return [(each.name, each.attr) for each in self._all()]


class _OperationBase(Owned):
    """What `Operation` and `OpView` share. Once the op is erased, all of it raises `RuntimeError`."""

    _family = "ir.Operation"
    _context_of = staticmethod(lambda handle: _native.op_context(handle))

    @property
    def operation(self) -> Operation:
        return Operation._wrap(self._context, self._handle)

    @property
    def opview(self) -> Any:
        """The same, as the class of its kind of op."""
        return view(self._context, self._handle)

    @property
    def context(self) -> _context.Context:
        _native.op_context(self._handle)
        return self._context

    @property
    def name(self) -> Any:
        """Its full name, such as `arith.addi`."""
        return decode(_native.op_name(self._handle))

    @property
    def attributes(self) -> OpAttributeMap:
        return OpAttributeMap(self.operation)

    @property
    def operands(self) -> _values.OpOperandList:
        return _values.OpOperandList(self)

    @property
    def results(self) -> _values.OpResultList:
        return _values.OpResultList(self)

    @property
    def result(self) -> Any:
        """Its only result."""
        results = _native.op_results(self._handle)
        if len(results) != 1:
            raise ValueError(f"'{self.operation.name}' has {len(results)} results, not one")
        return _values.Value._cast(self._context, results[0])

    @property
    def regions(self) -> _blocks.RegionSequence:
        return _blocks.RegionSequence(self)

    @property
    def successors(self) -> _blocks.OpSuccessors:
        return _blocks.OpSuccessors(self)

    @property
    def location(self) -> _locations.Location:
        return _locations.Location._wrap(self._context, _native.op_location(self._handle))

    @location.setter
    def location(self, location: _locations.Location) -> None:
        _native.op_set_location(self._handle, _locations.Location._of(location))

    @property
    def attached(self) -> bool:
        """Whether it is in a block."""
        return _native.op_block(self._handle) is not None

    @property
    def parent(self) -> Operation | None:
        found = _native.op_parent(self._handle)
        return None if found is None else Operation._wrap(self._context, found)

    def is_before_in_block(self, other: _OperationBase) -> bool:
        return _native.op_is_before(self._handle, _OperationBase._of(other))

    def move_before(self, other: _OperationBase) -> None:
        _native.op_move_before(self._handle, _OperationBase._of(other))

    def move_after(self, other: _OperationBase) -> None:
        _native.op_move_after(self._handle, _OperationBase._of(other))

    def detach_from_parent(self) -> Any:
        """Takes it out of its block, and returns its view."""
        if not self.attached:
            raise ValueError("the op is in no block")
        _native.op_detach(self._handle)
        self._context._own(self._handle)
        return self.opview

    def erase(self) -> None:
        """Erases it, with all inside it. If something else still uses that, raises `ValueError`."""
        try:
            _native.op_erase(self._handle)
        except ValueError:
            # The user may be an op that Python has let go of.
            self._context._collect()
            _native.op_erase(self._handle)

    def clone(self, ip: _blocks.InsertionPoint | Literal[False] | None = None) -> Any:
        """A copy, with all inside it. It goes to `ip` as in `Operation.create`."""
        return Operation._place(self._context, _native.op_clone(self._handle), ip).opview

    def verify(self) -> bool:
        """Returns `True`, or raises `MLIRError`."""
        _native.op_verify(self._handle)
        return True

    def walk(
        self,
        callback: Callable[[Any], WalkResult | None],
        walk_order: WalkOrder = WalkOrder.POST_ORDER,
        op_class: type[OpView] | None = None,
    ) -> None:
        """Visits it and all inside it, or only the ops of one class. `callback` may erase its op.

        An exception in `callback` ends the walk, and is the cause of a `RuntimeError`.
        """

        def visit(handle: int) -> int:
            op = Operation._wrap(self._context, handle)
            try:
                if op_class is None:
                    return WalkResult(callback(op) or 0).value
                return WalkResult(callback(op.opview) or 0).value if isinstance(op.opview, op_class) else 0
            except Exception as error:
                raise RuntimeError(f"the walk's callback raised {error!r}") from error

        _native.op_walk(self._handle, WalkOrder(walk_order) is WalkOrder.PRE_ORDER, visit)

    def __str__(self) -> str:
        return self.get_asm()

    @overload
    def get_asm(self, binary: Literal[False] = False, *flags: Any, **named: Any) -> str: ...
    @overload
    def get_asm(self, binary: Literal[True], *flags: Any, **named: Any) -> bytes: ...
    def get_asm(self, binary: bool = False, *flags: Any, **named: Any) -> str | bytes:
        """Its text. The flags are `large_elements_limit`, `large_resource_limit`, `enable_debug_info`,
        `pretty_debug_info`, `print_generic_op_form`, `use_local_scope`, `use_name_loc_as_prefix`,
        `assume_verified` and `skip_regions`.
        """
        text = _native.print_op(self._handle, _printing.PrintFlags(*flags, **named))
        return text if binary else decode(text)

    def print(
        self,
        *flags: Any,
        state: _printing.AsmState | None = None,
        file: IO[Any] | None = None,
        binary: bool = False,
        **named: Any,
    ) -> None:
        """Writes its text to `file`, or standard output. It takes an `AsmState`, or `get_asm`'s flags."""
        if flags and isinstance(flags[0], _printing.AsmState):
            given: list[Any] = [state, file, binary]
            state, file, binary = list(flags) + given[len(flags) :]
        if state is None:
            text = self.get_asm(True, *flags, **named)
        else:
            text = _native.op_text_with(self._handle, state._names)
        target: IO[Any] = sys.stdout if file is None else file
        target.write(text if binary else decode(text))

    def write_bytecode(self, file: IO[bytes], desired_version: int | None = None) -> None:
        if desired_version is not None and desired_version < 0:
            raise ValueError("a bytecode version cannot be negative")
        file.write(_native.write_bytecode(self._handle, desired_version))


class Operation(_OperationBase):
    """An op of any kind. There is one such object for an op at a time."""

    @classmethod
    def _wrap(cls, context: _context.Context, handle: int) -> Self:
        found: Any = context._held.get(handle)
        return cast(Self, found or context._held.setdefault(handle, super()._wrap(context, handle)))

    @staticmethod
    def _place(
        context: _context.Context, handle: int, ip: _blocks.InsertionPoint | Literal[False] | None
    ) -> Operation:
        op = Operation._wrap(context, handle)
        point = _context.top().point if ip is None else ip
        if not point:
            context._own(handle)
            return op
        try:
            point.insert(op)
        except BaseException:
            op.erase()
            raise
        return op

    @staticmethod
    def create(
        name: str,
        results: Iterable[_types.Type] | None = None,
        operands: Iterable[_values.Value] | None = None,
        attributes: Mapping[str, _attributes.Attribute] | None = None,
        successors: Iterable[_blocks.Block] | None = None,
        regions: int = 0,
        loc: _locations.Location | None = None,
        ip: _blocks.InsertionPoint | Literal[False] | None = None,
        infer_type: bool = False,
    ) -> Operation:
        """Makes an op, without verifying it. It goes to `ip`, or the current insertion point if any.

        With `ip=False`, it stays in no block.
        """
        location = _locations.resolve(loc)
        types, values, blocks = ([] if it is None else list(it) for it in (results, operands, successors))
        if not 0 <= regions < 2**23:
            raise ValueError(f"an op cannot have {regions} regions")
        if any(each is None for each in types + values + blocks):
            raise ValueError("no result type, operand or successor can be None")
        try:
            handle = _native.op_create(
                location._handle,
                name,
                None if infer_type else _types.Type._of_all(types),
                _values.Value._of_all(values),
                _attributes.entry_handles(attributes),
                _blocks.Block._of_all(blocks),
                regions,
            )
        except _diagnostics.MLIRError as error:
            raise _diagnostics.CreationError(error.message, error.error_diagnostics) from None
        return Operation._place(location._context, handle, ip)

    @staticmethod
    def _read(source: str | bytes, name: str, is_module: bool, context: _context.Context | None) -> Operation:
        context = _context.resolve(context)
        handle = _native.parse_op(context._handle, name or "-", encode(source), is_module)
        return Operation._place(context, handle, ip=False)

    @staticmethod
    def parse(source: str | bytes, *, source_name: str = "", context: _context.Context | None = None) -> Any:
        """Reads and verifies one op of any kind, as text or bytecode, and returns its view."""
        return Operation._read(source, source_name, False, context).opview

    @property
    def block(self) -> _blocks.Block:
        """The block that it is in."""
        found = _native.op_block(self._handle)
        if found is None:
            raise ValueError("the op is in no block")
        return _blocks.Block._wrap(self._context, found)

    def replace_uses_of_with(self, of: _values.Value, with_: _values.Value) -> None:
        """Replaces a value among its own operands."""
        for index, operand in enumerate(_native.op_operands(self._handle)):
            if operand == _values.Value._of(of):
                self.operands[index] = with_


class OpView(_OperationBase):
    """An op, as the class of its kind. `isogloss.dialects` has a subclass for each registered op."""

    OPERATION_NAME: ClassVar[str]
    _ODS_REGIONS: ClassVar[tuple[int, bool]] = (0, True)
    """The least number of regions, and whether that is also the most."""
    _ODS_OPERAND_SEGMENTS: ClassVar[Sequence[int] | None] = None
    """If sizes are stored: 1 for each single operand, 0 for an optional one, and -1 for a list."""
    _ODS_RESULT_SEGMENTS: ClassVar[Sequence[int] | None] = None

    def __init__(self, operation: _OperationBase | str, *parts: Any, **named: Any) -> None:
        """Views an op. Or makes one, of a name, the three `_ODS_` values and `build_generic`'s arguments."""
        if isinstance(operation, str):
            operation = _segments.build(operation, *parts, **named)
        self._handle, self._context = _OperationBase._of(operation), operation._context
        self._operation = operation.operation

    @classmethod
    def _wrap(cls, context: _context.Context, handle: int) -> Self:
        made = super()._wrap(context, handle)
        made._operation = Operation._wrap(context, handle)
        return made

    @property
    def opview(self) -> Self:
        return self

    @classmethod
    def build_generic(cls, *parts: Any, **named: Any) -> Operation:
        """Makes an op of `results`, `operands`, `attributes`, `successors`, `regions`, `loc` and `ip`.

        `results` and `operands` have an item for each field. Without `results`, they are inferred.
        """
        segments = cls._ODS_OPERAND_SEGMENTS, cls._ODS_RESULT_SEGMENTS
        return _segments.build(cls.OPERATION_NAME, cls._ODS_REGIONS, *segments, *parts, **named)

    @classmethod
    def parse(
        cls, source: str | bytes, *, source_name: str = "", context: _context.Context | None = None
    ) -> Self:
        """Reads and verifies one op, which must be of this kind."""
        op = Operation._read(source, source_name, False, context)
        if op.name != getattr(cls, "OPERATION_NAME", op.name):
            raise _diagnostics.MLIRError(f"expected '{cls.OPERATION_NAME}', but read '{op.name}'")
        return cls._wrap(op._context, op._handle)

    if TYPE_CHECKING:
        # Accessors are made from the op's descriptor.
        def __getattr__(self, name: str) -> Any: ...
        def __setattr__(self, name: str, value: Any) -> None: ...


def view(context: _context.Context, handle: int) -> OpView:
    return (_registry.op_class(decode(_native.op_name(handle))) or OpView)._wrap(context, handle)
