//! Ops that make a tensor.

use isogloss::prelude::*;
use isogloss::shape::{fold_dynamic_sizes, knows_sizes_of, merged_shape};

use super::{reshape_result, sharpened_op, with_stated};
use crate::cast;
use crate::ops::*;

#[pattern(canonicalize, on(EmptyOp, GenerateOp))]
fn absorb_constant_sizes(op: _, r: &mut Rewriter<'_>) -> Option<()> {
    let (shape, values) = fold_dynamic_sizes(op.result(r), op.dynamic_sizes(r), r)?;
    op.set_dynamic_sizes(r, &values);
    reshape_result(r, *op, shape);
    Some(())
}

#[pattern(canonicalize)]
fn cast_of_empty(op: CastOp, r: &mut Rewriter<'_>) -> Option<EmptyOp> {
    let (empty, result) = (sharpened_op::<EmptyOp>(op, r)?, op.result(r));
    let sizes = MixedList::new(empty.result(r).shape(r), empty.dynamic_sizes(r));
    let values = with_stated(sizes, result.shape(r)).into_iter().filter_map(Mixed::as_value);
    Some(EmptyOp::build(result.ty(r)).dynamic_sizes(values).insert(r))
}

#[pattern(canonicalize)]
fn concat_of_one(op: ConcatOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let (input, ty) = (op.operand(r, 0), op.result(r).ty(r));
    (op.inputs(r).len() == 1).then(|| cast(input, ty, r))
}

/// What one input or the result says of a dimension that is not joined holds for all inputs.
#[pattern(canonicalize)]
fn sharpen_concat_inputs(op: ConcatOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (mut shape, along, mut outcome) = (op.inferred_shape(r), op.dim(r) as usize, None);
    for (position, input) in op.inputs(r).to_vec().into_iter().enumerate() {
        shape[along] = input.shape(r)[along];
        if !knows_sizes_of(input.shape(r), &shape) {
            let ty = reshaped_type(r, input, &shape);
            let sharper = cast(input, ty, r);
            op.set_operand(r, position, sharper);
            outcome = Some(());
        }
    }
    outcome
}

#[pattern(canonicalize)]
fn sharpen_concat(op: ConcatOp, r: &mut Rewriter<'_>) -> Option<()> {
    let stated = op.result(r).shape(r);
    let shape = merged_shape(&op.inferred_shape(r), stated).filter(|shape| shape != stated)?;
    reshape_result(r, *op, shape);
    Some(())
}
