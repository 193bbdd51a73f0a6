//! Chains of reshapes, and reshapes of casts.

use isogloss::prelude::*;
use isogloss_arith::index_product;

use super::retype_result;
use crate::layouts::has_identity_layout;
use crate::ops::*;
use crate::{cast, collapsed_type, expanded_type, sharper_source};

/// Whether both reshapes are between memrefs without layouts. With strides, one reshape may not have
/// the type of two.
fn are_plain(inner: Op, outer: Op, ir: &Ir) -> bool {
    let memrefs = [inner.operand(ir, 0), outer.operand(ir, 0), outer.result(ir, 0)];
    memrefs.iter().all(|memref| has_identity_layout(ir, memref.ty_as(ir)))
}

#[pattern(canonicalize)]
fn join_collapses(op: CollapseShapeOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let inner =
        op.source(r).defined_by::<CollapseShapeOp>(r).filter(|it| are_plain(**it, *op, r))?;
    let (source, groups) = (inner.source(r), inner.reassociation(r).then(&op.reassociation(r)));
    collapse(r, source, groups, *op)
}

#[pattern(canonicalize)]
fn join_expansions(op: ExpandShapeOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let inner = op.source(r).defined_by::<ExpandShapeOp>(r).filter(|it| are_plain(**it, *op, r))?;
    let (source, groups) = (inner.source(r), op.reassociation(r).then(&inner.reassociation(r)));
    expand(r, source, groups, *op, |r| op.sizes(r).collect())
}

/// Inserts the collapse that replaces `old`, if it would be valid.
fn collapse(r: &mut Rewriter<'_>, source: Value, groups: Reassociation, old: Op) -> Option<Value> {
    verify_groups(r, &groups, source, old.result(r, 0)).ok()?;
    let ty = collapsed_type(r, source.ty_as(r), &groups)
        .ok()
        .filter(|ty| old.result(r, 0).ty(r) == **ty)?;
    Some(CollapseShapeOp::build(source, groups, ty).insert(r).result(r))
}

/// Inserts the expansion that replaces `old`, if it would be valid.
fn expand(
    r: &mut Rewriter<'_>,
    source: Value,
    groups: Reassociation,
    old: Op,
    sizes: impl FnOnce(&mut Rewriter<'_>) -> Vec<Mixed>,
) -> Option<Value> {
    let result = old.result(r, 0);
    verify_groups(r, &groups, result, source).ok()?;
    let ty = expanded_type(r, source.ty_as(r), &groups, result.shape(r))
        .ok()
        .filter(|ty| result.ty(r) == **ty)?;
    let sizes = sizes(r);
    let (numbers, values) = Mixed::split(r, sizes);
    Some(ExpandShapeOp::build(source, groups, numbers, ty).output_shape(values).insert(r).result(r))
}

#[pattern(canonicalize)]
fn collapse_of_expansion(op: CollapseShapeOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let inner = op.source(r).defined_by::<ExpandShapeOp>(r).filter(|it| are_plain(**it, *op, r))?;
    let (source, merged, split) = (inner.source(r), op.reassociation(r), inner.reassociation(r));
    if split.collapsed_rank() > merged.collapsed_rank() {
        return collapse(r, source, split.completed_to(&merged)?, *op);
    }
    if split == merged {
        let ty = op.result(r).ty(r);
        return Some(cast(source, ty, r));
    }
    let parts: Vec<_> = inner.sizes(r).collect();
    let sizes = |r: &mut Rewriter<'_>| {
        merged.groups().map(|group| index_product(&parts[group], r)).collect()
    };
    expand(r, source, merged.completed_to(&split)?, *op, sizes)
}

#[pattern(canonicalize)]
fn expansion_of_collapse(op: ExpandShapeOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let inner =
        op.source(r).defined_by::<CollapseShapeOp>(r).filter(|it| are_plain(**it, *op, r))?;
    let (source, to) = (inner.source(r), op.result(r).shape(r));
    let groups = Reassociation::across(
        (&inner.reassociation(r), source.shape(r)),
        (&op.reassociation(r), to),
    )?;
    match source.shape(r).len().cmp(&to.len()) {
        std::cmp::Ordering::Equal => None,
        std::cmp::Ordering::Greater => collapse(r, source, groups, *op),
        std::cmp::Ordering::Less => expand(r, source, groups, *op, |r| op.sizes(r).collect()),
    }
}

#[pattern(canonicalize)]
fn collapse_of_cast(op: CollapseShapeOp, r: &mut Rewriter<'_>) -> Option<()> {
    let source = sharper_source(op.source(r), r)?;
    let ty = collapsed_type(r, source.ty_as(r), &op.reassociation(r)).ok()?;
    retype_result(r, *op, ty).map(|()| op.set_source(r, source))
}

#[pattern(canonicalize)]
fn expansion_of_cast(op: ExpandShapeOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (source, groups) = (sharper_source(op.source(r), r)?, op.reassociation(r));
    let (numbers, values) = Mixed::split(r, op.sizes(r).map(|size| size.folded(r)));
    groups.verify(numbers.values(r), source.shape(r)).ok()?;
    let ty = expanded_type(r, source.ty_as(r), &groups, numbers.values(r)).ok()?;
    retype_result(r, *op, ty)?;
    op.set_source(r, source);
    op.set_static_output_shape(r, numbers);
    op.set_output_shape(r, &values);
    Some(())
}

#[pattern(canonicalize)]
fn join_transposes(op: TransposeOp, r: &mut Rewriter<'_>) -> Option<()> {
    let inner = op.source(r).defined_by::<TransposeOp>(r)?;
    let (source, both) = (inner.source(r), op.permutation(r).compose(r, inner.permutation(r)));
    op.set_source(r, source);
    op.set_permutation(r, both);
    Some(())
}
