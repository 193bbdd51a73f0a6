//! Canonicalization patterns.

mod access;
mod allocation;
mod metadata;
mod reshape;
mod views;

use isogloss::prelude::*;

use crate::{CastOp, retype};

/// Gives the result of `op` another type, and its users a cast to the old one, if there is such a cast.
fn retype_result(r: &mut Rewriter<'_>, op: Op, ty: MemRefType) -> Option<()> {
    let result = op.result(r, 0);
    CastOp::can_cast(ty.into(), result.ty(r), r).then(|| {
        r.set_point(InsertPoint::After(op));
        retype(result, ty, r);
    })
}
