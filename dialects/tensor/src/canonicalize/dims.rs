//! `tensor.dim` of what has the sizes of something else.

use isogloss::prelude::*;
use isogloss_affine::Affine;
use isogloss_arith::IndexCastOp;

use crate::{CastOp, DimOp, ExtractOp, ReshapeOp};

#[pattern]
pub(crate) fn dim_of_sharper(op: DimOp, r: &mut Rewriter<'_>) -> Option<()> {
    crate::sharper_source(op.source(r), r).map(|source| op.set_source(r, source))
}

#[pattern(canonicalize)]
fn dim_of_cast(op: DimOp, r: &mut Rewriter<'_>) -> Option<()> {
    let source = op.source(r).defined_by::<CastOp>(r)?.source(r);
    (source.ty(r).ranked_shape(r) != Some(&[])).then(|| op.set_source(r, source))
}

#[pattern(canonicalize)]
fn dim_of_update(op: DimOp, r: &mut Rewriter<'_>) -> Option<()> {
    op.source(r).tied_destination(r).map(|dest| op.set_source(r, dest))
}

#[pattern(canonicalize)]
fn dim_of_reshape(op: DimOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let shape = op.source(r).defined_by::<ReshapeOp>(r)?.shape(r);
    // In a nested region, a size can be an affine symbol where an element cannot.
    let is_affine = |user: Op| user.dialect(r) == Some(Dialect::of::<Affine>());
    (op.source(r).region(r) == op.parent_region(r) || !op.result(r).users(r).any(is_affine))
        .then_some(())?;
    let size = ExtractOp::build(shape).indices([op.index(r)]).insert(r).result(r);
    let is_index = size.ty(r) == Type::INDEX;
    Some(if is_index { size } else { IndexCastOp::build(size, Type::INDEX).insert(r).result(r, 0) })
}
