//! Allocations and their scopes.

use isogloss::prelude::*;
use isogloss::shape::fold_dynamic_sizes;

use super::retype_result;
use crate::ops::*;

#[pattern(canonicalize, on(AllocOp, AllocaOp, ViewOp))]
fn absorb_constant_sizes(op: _, r: &mut Rewriter<'_>) -> Option<()> {
    let result = op.results(r).next()?;
    let (shape, values) = fold_dynamic_sizes(result, op.dynamic_sizes(r), r)?;
    let ty = result.ty_as::<MemRefType>(r);
    let ty =
        MemRefType::try_get(r, &shape, ty.element(r), ty.layout(r), ty.memory_space(r)).ok()?;
    retype_result(r, *op, ty).map(|()| op.set_dynamic_sizes(r, &values))
}

#[pattern(canonicalize, on(AllocOp, AllocaOp, ReallocOp))]
fn drop_unread_buffer(op: _, r: &mut Rewriter<'_>) -> Option<()> {
    let buffer = op.results(r).next()?;
    let only_writes = |user: Op| {
        user.is::<DeallocOp>(r)
            || user.cast::<StoreOp>(r).is_some_and(|store| store.value(r) != buffer)
    };
    buffer.users(r).all(only_writes).then_some(())?;
    let is_freed = buffer.users(r).any(|user| user.is::<DeallocOp>(r));
    for user in buffer.users(r).collect::<Vec<_>>() {
        r.erase(user);
    }
    // The old buffer was to be freed by the reallocation.
    if let Some(old) = op.cast::<ReallocOp>(r).map(|it| it.source(r)).filter(|_| is_freed) {
        DeallocOp::build(old).insert(r);
    }
    r.erase(op);
    Some(())
}

/// Whether running `op` may put something on the stack of the scope around it.
fn may_use_stack(op: Op, ir: &Ir) -> bool {
    let mut walk = op.walk(ir);
    while let Some(inner) = walk.next() {
        let is_known = inner.has_trait::<NoMemoryEffect>(ir)
            || inner.has_trait::<RecursiveMemoryEffects>(ir)
            || ir.cast::<dyn MemoryEffects>(inner).is_some();
        if !is_known || inner.is::<AllocaOp>(ir) {
            return true;
        }
        if inner.has_trait::<AutomaticAllocationScope>(ir) {
            walk.skip_regions();
        }
    }
    false
}

/// Whether only the terminator of a region of one block comes after `op`.
fn is_last(op: Op, ir: &Ir) -> bool {
    let is_only_block =
        op.parent_region(ir).is_some_and(|region| region.single_block(ir).is_some());
    is_only_block && op.next(ir).is_some_and(|next| next.has_trait::<Terminator>(ir))
}

/// A scope is needless if it holds nothing on the stack, or ends when the scope around it does.
#[pattern(canonicalize)]
fn inline_scope(op: AllocaScopeOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let body = op.body(r).entry(r)?;
    let ends_outer = is_last(*op, r) && op.parent(r)?.has_trait::<AutomaticAllocationScope>(r);
    (ends_outer || !body.ops(r).any(|inner| may_use_stack(inner, r)))
        .then(|| r.inline_body(body, op, &[]))
}

/// Moves allocations out to the scope around, if that ends at the same time.
#[pattern(canonicalize)]
fn hoist_from_scope(op: AllocaScopeOp, r: &mut Rewriter<'_>) -> Option<()> {
    let is_scope = |op: &Op| op.has_trait::<AutomaticAllocationScope>(r);
    op.ancestors(r).find(is_scope)?;
    let between: Vec<_> = op.ancestors(r).take_while(|outer| !is_scope(outer)).collect();
    let ends_together = is_last(*op, r) && between.iter().all(|outer| is_last(*outer, r));
    let can_leave = |outer: &Op| outer.def(r).is_some() && !outer.has_trait::<IsolatedFromAbove>(r);
    let outermost = *between.last().filter(|_| ends_together && between.iter().all(can_leave))?;
    let is_outside = |value: Value| {
        value.region(r).and_then(|it| it.parent(r)).is_some_and(|it| !outermost.contains(r, it))
    };
    let can_move = |inner: &Op| inner.is::<AllocaOp>(r) && inner.operands(r).all(is_outside);
    let movable: Vec<_> = op.body(r).ops(r).filter(can_move).collect();
    movable.iter().for_each(|alloca| alloca.move_to(r, InsertPoint::Before(outermost)));
    movable.first().map(drop)
}
