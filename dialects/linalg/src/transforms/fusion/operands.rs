//! Freeing a `linalg.generic` of operands and results that it does not need.

use isogloss::prelude::*;
use isogloss_arith::Arith;
use isogloss_tensor::{CastOp, EmptyOp};

use crate::transforms::from_elementwise::empty_like;
use crate::transforms::parts::{Parts, structured};
use crate::{FillOp, GenericOp};

/// An input whose elements are all one constant, or all one value, is that in the body.
#[pattern]
pub(super) fn inline_uniform_input(op: GenericOp, r: &mut Rewriter<'_>) -> Option<()> {
    let body = structured(op, r).body(r);
    let pairs: Vec<_> = op.inputs(r).zip(body.arguments(r)).filter(|it| it.1.is_used(r)).collect();
    pairs.into_iter().find_map(|(input, element)| {
        let ty = element.ty(r);
        let uniform = match input.defined_by::<FillOp>(r) {
            Some(fill) => Some(fill.operand(r, 0)).filter(|value| value.ty(r) == ty)?,
            None => {
                let constant = input.constant(r)?;
                let splat = constant.cast::<DenseElementsAttr>().filter(|it| it.is_splat(r));
                let scalar = splat.and_then(|splat| splat.element(r, 0)).unwrap_or(constant);
                Arith.make_constant(scalar, ty, r)?
            }
        };
        element.replace_uses(r, uniform);
        Some(())
    })
}

/// An output that is wholly overwritten gives only its sizes, so its producer may be left unused.
#[pattern]
pub(super) fn detach_unread_output(op: GenericOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (view, parts) = (structured(op, r), Parts::of(op, r));
    let (at, output) = (parts.inputs.len()..).zip(parts.outputs).find(|(at, output)| {
        let is_dense = output
            .value
            .ty(r)
            .cast::<RankedTensorType>()
            .is_some_and(|ty| ty.encoding(r).is_none());
        is_dense
            && !view.reads(r, *at)
            && output.map.as_permutation(r).is_some()
            && !is_empty(output.value, r)
    })?;
    let empty = empty_like(output.value.ty(r), output.value, r);
    op.set_operand(r, at, empty);
    Some(())
}

/// Canonicalization may put casts after an empty tensor, which the op cannot always absorb.
fn is_empty(tensor: Value, ir: &Ir) -> bool {
    let source = |value: &Value| Some(value.defined_by::<CastOp>(ir)?.source(ir));
    std::iter::successors(Some(tensor), source).any(|it| it.defined_by::<EmptyOp>(ir).is_some())
}

/// An input that is unused, or that repeats another, goes, unless only it gives a loop's size.
#[pattern]
pub(super) fn drop_needless_input(op: GenericOp, r: &mut Rewriter<'_>) -> Option<GenericOp> {
    let body = structured(op, r).body(r);
    let (at, twin, parts) = (0..op.inputs(r).len()).rev().find_map(|at| {
        let mut parts = Parts::of(op, r);
        let input = parts.inputs.remove(at);
        let twin = parts.inputs[..at].iter().position(|other| *other == input);
        let is_needless = twin.is_some() || !body.argument(r, at).is_used(r);
        (is_needless && parts.sizes_every_loop(r)).then_some((at, twin, parts))
    })?;
    if let Some(twin) = twin.map(|twin| body.argument(r, twin)) {
        body.argument(r, at).replace_uses(r, twin);
    }
    body.erase_argument(r, at);
    Some(parts.build(op, r))
}

#[pattern]
pub(super) fn drop_unused_result(op: GenericOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (view, inputs) = (structured(op, r), op.inputs(r).len());
    (view.is_on_tensors(r) && op.results(r).len() > 1).then_some(())?;
    let (index, parts) = (0..op.results(r).len()).find_map(|index| {
        let mut parts = Parts::of(op, r);
        parts.outputs.remove(index);
        let is_unused = !op.result(r, index).is_used(r) && !view.reads(r, inputs + index);
        (is_unused && parts.sizes_every_loop(r)).then_some((index, parts))
    })?;
    view.terminator(r).erase_operands(r, index..index + 1);
    view.body(r).erase_argument(r, inputs + index);
    let mut results = parts.build(op, r).results(r).to_vec();
    results.insert(index, op.operand(r, inputs + index));
    r.replace(op, results);
    Some(())
}
