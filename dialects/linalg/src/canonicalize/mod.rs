//! Folders and canonicalization patterns.

mod casts;
mod fill;
mod pack;
mod rearrange;

use isogloss::prelude::*;
use isogloss_tensor as tensor;

pub(crate) use self::casts::{absorb_memref_casts, can_absorb_tensor_casts};
use crate::{BroadcastOp, CopyOp, GenericOp, IndexOp, Structured, StructuredOp, structured_parent};

#[implement]
impl Fold for IndexOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let sizes = structured_parent(**self, f).ok()?.static_loop_sizes(f);
        (sizes.get(self.dim(f) as usize) == Some(&1)).then(|| f.filled(0))?
    }
}

/// No iteration can have an element of an empty buffer.
#[pattern(canonicalize)]
fn erase_on_empty_buffer(op: Dyn<dyn Structured>, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let is_empty = |operand: Value| operand.ty(r).is_memref() && operand.shape(r).contains(&0);
    op.operands(r).any(is_empty).then(Vec::new)
}

#[pattern(canonicalize)]
fn erase_self_copy(op: CopyOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let source = op.operand(r, 0);
    (source == op.operand(r, 1)).then(|| vec![source; op.results(r).len()])
}

/// An op that only passes elements on, each to its own place, gives its operands.
#[pattern(canonicalize, on(GenericOp, BroadcastOp))]
fn erase_identity(op: _, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    forwarded_operands(StructuredOp::of(*op, r)?, r)
}

fn forwarded_operands(op: StructuredOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let body = op.body(r);
    (body.first_op(r) == body.last_op(r)).then_some(())?;
    let maps = op.indexing_maps(r);
    maps.iter().all(|map| *map == maps[0]).then_some(())?;
    let operand_of = |value| Some(op.operand(r, body.arguments(r).position(|it| it == value)?));
    let sources: Vec<_> = op.yielded(r).map(operand_of).collect::<Option<_>>()?;
    if !op.is_on_tensors(r) {
        return op.outputs(r).eq(sources).then(Vec::new);
    }
    let pairs: Vec<_> = sources.into_iter().zip(op.outputs(r)).collect();
    let encoding = |value: Value| Some(value.ty(r).cast::<RankedTensorType>()?.encoding(r));
    let can_stand_in = |&(source, output): &(Value, Value)| {
        encoding(source) == encoding(output)
            && tensor::CastOp::can_cast(source.ty(r), output.ty(r), r)
            && [source, output].iter().all(|it| reaches_every_element(maps[0], it.shape(r), r))
    };
    (!pairs.is_empty() && pairs.iter().all(can_stand_in)).then_some(())?;
    let cast = |(source, output): (Value, Value)| {
        let ty = output.ty(r);
        tensor::cast(source, ty, r)
    };
    Some(pairs.into_iter().map(cast).collect())
}

/// A diagonal, or one row, leaves the other elements as they were.
fn reaches_every_element(map: AffineMapAttr, shape: &[i64], cx: &Context) -> bool {
    let results = map.results(cx);
    results.iter().zip(shape).enumerate().all(|(at, (result, size))| match result.as_dim(cx) {
        Some(_) => !results[..at].contains(result),
        None => *size == 1 && result.as_constant(cx) == Some(0),
    })
}
