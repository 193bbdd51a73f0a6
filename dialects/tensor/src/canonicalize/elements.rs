//! `tensor.extract` of what need not be made whole.

use isogloss::prelude::*;
use isogloss_arith::IndexCastOp;

use crate::ops::yielded;
use crate::{CastOp, ExtractOp, GenerateOp};

#[pattern(canonicalize)]
fn extract_of_cast(op: ExtractOp, r: &mut Rewriter<'_>) -> Option<()> {
    let source = op.source(r).defined_by::<CastOp>(r)?.source(r);
    source.ty(r).is::<RankedTensorType>().then(|| op.set_source(r, source))
}

#[pattern(canonicalize)]
fn extract_of_index_cast(op: ExtractOp, r: &mut Rewriter<'_>) -> Option<IndexCastOp> {
    let source = op.source(r).defined_by::<IndexCastOp>(r)?.operand(r, 0);
    source.ty(r).is::<RankedTensorType>().then(|| {
        let element = ExtractOp::build(source).indices(op.indices(r)).insert(r).result(r);
        IndexCastOp::build(element, op.result(r).ty(r)).insert(r)
    })
}

/// Runs the body for the one element. If it read memory, that could have changed since.
#[pattern(canonicalize)]
fn extract_of_generate(op: ExtractOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let generate = op.source(r).defined_by::<GenerateOp>(r)?;
    generate
        .memory_effects(r)
        .filter(|effects| effects.is_empty() && !generate.contains(r, *op))?;
    let (body, mut mapping) = (generate.body(r), Mapping::new());
    body.arguments(r).zip(op.indices(r)).for_each(|(old, new)| mapping.map_value(old, new));
    let (element, mut ops) = (yielded(r, body)?, body.ops(r).collect::<Vec<_>>());
    ops.pop();
    for inner in ops {
        r.clone_op(inner, &mut mapping);
    }
    Some(mapping.value(element))
}
