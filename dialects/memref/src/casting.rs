//! Seeing through casts, and making them.

use isogloss::prelude::*;
use isogloss::shape::knows_sizes_of;

use crate::CastOp;

/// `memref` as a `ty`. Unless it is one, a `memref.cast` is inserted.
pub fn cast(memref: Value, ty: impl Into<Type>, b: &mut Builder<'_>) -> Value {
    let ty = ty.into();
    if memref.ty(b) == ty { memref } else { CastOp::build(memref, ty).insert(b).result(b) }
}

/// What `memref` is a cast of, if that has a rank.
pub fn ranked_source(memref: Value, ir: &Ir) -> Option<Value> {
    Some(memref.defined_by::<CastOp>(ir)?.source(ir))
        .filter(|source| source.ty(ir).is::<MemRefType>())
}

/// What `memref` is a cast of, if that cast only forgets sizes, strides or the offset.
pub fn sharper_source(memref: Value, ir: &Ir) -> Option<Value> {
    let numbers = |value: Value| {
        let Strides { offset, strides } = value.ty(ir).cast::<MemRefType>()?.strides(ir)?;
        Some([value.shape(ir), &strides, &[offset]].concat())
    };
    let source = ranked_source(memref, ir)?;
    knows_sizes_of(&numbers(source)?, &numbers(memref)?).then_some(source)
}

/// Replaces each operand of `op` from `first` on with its [`ranked_source`], for the patterns of an op
/// that only accesses those buffers. `None` if no operand has one.
pub fn absorb_casts(op: Op, first: usize, ir: &mut Ir) -> Option<()> {
    let mut outcome = None;
    for position in first..op.operands(ir).len() {
        if let Some(source) = ranked_source(op.operand(ir, position), ir) {
            op.set_operand(ir, position, source);
            outcome = Some(());
        }
    }
    outcome
}

/// Changes the type of `memref`. Its users get a cast to the old type, which is inserted at `b`.
pub fn retype(memref: Value, ty: impl Into<Type>, b: &mut Builder<'_>) {
    let (old, ty) = (memref.ty(b), ty.into());
    if old != ty {
        memref.set_type(b, ty);
        let cast = CastOp::build(memref, old).insert(b);
        let result = cast.result(b);
        memref.replace_uses(b, result);
        cast.set_source(b, memref);
    }
}
