//! Chains of reshapes, and reshapes of what could have been made in that shape.

use isogloss::prelude::*;
use isogloss_arith::index_product;

use super::{reshape_result, with_stated};
use crate::ops::*;
use crate::{cast, sharper_source};

#[pattern(canonicalize)]
fn join_reshapes(op: ReshapeOp, r: &mut Rewriter<'_>) -> Option<()> {
    let source = op.source(r).defined_by::<ReshapeOp>(r)?.source(r);
    let count = |it: Value| r.cast::<dyn ShapedType>(it.ty(r))?.element_count(r);
    count(source)
        .zip(count(op.result(r)))
        .is_none_or(|(a, b)| a == b)
        .then(|| op.set_source(r, source))
}

#[pattern(canonicalize)]
fn join_collapses(op: CollapseShapeOp, r: &mut Rewriter<'_>) -> Option<CollapseShapeOp> {
    let inner = op.source(r).defined_by::<CollapseShapeOp>(r)?;
    let groups = inner.reassociation(r).then(&op.reassociation(r));
    Some(CollapseShapeOp::build(inner.source(r), groups, op.result(r).ty(r)).insert(r))
}

#[pattern(canonicalize)]
fn join_expansions(op: ExpandShapeOp, r: &mut Rewriter<'_>) -> Option<()> {
    let inner = op.source(r).defined_by::<ExpandShapeOp>(r)?;
    let (source, groups) = (inner.source(r), op.reassociation(r).then(&inner.reassociation(r)));
    op.set_source(r, source);
    op.set_reassociation(r, groups);
    Some(())
}

#[pattern(canonicalize)]
fn collapse_of_expansion(op: CollapseShapeOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let inner = op.source(r).defined_by::<ExpandShapeOp>(r)?;
    let (source, result, merged, split) =
        (inner.source(r), op.result(r), op.reassociation(r), inner.reassociation(r));
    if split.collapsed_rank() > merged.collapsed_rank() {
        let groups = split.completed_to(&merged)?;
        groups.verify(source.shape(r), result.shape(r)).ok()?;
        return Some(CollapseShapeOp::build(source, groups, result.ty(r)).insert(r).result(r));
    }
    let (groups, ty) = (merged.completed_to(&split)?, result.ty_as::<RankedTensorType>(r));
    groups.verify(result.shape(r), source.shape(r)).ok()?;
    if split == merged {
        return Some(cast(source, ty, r));
    }
    let parts = with_stated(inner.sizes(r), inner.result(r).shape(r));
    let sizes: Vec<_> = merged.groups().map(|group| index_product(&parts[group], r)).collect();
    Some(ExpandShapeOp::of(r, source, groups, &sizes, ty).insert(r).result(r))
}

#[pattern(canonicalize)]
fn expansion_of_collapse(op: ExpandShapeOp, r: &mut Rewriter<'_>) -> Option<Op> {
    let inner = op.source(r).defined_by::<CollapseShapeOp>(r)?;
    let (source, ty) = (inner.source(r), op.result(r).ty_as::<RankedTensorType>(r));
    let (from, to) = (source.shape(r), ty.shape(r));
    let groups =
        Reassociation::across((&inner.reassociation(r), from), (&op.reassociation(r), to))?;
    match from.len().cmp(&to.len()) {
        std::cmp::Ordering::Equal => None,
        std::cmp::Ordering::Greater => Some(*CollapseShapeOp::build(source, groups, ty).insert(r)),
        std::cmp::Ordering::Less => {
            Some(*ExpandShapeOp::of(r, source, groups, &Vec::from_iter(op.sizes(r)), ty).insert(r))
        }
    }
}

#[pattern(canonicalize)]
fn collapse_of_cast(op: CollapseShapeOp, r: &mut Rewriter<'_>) -> Option<()> {
    let source = sharper_source(op.source(r), r)?;
    let shape = op.reassociation(r).collapse(source.shape(r));
    op.set_source(r, source);
    reshape_result(r, *op, shape);
    Some(())
}

/// Where the cast forgot a size, the constants that it is split into become static.
#[pattern(canonicalize)]
fn expansion_of_cast(op: ExpandShapeOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let (source, result, groups) = (op.source(r), op.result(r), op.reassociation(r));
    let known = sharper_source(source, r)?;
    let mut sizes = with_stated(op.sizes(r), result.shape(r));
    for (group, _) in groups.groups().zip(known.shape(r)).filter(|(_, size)| **size != DYNAMIC) {
        let folded = |size: &mut Mixed| {
            *size = size.constant(r).filter(|it| *it >= 0).map_or(*size, Mixed::from)
        };
        sizes[group].iter_mut().for_each(folded);
    }
    let shape: Vec<_> = sizes.iter().map(|size| size.static_size()).collect();
    let is_valid = shape.iter().all(|size| *size >= 0 || *size == DYNAMIC);
    let collapsed = (is_valid && shape != result.shape(r)).then(|| groups.collapse(&shape))?;
    isogloss::shape::merged_shape(&collapsed, known.shape(r))?;
    let (narrow, old) = (reshaped_type(r, source, &collapsed), result.ty(r));
    let source = cast(source, narrow, r);
    let expanded = ExpandShapeOp::of(r, source, groups, &sizes, reshaped_type(r, result, &shape));
    let expanded = expanded.insert(r).result(r);
    Some(cast(expanded, old, r))
}

#[pattern(canonicalize, on(CollapseShapeOp, ExpandShapeOp))]
fn reshape_of_listed_elements(op: _, r: &mut Rewriter<'_>) -> Option<Op> {
    let (source, ty) = (op.source(r), op.result(r).ty(r));
    let count = |ty: Type| r.cast::<dyn ShapedType>(ty)?.element_count(r);
    (count(source.ty(r))? == count(ty)?).then_some(())?;
    if let Some(splat) = source.defined_by::<SplatOp>(r) {
        return Some(*SplatOp::build(splat.input(r), ty).insert(r));
    }
    let elements = source.defined_by::<FromElementsOp>(r)?.elements(r);
    Some(*FromElementsOp::build(ty).elements(elements).insert(r))
}
