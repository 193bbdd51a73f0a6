//! Canonicalization patterns.

use isogloss::prelude::*;
use isogloss_arith as arith;

use crate::*;

/// A part of a negated number that was just put together is that part, negated.
#[pattern(canonicalize, on(ReOp, ImOp))]
fn part_of_negated(op: _, r: &mut Rewriter<'_>) -> Option<arith::NegFOp> {
    let create = op.complex(r).defined_by::<NegOp>(r)?.complex(r).defined_by::<CreateOp>(r)?;
    Some(arith::NegFOp::build(create.operand(r, op.is::<ImOp>(r).into())).insert(r))
}

/// Two bitcasts, of this dialect or of `arith`, are one.
#[pattern(canonicalize, on(BitcastOp, arith::BitcastOp))]
fn bitcast_complex_once(op: _, r: &mut Rewriter<'_>) -> Option<Op> {
    let inner = (*op).operand(r, 0).defining_op(r)?;
    let is_mixed = inner.is::<arith::BitcastOp>(r) && op.is::<BitcastOp>(r);
    if !is_mixed && !inner.is::<BitcastOp>(r) {
        return None;
    }
    let (source, ty) = (inner.operand(r, 0), (*op).result(r, 0).ty(r));
    if BitcastOp::can_cast(source.ty(r), ty, r) {
        return Some(*BitcastOp::build(source, ty).insert(r));
    }
    arith::BitcastOp::can_cast(source.ty(r), ty, r)
        .then(|| *arith::BitcastOp::build(source, ty).insert(r))
}
