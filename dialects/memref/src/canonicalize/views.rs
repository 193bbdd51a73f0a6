//! Constants and casts that views absorb.

use isogloss::prelude::*;

use super::metadata::stated_layout;
use super::retype_result;
use crate::layouts::view_of;
use crate::ops::*;
use crate::{cast, ranked_source, sharper_source, subview_type};

/// Of the sizes of 1 that have one stride, MLIR takes the first to be those that are left out. It
/// refuses a subview whose strides only fit otherwise.
fn mlir_sees_reduction(cx: &Context, full: MemRefType, reduced: MemRefType) -> Option<bool> {
    let (all, wanted) = (full.strides(cx)?.strides, reduced.strides(cx)?.strides);
    let count = |list: &[i64], stride| list.iter().filter(|it| **it == stride).count();
    let mut kept = Vec::new();
    for (dim, stride) in all.iter().copied().enumerate() {
        let is_spare = count(&kept, stride) + count(&all[dim..], stride) > count(&wanted, stride);
        kept.extend((full.shape(cx)[dim] != 1 || !is_spare).then_some(stride));
    }
    Some(kept == wanted)
}

/// Makes `op` a view of `slice` of `source`, without the dimensions that it leaves out now.
fn update(op: SubviewOp, r: &mut Rewriter<'_>, source: Value, slice: &Slice) -> Option<()> {
    slice.dim_out_of_bounds(source.shape(r)).is_none().then_some(())?;
    let dropped = op.dropped_dims(r);
    let [full, ty] =
        [&[], &dropped[..]].map(|dropped| subview_type(r, source.ty_as(r), slice, dropped).ok());
    let ty =
        ty.filter(|ty| full.and_then(|full| mlir_sees_reduction(r, full, *ty)) == Some(true))?;
    retype_result(r, *op, ty)?;
    op.set_source(r, source);
    op.set_slice(r, slice);
    Some(())
}

#[pattern(canonicalize)]
fn absorb_constants_into_subview(op: SubviewOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (source, slice) = (op.source(r), op.slice(r));
    let folded = Some(slice.folded(r)).filter(|folded| *folded != slice)?;
    update(op, r, source, &folded)
}

#[pattern(canonicalize)]
fn subview_of_cast(op: SubviewOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (source, slice) = (sharper_source(op.source(r), r)?, op.slice(r));
    update(op, r, source, &slice)
}

#[pattern(canonicalize)]
fn subview_of_everything(op: SubviewOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let (source, result) = (op.source(r), op.result(r));
    let (shape, ty) = (result.shape(r), result.ty(r));
    let is_all = shape == source.shape(r) && !shape.contains(&DYNAMIC) && op.slice(r).is_leading(r);
    (is_all && CastOp::can_cast(source.ty(r), ty, r)).then(|| cast(source, ty, r))
}

#[pattern(canonicalize)]
fn view_of_cast_allocation(op: ViewOp, r: &mut Rewriter<'_>) -> Option<()> {
    let source = ranked_source(op.source(r), r)?;
    let is_plain = crate::layouts::has_identity_layout(r, source.ty_as(r));
    source.defined_by::<AllocOp>(r).filter(|_| is_plain).map(|_| op.set_source(r, source))
}

/// A reinterpretation needs only the memory, which these views share with their sources.
#[pattern(canonicalize)]
fn reinterpret_source(op: ReinterpretCastOp, r: &mut Rewriter<'_>) -> Option<()> {
    let view = op.source(r).defining_op(r)?;
    let starts_at_zero =
        |it: SubviewOp| it.slice(r).offsets.iter().all(|at| at.constant(r) == Some(0));
    let is_skipped = view.is::<ReinterpretCastOp>(r)
        || view.is::<CastOp>(r)
        || view.cast(r).is_some_and(starts_at_zero);
    let source = is_skipped.then(|| view.operand(r, 0))?;
    op.set_source(r, source);
    Some(())
}

/// Each of `given`, as a constant if it is one or `stated` has one.
fn known_layout(ir: &Ir, given: impl Iterator<Item = Mixed>, stated: Vec<i64>) -> Vec<Mixed> {
    let pick = |(given, stated): (Mixed, i64)| {
        if stated == DYNAMIC { given.folded(ir) } else { stated.into() }
    };
    given.zip(stated).map(pick).collect()
}

fn given_layout(op: ReinterpretCastOp, ir: &Ir) -> Vec<Mixed> {
    op.layout_lists(ir).into_iter().flatten().map(|item| item.folded(ir)).collect()
}

/// Putting a buffer together from its own parts gives it back.
#[pattern(canonicalize)]
fn reinterpret_as_before(op: ReinterpretCastOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let (source, ty) = (op.source(r), op.result(r).ty(r));
    let (original, layout) = match source.defined_by::<ExtractStridedMetadataOp>(r) {
        Some(parts) => {
            let given = parts.results(r).skip(1).map(Mixed::from);
            (parts.source(r), known_layout(r, given, stated_layout(parts.source(r), r)?))
        }
        None if source.ty(r) == ty => {
            (source, stated_layout(source, r)?.into_iter().map(Mixed::from).collect())
        }
        None => return None,
    };
    let is_same = layout == given_layout(op, r) && CastOp::can_cast(original.ty(r), ty, r);
    is_same.then(|| cast(original, ty, r))
}

#[pattern(canonicalize)]
fn reinterpret_whole_buffer(op: ReinterpretCastOp, r: &mut Rewriter<'_>) -> Option<()> {
    let source = op.source(r).defined_by::<ExtractStridedMetadataOp>(r)?.source(r);
    op.set_source(r, source);
    Some(())
}

#[pattern(canonicalize)]
fn absorb_constant_layout(op: ReinterpretCastOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let [offsets, sizes, strides] = op.layout_lists(r).map(Iterator::collect);
    let (source, old, given) =
        (op.source(r), op.result(r).ty(r), Slice { offsets, sizes, strides });
    let layout = Some(given.folded(r)).filter(|folded| *folded != given)?;
    let strides = layout.strides.iter().map(|stride| stride.static_size()).collect();
    let strides = Strides { offset: layout.offsets[0].static_size(), strides };
    let ty = view_of(r, old.cast()?, &layout.shape(), Some(strides)).ok()?;
    let view = ReinterpretCastOp::of(r, source, &layout, ty).insert(r).result(r);
    Some(cast(view, old, r))
}
