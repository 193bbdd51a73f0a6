//! Giving structured ops the sizes that casts and other operands know.

use isogloss::prelude::*;
use isogloss_memref as memref;
use isogloss_tensor as tensor;

use crate::{SoftmaxOp, Structured, StructuredOp, loop_shape, verify_indexing};

/// The size of each loop with operands of these types, unless the op could not have those.
fn loop_sizes(op: StructuredOp, types: &[Type], ir: &Ir) -> Option<Vec<i64>> {
    verify_indexing(types, &op.indexing_maps(ir), op.loop_count(ir), ir).ok()?;
    let size = |sources: &Vec<(usize, usize)>| {
        let sizes = sources.iter().map(|&(operand, dim)| loop_shape(types[operand], ir)[dim]);
        let mut known = sizes.filter(|size| *size != DYNAMIC);
        let first = known.next().unwrap_or(DYNAMIC);
        known.all(|other| other == first).then_some(first)
    };
    op.loop_sources(ir).iter().map(size).collect()
}

/// The types of its operands, or of what `source` finds behind them.
fn source_types(op: Op, source: fn(Value, &Ir) -> Option<Value>, ir: &Ir) -> Vec<Type> {
    op.operands(ir).map(|operand| source(operand, ir).unwrap_or(operand).ty(ir)).collect()
}

pub(crate) fn can_absorb_tensor_casts(op: Dyn<dyn Structured>, ir: &Ir) -> bool {
    op.allows_mixed_sizes()
        && loop_sizes(op.into(), &source_types(*op, tensor::sharper_source, ir), ir).is_some()
}

#[pattern(canonicalize)]
pub(crate) fn absorb_memref_casts(op: Dyn<dyn Structured>, r: &mut Rewriter<'_>) -> Option<()> {
    let has_cast = op.operands(r).any(|operand| memref::ranked_source(operand, r).is_some());
    (has_cast && op.allows_mixed_sizes()).then_some(())?;
    loop_sizes(op.into(), &source_types(*op, memref::ranked_source, r), r)?;
    memref::absorb_casts(*op, 0, r)
}

#[pattern(canonicalize)]
fn absorb_softmax_memref_casts(op: SoftmaxOp, r: &mut Rewriter<'_>) -> Option<()> {
    let types = source_types(*op, memref::ranked_source, r);
    have_compatible_shapes([types[0], types[1]], r).then(|| memref::absorb_casts(*op, 0, r))?
}

/// The types of its operands, with every size that `known`, which are sharper, state for a loop.
fn sharpest_types(op: StructuredOp, known: &[Type], ir: &Ir) -> Option<Vec<Type>> {
    let sizes = loop_sizes(op, known, ir)?;
    let sharpen = |(ty, map): (Type, AffineMapAttr)| {
        let Some(tensor) = ty.cast::<RankedTensorType>() else { return Some(ty) };
        let shape: Vec<_> = map.as_projection(ir)?.into_iter().map(|at| sizes[at]).collect();
        let sharper =
            RankedTensorType::try_get(ir, &shape, tensor.element(ir), tensor.encoding(ir));
        sharper.ok().map(Type::from)
    };
    op.operands(ir).types().zip(op.indexing_maps(ir)).map(sharpen).collect()
}

/// Casts the operands to these types, and any result that changes back to its own.
fn retype(op: StructuredOp, types: &[Type], r: &mut Rewriter<'_>) {
    r.begin_at(*op);
    for (at, ty) in types.iter().enumerate() {
        let operand = op.operand(r, at);
        let sharper = tensor::cast(operand, *ty, r);
        op.set_operand(r, at, sharper);
    }
    r.set_point(InsertPoint::After(*op));
    for (result, ty) in op.results(r).to_vec().into_iter().zip(&types[op.inputs(r).len()..]) {
        tensor::retype(result, *ty, r);
    }
}

/// A size that one operand states holds for all that the same loop runs over.
#[pattern(canonicalize)]
fn share_static_sizes(op: Dyn<dyn Structured>, r: &mut Rewriter<'_>) -> Option<()> {
    let op = StructuredOp::from(op);
    let is_dynamic = op.operands(r).any(|operand| operand.shape(r).contains(&DYNAMIC));
    (is_dynamic && op.is_on_tensors(r)).then_some(())?;
    let types = sharpest_types(op, &source_types(*op, tensor::sharper_source, r), r)?;
    op.operands(r).types().ne(types.iter().copied()).then(|| retype(op, &types, r))
}

/// A cast that states more sizes of a result moves to the output. In another block it might not run,
/// and so proves nothing.
#[pattern(canonicalize)]
fn absorb_result_cast(cast: tensor::CastOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let (result, ty) = (cast.source(r), cast.result(r).ty(r));
    let producer = r.cast::<dyn Structured>(result.defining_op(r)?)?;
    let op = StructuredOp::from(producer);
    (op.block(r) == cast.block(r) && tensor::is_as_sharp(ty, result.ty(r), r)).then_some(())?;
    let mut types: Vec<_> = op.operands(r).types().collect();
    types[op.inputs(r).len() + op.results(r).position(|it| it == result)?] = ty;
    loop_sizes(op, &types, r)?;
    let shared = match producer.allows_mixed_sizes() {
        true => types.clone(),
        false => sharpest_types(op, &types, r)?,
    };
    retype(op, &types, r);
    retype(op, &shared, r);
    r.begin_at(*cast);
    Some(tensor::cast(result, ty, r))
}
