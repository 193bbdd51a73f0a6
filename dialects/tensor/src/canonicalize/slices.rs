//! Constants and casts that slices absorb. A slice keeps the dimensions that it leaves out.

use isogloss::prelude::*;

use super::sharpened_op;
use crate::ops::*;
use crate::{cast, sharper_source};

/// The slice with its constants static, if that changes it and leaves it in bounds.
fn folded_slice(op: &dyn SliceLike, ir: &Ir) -> Option<Slice> {
    let slice = op.slice(ir);
    let folded = Some(slice.folded(ir)).filter(|folded| *folded != slice)?;
    folded.dim_out_of_bounds(op.whole(ir).shape(ir)).is_none().then_some(folded)
}

/// The slice, with the sizes that a type of its part states, if it then fits in `whole`.
fn slice_for(op: &dyn SliceLike, ir: &Ir, part: &[i64], whole: Value) -> Option<Slice> {
    let mut slice = op.slice(ir);
    let kept = slice.sizes.iter_mut().zip(op.dropped_dims(ir)).filter(|(_, dropped)| !dropped);
    for ((size, _), stated) in kept.zip(part).filter(|(_, stated)| **stated != DYNAMIC) {
        *size = Mixed::Constant(*stated);
    }
    slice.dim_out_of_bounds(whole.shape(ir)).is_none().then_some(slice)
}

fn part_type(op: &dyn SliceLike, ir: &Ir, slice: &Slice) -> RankedTensorType {
    let kept = slice.shape().into_iter().zip(op.dropped_dims(ir)).filter(|(_, dropped)| !dropped);
    reshaped_type(ir, op.part(ir), &kept.map(|(size, _)| size).collect::<Vec<_>>())
}

#[pattern(canonicalize)]
fn absorb_constants_into_extraction(op: ExtractSliceOp, r: &mut Rewriter<'_>) -> Option<()> {
    let slice = folded_slice(&op, r)?;
    let ty = part_type(&op, r, &slice);
    op.set_slice(r, &slice);
    super::reshape_result(r, *op, ty.shape(r).to_vec());
    Some(())
}

#[pattern(canonicalize)]
fn extraction_of_cast(op: ExtractSliceOp, r: &mut Rewriter<'_>) -> Option<()> {
    let source = sharper_source(op.source(r), r)?;
    slice_for(&op, r, &[], source).map(|_| op.set_source(r, source))
}

#[pattern(canonicalize)]
fn cast_of_extraction(op: CastOp, r: &mut Rewriter<'_>) -> Option<ExtractSliceOp> {
    let (extract, result) = (sharpened_op::<ExtractSliceOp>(op, r)?, op.result(r));
    let slice = slice_for(&extract, r, result.shape(r), extract.source(r))?;
    Some(ExtractSliceOp::of(r, extract.source(r), &slice, result.ty_as(r)).insert(r))
}

/// The second insertion covers the first.
#[pattern(canonicalize)]
fn skip_overwritten_insertion(op: InsertSliceOp, r: &mut Rewriter<'_>) -> Option<()> {
    let earlier = op.dest(r).defined_by::<InsertSliceOp>(r)?;
    let dest = earlier.dest(r);
    (earlier.slice(r) == op.slice(r)).then(|| op.set_dest(r, dest))
}

#[pattern(canonicalize, on(InsertSliceOp, ParallelInsertSliceOp))]
fn absorb_constants_into_insertion(op: _, r: &mut Rewriter<'_>) -> Option<()> {
    let slice = folded_slice(&op, r)?;
    let (source, ty) = (op.source(r), part_type(&op, r, &slice));
    if let Some(updates) = op.parent(r).filter(|_| op.is::<ParallelInsertSliceOp>(r)) {
        r.set_point(InsertPoint::Before(updates));
    }
    let source = cast(source, ty, r);
    op.set_source(r, source);
    op.set_slice(r, &slice);
    Some(())
}

#[pattern(canonicalize, on(InsertSliceOp, ParallelInsertSliceOp))]
fn insertion_of_cast(op: _, r: &mut Rewriter<'_>) -> Option<()> {
    let old = [op.source(r), op.dest(r)];
    let [source, dest] = old.map(|tensor| sharper_source(tensor, r).unwrap_or(tensor));
    let slice = slice_for(&op, r, source.shape(r), dest).filter(|_| [source, dest] != old)?;
    op.set_source(r, source);
    op.set_dest(r, dest);
    op.set_slice(r, &slice);
    if op.is::<InsertSliceOp>(r) {
        super::reshape_result(r, *op, dest.shape(r).to_vec());
    }
    Some(())
}
