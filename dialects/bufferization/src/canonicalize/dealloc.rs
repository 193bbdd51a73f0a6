//! `bufferization.dealloc` with fewer operands.

use isogloss::prelude::*;
use isogloss_arith::{ConstantOp, OrIOp};
use isogloss_memref::ExtractStridedMetadataOp;

use crate::DeallocOp;

fn entries(op: DeallocOp, ir: &Ir) -> Vec<(Value, Value)> {
    op.memrefs(ir).zip(op.conditions(ir)).collect()
}

/// Sets the buffers and their conditions. `None` if they are those already.
fn set_entries(op: DeallocOp, ir: &mut Ir, new: Vec<(Value, Value)>) -> Option<()> {
    (new != entries(op, ir)).then(|| {
        let (memrefs, conditions): (Vec<_>, Vec<_>) = new.into_iter().unzip();
        op.set_memrefs(ir, &memrefs);
        op.set_conditions(ir, &conditions);
    })
}

#[pattern(canonicalize)]
fn merge_repeated_buffers(op: DeallocOp, r: &mut Rewriter<'_>) -> Option<()> {
    let mut merged: Vec<(Value, Value)> = Vec::new();
    for (memref, condition) in entries(op, r) {
        match merged.iter_mut().find(|entry| entry.0 == memref) {
            None => merged.push((memref, condition)),
            Some((_, known)) if *known == condition => {}
            Some((_, known)) => *known = OrIOp::build(*known, condition).insert(r).result(r),
        }
    }
    set_entries(op, r, merged)
}

#[pattern(canonicalize)]
fn merge_repeated_retained(op: DeallocOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let mut distinct = Vec::new();
    let place = |memref: Value| {
        distinct.iter().position(|known| *known == memref).unwrap_or_else(|| {
            distinct.push(memref);
            distinct.len() - 1
        })
    };
    let places: Vec<_> = op.retained(r).map(place).collect();
    (distinct.len() < places.len()).then(|| {
        let new = DeallocOp::build()
            .memrefs(op.memrefs(r))
            .conditions(op.conditions(r))
            .retained(distinct)
            .insert(r);
        places.into_iter().map(|place| new.result(r, place)).collect()
    })
}

#[pattern(canonicalize)]
fn free_nothing(op: DeallocOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    op.memrefs(r).is_empty().then(|| {
        let never = ConstantOp::build(IntegerAttr::from_bool(false)).insert(r).result(r);
        vec![never; op.retained(r).len()]
    })
}

#[pattern(canonicalize)]
fn drop_false_conditions(op: DeallocOp, r: &mut Rewriter<'_>) -> Option<()> {
    let mut kept = entries(op, r);
    kept.retain(|(_, condition)| !condition.is_int(r, 0));
    set_entries(op, r, kept)
}

/// The effects of the op that allocates `memref`.
fn allocation_effects(memref: Value, ir: &Ir) -> Option<Vec<Effect>> {
    let effects = ir.cast::<dyn MemoryEffects>(memref.defining_op(ir)?)?.effects(ir);
    effects.contains(&Effect::on(memref, EffectKind::Allocate)).then_some(effects)
}

#[pattern(canonicalize)]
fn free_allocation_itself(op: DeallocOp, r: &mut Rewriter<'_>) -> Option<()> {
    let allocated = |base: Value| {
        let whole = base.defined_by::<ExtractStridedMetadataOp>(r)?.source(r);
        allocation_effects(whole, r).map(|_| whole)
    };
    let new = entries(op, r)
        .into_iter()
        .map(|(memref, condition)| (allocated(memref).unwrap_or(memref), condition));
    let new = new.collect();
    set_entries(op, r, new)
}

/// A buffer that is only freed need not be allocated, and is then unused.
#[pattern(canonicalize)]
fn drop_unused_allocations(op: DeallocOp, r: &mut Rewriter<'_>) -> Option<()> {
    let is_needless = |memref: Value| {
        memref.has_one_use(r) && allocation_effects(memref, r).is_some_and(|all| all.len() == 1)
    };
    let mut kept = entries(op, r);
    kept.retain(|(memref, _)| !is_needless(*memref));
    set_entries(op, r, kept)
}
