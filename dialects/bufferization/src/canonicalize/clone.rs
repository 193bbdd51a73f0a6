//! Clones that can be their originals.

use isogloss::prelude::*;
use isogloss_memref::{CastOp, DeallocOp, absorb_casts, cast};

use crate::CloneOp;

#[pattern(canonicalize)]
fn clone_of_cast(op: CloneOp, r: &mut Rewriter<'_>) -> Option<()> {
    absorb_casts(*op, 0, r)
}

fn frees(op: Op, ir: &Ir, is_meant: impl Fn(Option<Value>) -> bool) -> bool {
    let effects =
        ir.cast::<dyn MemoryEffects>(op).map(|known| known.effects(ir)).unwrap_or_default();
    op.is::<crate::DeallocOp>(ir)
        || effects.iter().any(|it| it.kind == EffectKind::Free && is_meant(it.value))
}

/// The `memref.dealloc` of `buffer`, if it has one. Fails if anything else may free it too.
fn only_dealloc(buffer: Value, ir: &Ir) -> Option<Option<Op>> {
    let mut all = buffer.users(ir).filter(|user| frees(*user, ir, |freed| freed == Some(buffer)));
    let first = all.next();
    (first.is_none_or(|op| op.is::<DeallocOp>(ir)) && all.next().is_none()).then_some(first)
}

/// If one of the two buffers is freed before anything else is, the other can be both.
#[pattern(canonicalize)]
fn drop_clone(op: CloneOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let (source, ty) = (op.source(r), op.result(r).ty(r));
    (source.ty(r) == ty || CastOp::can_cast(source.ty(r), ty, r)).then_some(())?;
    let viewed = |view: &Value| {
        let op = view
            .defining_op(r)
            .filter(|op| op.parent_region(r).is_some_and(|it| !it.is_graph(r)))?;
        Some(r.cast::<dyn ViewLike>(op)?.view_source(r))
    };
    let original = std::iter::successors(Some(source), viewed).last()?;
    let deallocs = [only_dealloc(op.result(r), r)?, only_dealloc(original, r)?];
    let mut here = deallocs.into_iter().flatten().filter(|dealloc| dealloc.block(r) == op.block(r));
    let dealloc = here.next().filter(|_| here.next().is_none())?;
    let mut later = std::iter::successors(op.next(r), |op| op.next(r));
    later
        .find(|op| op.walk(r).any(|inner| frees(inner, r, |_| true)))
        .filter(|first| *first == dealloc)?;
    r.erase(dealloc);
    Some(cast(source, ty, r))
}
