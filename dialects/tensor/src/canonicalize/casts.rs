//! Casts of casts, and casts before ops that are given their destinations.

use isogloss::prelude::*;
use isogloss::shape::merged_shape;

use crate::{BitcastOp, CastOp, retype, sharper_source};

#[pattern(canonicalize)]
fn join_bitcasts(op: BitcastOp, r: &mut Rewriter<'_>) -> Option<BitcastOp> {
    let (source, ty) = (op.source(r).defined_by::<BitcastOp>(r)?.source(r), op.result(r).ty(r));
    BitcastOp::can_cast(source.ty(r), ty, r).then(|| BitcastOp::build(source, ty).insert(r))
}

/// Two casts are one, unless the type between them claims something that the others do not.
#[pattern(canonicalize)]
fn join_casts(op: CastOp, r: &mut Rewriter<'_>) -> Option<CastOp> {
    let (middle, ty) = (op.source(r), op.result(r).ty(r));
    let source = middle.defined_by::<CastOp>(r)?.source(r);
    let known = match (source.ty(r).ranked_shape(r), ty.ranked_shape(r)) {
        (Some(first), Some(last)) => Some(merged_shape(first, last)?),
        (first, last) => first.or(last).map(<[i64]>::to_vec),
    };
    let adds_nothing = middle.ty(r).ranked_shape(r).is_none_or(|shape| {
        known.is_some_and(|known| isogloss::shape::knows_sizes_of(&known, shape))
    });
    adds_nothing.then(|| CastOp::build(source, ty).insert(r))
}

#[pattern(canonicalize)]
fn absorb_operand_casts(op: Dyn<dyn DestinationStyle>, r: &mut Rewriter<'_>) -> Option<()> {
    let sharper = |(at, operand)| Some((at, sharper_source(operand, r)?));
    let sources: Vec<_> = op.operands(r).enumerate().filter_map(sharper).collect();
    (!sources.is_empty() && op.absorbs_casts(r)).then(|| {
        r.set_point(InsertPoint::After(*op));
        for (position, source) in sources {
            op.set_operand(r, position, source);
            if let Some((result, ty)) = op.tied_result(r, position).zip(Some(source.ty(r))) {
                retype(result, ty, r);
            }
        }
    })
}
