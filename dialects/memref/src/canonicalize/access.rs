//! Casts that accesses and other casts can do without, and copies that do nothing.

use isogloss::prelude::*;

use crate::ops::*;
use crate::{absorb_casts, ranked_source, sharper_source};

#[pattern(canonicalize, on(LoadOp, PrefetchOp, DeallocOp, DmaStartOp, DmaWaitOp, AtomicRmwOp))]
fn access_of_cast(op: _, r: &mut Rewriter<'_>) -> Option<()> {
    absorb_casts(*op, 0, r)
}

#[pattern(canonicalize)]
fn store_to_cast(op: StoreOp, r: &mut Rewriter<'_>) -> Option<()> {
    absorb_casts(*op, 1, r)
}

#[pattern(canonicalize)]
fn join_casts(op: CastOp, r: &mut Rewriter<'_>) -> Option<()> {
    let source = ranked_source(op.source(r), r)?;
    CastOp::can_cast(source.ty(r), op.result(r).ty(r), r).then(|| op.set_source(r, source))
}

#[pattern(canonicalize)]
fn join_space_casts(op: MemorySpaceCastOp, r: &mut Rewriter<'_>) -> Option<()> {
    let source = op.source(r).defined_by::<MemorySpaceCastOp>(r)?.source(r);
    op.set_source(r, source);
    Some(())
}

#[pattern(canonicalize)]
fn copy_of_cast(op: CopyOp, r: &mut Rewriter<'_>) -> Option<()> {
    let old = [op.source(r), op.target(r)];
    let new = old.map(|memref| sharper_source(memref, r).unwrap_or(memref));
    (new != old && have_compatible_shapes(new.map(|memref| memref.ty(r)), r))
        .then(|| op.set_operands(r, &new))
}

#[pattern(canonicalize)]
fn drop_needless_copy(op: CopyOp, r: &mut Rewriter<'_>) -> Option<()> {
    let is_empty = op.operands(r).any(|memref| memref.shape(r).contains(&0));
    (is_empty || op.source(r) == op.target(r)).then(|| r.erase(op))
}
