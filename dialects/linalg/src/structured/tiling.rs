//! How a structured op is [`Tileable`].

use isogloss::affine::AffineExpr;
use isogloss::prelude::*;
use isogloss_arith::index_value;

use super::{StructuredOp, rank, size};
use crate::IteratorType;

/// Whether a subscript only grows with each counter, by a constant, so that a box maps into a range.
fn is_increasing(subscript: AffineExpr, cx: &Context) -> bool {
    subscript.linear_terms(cx).is_some_and(|(terms, constant)| {
        constant >= 0 && terms.iter().all(|(term, factor)| term.as_dim(cx).is_some() && *factor > 0)
    })
}

#[doc(hidden)]
impl StructuredOp {
    pub fn __divisions(self, ir: &Ir) -> Vec<Division> {
        let maps = self.indexing_maps(ir);
        // On buffers, an iteration may read what another wrote, unless they use one place.
        let is_reread = |(at, output): (usize, Value)| {
            let mut accesses = self.operands(ir).zip(&maps);
            output.ty(ir).is_memref()
                && accesses.any(|(other, map)| other == output && *map != maps[at])
        };
        let has_order = (self.inputs(ir).len()..).zip(self.outputs(ir)).any(is_reread)
            || self.body(ir).ops(ir).any(|op| {
                op.memory_effects(ir)
                    .is_none_or(|all| all.iter().any(|it| it.kind != EffectKind::Read))
            });
        let divide = |(at, kind): (u32, IteratorType)| {
            let counter = AffineExpr::dim(at);
            let mut subscripts = maps.iter().flat_map(|map| map.results(ir));
            let mut written = maps[self.inputs(ir).len()..].iter();
            if has_order || subscripts.any(|it| it.contains(ir, counter) && !is_increasing(*it, ir))
            {
                Division::Whole
            } else if kind == IteratorType::Parallel
                && written
                    .all(|map| map.as_projection(ir).is_some_and(|it| it.contains(&(at as usize))))
            {
                Division::Parallel
            } else {
                Division::Sequential
            }
        };
        (0..).zip(self.iterator_types(ir)).map(divide).collect()
    }

    pub fn __operand_slice(
        self,
        operand: usize,
        tile: &Slice,
        b: &mut Builder<'_>,
    ) -> Option<Slice> {
        let (value, map) = (self.operand(b, operand), self.indexing_maps(b)[operand]);
        let divided = (0..).zip(&tile.offsets).filter(|(_, offset)| **offset != Mixed::Constant(0));
        let divided: Vec<_> = divided.map(|(at, _)| AffineExpr::dim(at)).collect();
        let moves = |it: AffineExpr, cx: &Context| divided.iter().any(|dim| it.contains(cx, *dim));
        let subscripts = map.results(b).to_vec();
        (rank(value, b) > 0 && subscripts.iter().any(|it| moves(*it, b))).then_some(())?;

        let (zero, one) = (AffineExpr::constant(b, 0), AffineExpr::constant(b, 1));
        let origin = vec![zero; tile.sizes.len()];
        let last: Vec<_> =
            (0..origin.len() as u32).map(|at| AffineExpr::dim(at).sub(b, one)).collect();
        let range = |(dim, subscript): (usize, AffineExpr)| match subscript.as_dim(b) {
            _ if !moves(subscript, b) => (Mixed::Constant(0), size(value, dim, b)),
            Some(at) => (tile.offsets[at], tile.sizes[at]),
            None => {
                // The tile's own subscript still adds the constant, so its slice starts that far back.
                let start = subscript.sub(b, subscript.substitute(b, &origin, &[]));
                let extent =
                    map.with_results(b, [subscript.substitute(b, &last, &[]).add(b, one), zero]);
                (
                    isogloss_affine::apply(start, &tile.offsets, b),
                    isogloss_affine::max(extent, &tile.sizes, b),
                )
            }
        };
        let (offsets, sizes) = subscripts.into_iter().enumerate().map(range).unzip();
        Some(Slice::contiguous(offsets, sizes))
    }

    pub fn __build_tile(self, operands: &[Value], tile: &Slice, b: &mut Builder<'_>) -> Op {
        let copy = self.on_operands(operands, b);
        for index in copy.index_ops(b) {
            let (local, offset) = (index.result(b), tile.offsets[index.dim(b) as usize]);
            let users: Vec<_> = local.uses(b).collect();
            let inside = &mut Builder::at(InsertPoint::After(*index), b);
            let global = isogloss_affine::sum(&[local.into(), offset], inside);
            let global = index_value(global, inside);
            users.into_iter().for_each(|user| user.op.set_operand(b, user.index, global));
        }
        *copy
    }
}

impl StructuredOp {
    /// Inserts a copy that works on other operands, which have the same ranks and elements.
    pub(crate) fn on_operands(self, operands: &[Value], b: &mut Builder<'_>) -> Self {
        let copy = b.clone_op(*self, &mut Mapping::new());
        copy.set_operands(b, operands);
        let tensors = operands[self.inputs(b).len()..].iter().map(|output| output.ty(b));
        let types: Vec<_> = tensors.filter(|ty| ty.is_tensor()).collect();
        types.into_iter().enumerate().for_each(|(index, ty)| copy.result(b, index).set_type(b, ty));
        Self::of(copy, b).expect("it is a copy of a structured op")
    }
}
