//! Questions that are put to the other side of a seam, and round trips across one.

use isogloss::prelude::*;
use isogloss::shape::{fold_dynamic_sizes, knows_sizes_of};
use isogloss_arith::index_value;
use isogloss_memref as memref;
use isogloss_tensor as tensor;

use crate::{AllocTensorOp, ToBufferOp, ToTensorOp};

#[pattern(canonicalize)]
fn absorb_constant_sizes(op: AllocTensorOp, r: &mut Rewriter<'_>) -> Option<()> {
    let result = op.result(r);
    let (shape, values) = fold_dynamic_sizes(result, op.dynamic_sizes(r), r)?;
    let ty = r
        .cast::<dyn ShapedType>(result.ty(r))?
        .rebuilt(r, Some(&shape), result.ty(r).element_or_self(r))
        .ok()?;
    op.set_dynamic_sizes(r, &values);
    r.set_point(InsertPoint::After(*op));
    tensor::retype(result, ty, r);
    Some(())
}

#[pattern(canonicalize)]
fn dim_of_allocation(op: tensor::DimOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let (source, dim) =
        (op.source(r).defined_by::<AllocTensorOp>(r)?.result(r), op.known_dimension(r)?);
    let size = source.reified_size(dim, r)?;
    Some(index_value(size, r))
}

#[pattern(canonicalize)]
fn dim_of_tensor(op: tensor::DimOp, r: &mut Rewriter<'_>) -> Option<memref::DimOp> {
    let buffer = op.source(r).defined_by::<ToTensorOp>(r)?.buffer(r);
    (buffer.ty(r).ranked_shape(r) != Some(&[]))
        .then(|| memref::DimOp::build(buffer, op.index(r)).insert(r))
}

#[pattern(canonicalize)]
fn dim_of_buffer(op: memref::DimOp, r: &mut Rewriter<'_>) -> Option<tensor::DimOp> {
    let source = op.source(r).defined_by::<ToBufferOp>(r)?.tensor(r);
    (source.ty(r).ranked_shape(r) != Some(&[]))
        .then(|| tensor::DimOp::build(source, op.index(r)).insert(r))
}

/// Whether nothing can write to `buffer`: it is only read, by ops that give no other buffer.
fn is_only_read(buffer: Value, ir: &Ir) -> bool {
    buffer.users(ir).all(|user| {
        let is_harmless = |effect: &Effect| {
            effect.kind == EffectKind::Read || effect.value.is_some_and(|it| it != buffer)
        };
        let is_stored =
            user.cast::<memref::StoreOp>(ir).is_some_and(|store| store.value(ir) == buffer);
        let escapes = is_stored
            || user.has_trait::<Terminator>(ir)
            || user.results(ir).types().any(Type::is_memref);
        !escapes && user.memory_effects(ir).is_some_and(|effects| effects.iter().all(is_harmless))
    })
}

#[pattern(canonicalize)]
fn load_from_tensor(op: memref::LoadOp, r: &mut Rewriter<'_>) -> Option<tensor::ExtractOp> {
    let seam = op.memref(r).defined_by::<ToBufferOp>(r)?;
    let is_unchanged = seam.read_only(r) || is_only_read(seam.buffer(r), r);
    (is_unchanged && seam.tensor(r).ty(r).is::<RankedTensorType>())
        .then(|| tensor::ExtractOp::build(seam.tensor(r)).indices(op.indices(r)).insert(r))
}

#[pattern(canonicalize)]
fn buffer_of_cast(op: ToBufferOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (source, buffer) = (op.tensor(r).defined_by::<tensor::CastOp>(r)?.source(r), op.buffer(r));
    let (shape, old) = (source.ty(r).ranked_shape(r)?, buffer.ty(r));
    let ty = r.cast::<dyn ShapedType>(old)?.rebuilt(r, Some(shape), old.element_or_self(r)).ok()?;
    op.set_tensor(r, source);
    r.set_point(InsertPoint::After(*op));
    memref::retype(buffer, ty, r);
    Some(())
}

/// Where a cast could fail at run time, the elements are copied into a buffer of the right layout.
#[pattern(canonicalize)]
fn buffer_of_buffer(op: ToBufferOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let (source, ty) = (op.tensor(r).defined_by::<ToTensorOp>(r)?.buffer(r), op.buffer(r).ty(r));
    let numbers = |ty: Type| {
        ty.cast::<MemRefType>()?.strides(r).map(|it| [it.strides, vec![it.offset]].concat())
    };
    let keeps_layout =
        numbers(source.ty(r)).zip(numbers(ty)).is_some_and(|(from, to)| knows_sizes_of(&from, &to));
    if memref::CastOp::can_cast(source.ty(r), ty, r)
        && (keeps_layout || ty.is::<UnrankedMemRefType>())
    {
        return Some(memref::cast(source, ty, r));
    }
    let target = ty.cast::<MemRefType>().filter(|_| source.ty(r).is::<MemRefType>())?;
    (target.layout(r).is_none() || !numbers(ty)?.contains(&DYNAMIC)).then_some(())?;
    let sizes = memref::sizes(source, r).into_iter().filter_map(Mixed::as_value);
    let copy = memref::AllocOp::build(target).dynamic_sizes(sizes).insert(r).memref(r);
    memref::CopyOp::build(source, copy).insert(r);
    Some(copy)
}
