"""Affine expressions, maps and integer sets."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, NamedTuple, Self

from . import _context, _native
from ._base import LiveList, Owned

_classes: dict[str, type[AffineExpr]] = {}


def _handles(exprs: Iterable[AffineExpr]) -> list[int]:
    try:
        return AffineExpr._of_all(exprs)
    except TypeError as error:
        raise RuntimeError(*error.args) from None


class AffineExpr(Owned):
    """An expression over dimensions and symbols. Operators simplify as they build."""

    _family = "ir.AffineExpr"
    _context_of = staticmethod(lambda handle: _native.affine_context(handle))
    _kind: ClassVar[str]

    def __init_subclass__(cls, kind: str | None = None) -> None:
        if kind is not None:
            cls._kind, _classes[kind] = kind, cls

    def __init__(self, expr: AffineExpr) -> None:
        self._handle, self._context = AffineExpr._of(expr), expr._context
        if not self.isinstance(expr):
            raise ValueError(f"{expr!r} cannot be cast to {type(self).__name__}")

    @classmethod
    def isinstance(cls, other: AffineExpr) -> bool:
        """Whether `other` can be cast to this class."""
        return issubclass(cls, found := type(other.maybe_downcast())) or issubclass(found, cls)

    @staticmethod
    def _cast(context: _context.Context, handle: int) -> Any:
        return _classes[_native.affine_parts(handle)[0]]._wrap(context, handle)

    def maybe_downcast(self) -> Any:
        """The same, as its most specific class."""
        return self._cast(self._context, self._handle)

    def __str__(self) -> str:
        return _native.affine_text(self._handle)

    def __repr__(self) -> str:
        return f"AffineExpr({self})"

    @staticmethod
    def _binary(lhs: AffineExpr | int, operator: str, rhs: AffineExpr | int) -> Any:
        context = _context.resolve(
            next((it._context for it in (lhs, rhs) if isinstance(it, AffineExpr)), None)
        )
        left, right = (
            it._handle if isinstance(it, AffineExpr) else _native.affine_constant(context._handle, it)
            for it in (lhs, rhs)
        )
        return AffineExpr._cast(context, _native.affine_binary(left, operator, right))

    @staticmethod
    def get_constant(value: int, context: _context.Context | None = None) -> AffineConstantExpr:
        return AffineConstantExpr.get(value, context)

    @staticmethod
    def get_dim(position: int, context: _context.Context | None = None) -> AffineDimExpr:
        return AffineDimExpr.get(position, context)

    @staticmethod
    def get_symbol(position: int, context: _context.Context | None = None) -> AffineSymbolExpr:
        return AffineSymbolExpr.get(position, context)

    @staticmethod
    def get_add(lhs: AffineExpr | int, rhs: AffineExpr | int, /) -> AffineExpr:
        return AffineAddExpr.get(lhs, rhs)

    @staticmethod
    def get_mul(lhs: AffineExpr | int, rhs: AffineExpr | int, /) -> AffineExpr:
        return AffineMulExpr.get(lhs, rhs)

    @staticmethod
    def get_mod(lhs: AffineExpr | int, rhs: AffineExpr | int, /) -> AffineExpr:
        return AffineModExpr.get(lhs, rhs)

    @staticmethod
    def get_floor_div(lhs: AffineExpr | int, rhs: AffineExpr | int, /) -> AffineExpr:
        return AffineFloorDivExpr.get(lhs, rhs)

    @staticmethod
    def get_ceil_div(lhs: AffineExpr | int, rhs: AffineExpr | int, /) -> AffineExpr:
        return AffineCeilDivExpr.get(lhs, rhs)

    def __add__(self, other: AffineExpr | int) -> AffineExpr:
        return self.get_add(self, other)

    def __mul__(self, other: AffineExpr | int) -> AffineExpr:
        return self.get_mul(self, other)

    __radd__, __rmul__ = __add__, __mul__

    def __sub__(self, other: AffineExpr | int) -> AffineExpr:
        return self + other * -1

    def __rsub__(self, other: int) -> AffineExpr:
        return self * -1 + other

    def __mod__(self, other: AffineExpr | int) -> AffineExpr:
        return self.get_mod(self, other)

    def __rmod__(self, other: int) -> AffineExpr:
        return self.get_mod(other, self)

    def _substitute(self, dims: Iterable[AffineExpr], symbols: Iterable[AffineExpr]) -> AffineExpr:
        handle = _native.affine_substitute(self._handle, _handles(dims), _handles(symbols))
        return AffineExpr(self._cast(self._context, handle))

    def _shifted(
        self, make: Callable[..., AffineExpr], count: int, shift: int, offset: int
    ) -> list[AffineExpr]:
        return [make(at + shift * (at >= offset), self._context) for at in range(count)]

    def _replace(self, old: AffineExpr, new: AffineExpr) -> AffineExpr:
        done, pending = {AffineExpr._of(old): AffineExpr._of(new)}, [self._handle]
        while pending:
            operator, _, sides = _native.affine_parts(handle := pending.pop())
            if handle in done:
                continue
            if missing := [side for side in sides if side not in done]:
                pending += [handle, *missing]
            elif [done[side] for side in sides] == sides:
                done[handle] = handle
            else:
                done[handle] = _native.affine_binary(done[sides[0]], operator, done[sides[1]])
        return AffineExpr._wrap(self._context, done[self._handle])

    def compose(self, map: AffineMap, /) -> AffineExpr:
        """Puts the map's results in the place of the dimensions."""
        return self._substitute(map.results, [])

    def shift_dims(self, num_dims: int, shift: int, offset: int = 0) -> AffineExpr:
        """Adds `shift` to the positions from `offset` up to `num_dims`."""
        return self._substitute(self._shifted(self.get_dim, num_dims, shift, offset), [])

    def shift_symbols(self, num_symbols: int, shift: int, offset: int = 0) -> AffineExpr:
        """Adds `shift` to the positions from `offset` up to `num_symbols`."""
        return self._substitute([], self._shifted(self.get_symbol, num_symbols, shift, offset))

    @staticmethod
    def simplify_affine_expr(expr: AffineExpr, num_dims: int, num_symbols: int) -> AffineExpr:
        handle = _native.affine_simplify(AffineExpr._of(expr))
        return AffineExpr._wrap(expr._context, handle)


class AffineConstantExpr(AffineExpr, kind="constant"):
    @classmethod
    def get(cls, value: int, context: _context.Context | None = None) -> Self:
        context = _context.resolve(context)
        return cls._wrap(context, _native.affine_constant(context._handle, value))

    @property
    def value(self) -> int:
        return _native.affine_parts(self._handle)[1]


class _Input(AffineExpr):
    @classmethod
    def get(cls, position: int, context: _context.Context | None = None) -> Self:
        context, make = (
            _context.resolve(context),
            _native.affine_dim if cls._kind == "dim" else _native.affine_symbol,
        )
        return cls._wrap(context, make(context._handle, position))

    @property
    def position(self) -> int:
        return _native.affine_parts(self._handle)[1]


class AffineDimExpr(_Input, kind="dim"):
    """`d0`."""


class AffineSymbolExpr(_Input, kind="symbol"):
    """`s0`."""


class AffineBinaryExpr(AffineExpr):
    @classmethod
    def get(cls, lhs: AffineExpr | int, rhs: AffineExpr | int, /) -> AffineExpr:
        """What it simplifies to may be of another class."""
        made: AffineExpr = cls._binary(lhs, cls._kind, rhs)
        return made

    @property
    def lhs(self) -> Any:
        return self._cast(self._context, _native.affine_parts(self._handle)[2][0])

    @property
    def rhs(self) -> Any:
        return self._cast(self._context, _native.affine_parts(self._handle)[2][1])


class AffineAddExpr(AffineBinaryExpr, kind="+"):
    """`a + b`."""


class AffineMulExpr(AffineBinaryExpr, kind="*"):
    """`a * b`."""


class AffineModExpr(AffineBinaryExpr, kind="mod"):
    """`a mod b`."""


class AffineFloorDivExpr(AffineBinaryExpr, kind="floordiv"):
    """`a floordiv b`."""


class AffineCeilDivExpr(AffineBinaryExpr, kind="ceildiv"):
    """`a ceildiv b`."""


class _OverInputs(Owned):
    """A map or a set. It has the handle of its attribute."""

    _context_of = staticmethod(lambda handle: _native.attr_context(handle))

    def _parts(self) -> tuple[int, int, Sequence[Any]]:
        raise NotImplementedError

    def __str__(self) -> str:
        return _native.attr_text(self._handle).partition("<")[2].removesuffix(">")

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self})"

    @property
    def n_dims(self) -> int:
        return self._parts()[0]

    @property
    def n_symbols(self) -> int:
        return self._parts()[1]

    @property
    def n_inputs(self) -> int:
        return self.n_dims + self.n_symbols


class AffineExprList(LiveList[Any]):
    """The results of a map."""

    def _handles(self) -> Sequence[int]:
        return _native.affine_map_parts(self._holder._handle)[2]

    def _item(self, handle: int) -> Any:
        return AffineExpr._cast(self._holder._context, handle)


class AffineMap(_OverInputs):
    """`(d0, d1)[s0] -> (d0 + s0, d1)`."""

    _family = "ir.AffineMap"

    def _parts(self) -> tuple[int, int, Sequence[int]]:
        return _native.affine_map_parts(self._handle)

    @classmethod
    def get(
        cls,
        dim_count: int,
        symbol_count: int,
        exprs: Iterable[AffineExpr],
        context: _context.Context | None = None,
    ) -> Self:
        context = _context.resolve(context)
        return cls._wrap(
            context, _native.affine_map(context._handle, dim_count, symbol_count, _handles(exprs))
        )

    @classmethod
    def _of_dims(cls, count: int, positions: Iterable[int], context: _context.Context | None) -> Self:
        return cls.get(count, 0, [AffineExpr.get_dim(at, context) for at in positions], context)

    @classmethod
    def get_empty(cls, context: _context.Context | None = None) -> Self:
        return cls.get(0, 0, [], context)

    @classmethod
    def get_constant(cls, value: int, context: _context.Context | None = None) -> Self:
        return cls.get(0, 0, [AffineExpr.get_constant(value, context)], context)

    @classmethod
    def get_identity(cls, n_dims: int, context: _context.Context | None = None) -> Self:
        return cls._of_dims(n_dims, range(n_dims), context)

    @classmethod
    def get_minor_identity(cls, n_dims: int, n_results: int, context: _context.Context | None = None) -> Self:
        """Gives the last `n_results` dimensions."""
        if n_results > n_dims:
            raise ValueError("there are more results than dimensions")
        return cls._of_dims(n_dims, range(n_dims - n_results, n_dims), context)

    @classmethod
    def get_permutation(cls, permutation: Sequence[int], context: _context.Context | None = None) -> Self:
        if sorted(permutation) != list(range(len(permutation))):
            raise RuntimeError(f"{permutation} is not a permutation")
        return cls._of_dims(len(permutation), permutation, context)

    @property
    def results(self) -> AffineExprList:
        return AffineExprList(self)

    @property
    def is_projected_permutation(self) -> bool:
        results = list(self.results)
        are_dims = all(isinstance(each, AffineDimExpr) for each in results)
        return are_dims and self.n_symbols == 0 and len(set(results)) == len(results)

    @property
    def is_permutation(self) -> bool:
        return self.is_projected_permutation and len(self.results) == self.n_dims

    def get_submap(self, result_positions: Sequence[int]) -> Self:
        results = list(self.results)
        if not set(result_positions) <= set(range(len(results))):
            raise ValueError("a position is out of range")
        return self.get(self.n_dims, self.n_symbols, [results[at] for at in result_positions], self._context)

    def _others(self, n_results: int) -> int:
        if not 0 <= n_results < len(self.results):
            raise ValueError("a submap must have fewer results than its map")
        return len(self.results) - n_results

    def get_major_submap(self, n_results: int) -> Self:
        """Keeps the first results."""
        return self.get_submap(range(len(self.results) - self._others(n_results)))

    def get_minor_submap(self, n_results: int) -> Self:
        """Keeps the last results."""
        return self.get_submap(range(self._others(n_results), len(self.results)))

    def replace(
        self, expr: AffineExpr, replacement: AffineExpr, n_result_dims: int, n_result_syms: int
    ) -> Self:
        results = [each._replace(expr, replacement) for each in self.results]
        return self.get(n_result_dims, n_result_syms, results, self._context)

    @staticmethod
    def compress_unused_symbols(
        maps: Sequence[AffineMap], context: _context.Context | None = None, /
    ) -> list[AffineMap]:
        """Drops the symbols that none of the maps uses, and renumbers the others."""
        pending, used = [each for map in maps for each in map.results], set()
        while pending:
            expr = pending.pop()
            if isinstance(expr, AffineBinaryExpr):
                pending += [expr.lhs, expr.rhs]
            elif isinstance(expr, AffineSymbolExpr):
                used.add(expr.position)
        order, dims = sorted(used), max((map.n_dims for map in maps), default=0)
        renumbered = [order.index(old) if old in used else 0 for old in range(max(used, default=0) + 1)]

        def compress(map: AffineMap) -> AffineMap:
            symbols = [AffineExpr.get_symbol(new, map._context) for new in renumbered]
            return AffineMap.get(
                dims, len(used), [it._substitute([], symbols) for it in map.results], map._context
            )

        return [compress(map) for map in maps]


class IntegerSetConstraint(NamedTuple):
    """`expr == 0` if `is_eq`, and else `expr >= 0`."""

    expr: AffineExpr
    is_eq: bool


IntegerSetConstraintList = list[IntegerSetConstraint]


class IntegerSet(_OverInputs):
    """`(d0)[s0] : (s0 - d0 >= 0)`."""

    _family = "ir.IntegerSet"

    def _parts(self) -> tuple[int, int, Sequence[tuple[int, bool]]]:
        return _native.integer_set_parts(self._handle)

    @classmethod
    def get(
        cls,
        num_dims: int,
        num_symbols: int,
        exprs: Sequence[AffineExpr],
        eq_flags: Sequence[bool],
        context: _context.Context | None = None,
    ) -> Self:
        if not exprs or len(exprs) != len(eq_flags):
            raise ValueError("a set needs one or more constraints, and a flag for each")
        context, constraints = _context.resolve(context), list(zip(_handles(exprs), map(bool, eq_flags)))
        return cls._wrap(context, _native.integer_set(context._handle, num_dims, num_symbols, constraints))

    @classmethod
    def get_empty(cls, num_dims: int, num_symbols: int, context: _context.Context | None = None) -> Self:
        return cls.get(num_dims, num_symbols, [AffineExpr.get_constant(1, context)], [True], context)

    def get_replaced(
        self,
        dim_exprs: Sequence[AffineExpr],
        symbol_exprs: Sequence[AffineExpr],
        num_result_dims: int,
        num_result_symbols: int,
    ) -> Self:
        if (len(dim_exprs), len(symbol_exprs)) != (self.n_dims, self.n_symbols):
            raise ValueError("each dimension and each symbol needs a replacement")
        exprs = [each.expr._substitute(dim_exprs, symbol_exprs) for each in self.constraints]
        flags = [each.is_eq for each in self.constraints]
        return self.get(num_result_dims, num_result_symbols, exprs, flags, self._context)

    @property
    def constraints(self) -> IntegerSetConstraintList:
        return [
            IntegerSetConstraint(AffineExpr._cast(self._context, it), is_eq) for it, is_eq in self._parts()[2]
        ]

    @property
    def n_equalities(self) -> int:
        return sum(each.is_eq for each in self.constraints)

    @property
    def n_inequalities(self) -> int:
        return len(self.constraints) - self.n_equalities

    @property
    def is_canonical_empty(self) -> bool:
        return self == self.get_empty(self.n_dims, self.n_symbols, self._context)
