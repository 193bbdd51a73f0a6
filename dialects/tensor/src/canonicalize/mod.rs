//! Canonicalization patterns.
//!
//! Many of them move what is known of a shape into types. An op whose result gets more static sizes
//! is followed by a cast to its old type, which its users can absorb in turn.

mod casts;
mod creation;
pub(crate) mod dims;
mod elements;
mod loops;
mod pad;
mod reshape;
mod slices;

use isogloss::prelude::*;

use crate::ops::reshaped_type;
use crate::{CastOp, is_as_sharp, retype};

/// Gives the result of `op` another shape, and its users a cast to the old one.
fn reshape_result(r: &mut Rewriter<'_>, op: Op, shape: Vec<i64>) {
    let result = op.result(r, 0);
    let ty = reshaped_type(r, result, &shape);
    r.set_point(InsertPoint::After(op));
    retype(result, ty, r);
}

/// The op whose result `cast` only states more sizes of.
fn sharpened_op<T: DefinedOp>(cast: CastOp, ir: &Ir) -> Option<T> {
    let source = cast.source(ir);
    source.defined_by(ir).filter(|_| is_as_sharp(cast.result(ir).ty(ir), source.ty(ir), ir))
}

/// `sizes`, with a constant wherever `shape` states one.
fn with_stated(sizes: impl IntoIterator<Item = Mixed>, shape: &[i64]) -> Vec<Mixed> {
    let pick =
        |(size, stated): (Mixed, &i64)| if *stated == DYNAMIC { size } else { (*stated).into() };
    sizes.into_iter().zip(shape).map(pick).collect()
}
