//! `tensor.pad`

use isogloss::prelude::*;
use isogloss::shape::merged_shape;
use isogloss_affine::sum;

use super::reshape_result;
use crate::ops::padded_shape;
use crate::{CastOp, PadOp, cast, is_as_sharp, sharper_source};

fn padding(op: PadOp, ir: &Ir) -> [Vec<Mixed>; 2] {
    op.padding(ir).map(Iterator::collect)
}

/// The shape of `op` with this source and padding, unless that is impossible.
fn shape_with(op: PadOp, ir: &Ir, source: Value, padding: &[Vec<Mixed>; 2]) -> Option<Vec<i64>> {
    let [low, high] =
        padding.each_ref().map(|list| Vec::from_iter(list.iter().map(|it| it.static_size())));
    let shape =
        merged_shape(&padded_shape(source.shape(ir), &low, &high), op.result(ir).shape(ir))?;
    shape.iter().all(|size| *size >= 0 || *size == DYNAMIC).then_some(shape)
}

fn update(op: PadOp, r: &mut Rewriter<'_>, source: Value, padding: [Vec<Mixed>; 2]) -> Option<()> {
    let shape = shape_with(op, r, source, &padding)?;
    let [low, high] = padding.map(|list| Mixed::split(r, list));
    op.set_source(r, source);
    op.set_static_low(r, low.0);
    op.set_low(r, &low.1);
    op.set_static_high(r, high.0);
    op.set_high(r, &high.1);
    reshape_result(r, *op, shape);
    Some(())
}

#[pattern(canonicalize)]
fn drop_zero_padding(op: PadOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let is_zero = op.padding(r).into_iter().flatten().all(|amount| amount.constant(r) == Some(0));
    let (source, ty) = (op.source(r), op.result(r).ty(r));
    (is_zero && !op.nofold(r) && CastOp::can_cast(source.ty(r), ty, r)).then(|| cast(source, ty, r))
}

#[pattern(canonicalize)]
fn pad_of_cast(op: PadOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (source, padding) = (sharper_source(op.source(r), r)?, padding(op, r));
    update(op, r, source, padding)
}

#[pattern(canonicalize)]
fn cast_of_pad(op: PadOp, r: &mut Rewriter<'_>) -> Option<()> {
    let result = op.result(r);
    let cast = result.users(r).next().filter(|_| result.has_one_use(r))?.cast::<CastOp>(r)?;
    let ty = cast.result(r).ty(r);
    is_as_sharp(ty, result.ty(r), r).then(|| {
        result.set_type(r, ty);
        r.replace(cast, result);
    })
}

/// Constants become static only where that settles a size.
#[pattern(canonicalize)]
fn absorb_constant_padding(op: PadOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (source, folded) =
        (op.source(r), op.padding(r).map(|list| list.map(|it| it.folded(r)).collect()));
    shape_with(op, r, source, &folded).filter(|shape| shape != op.result(r).shape(r))?;
    update(op, r, source, folded)
}

#[pattern(canonicalize)]
fn join_pads(op: PadOp, r: &mut Rewriter<'_>) -> Option<()> {
    let inner = op.source(r).defined_by::<PadOp>(r).filter(|it| !it.nofold(r) && !op.nofold(r))?;
    // What a negative amount cut off does not come back.
    let cuts =
        inner.padding(r).into_iter().flatten().any(|it| it.constant(r).is_some_and(|it| it < 0));
    (op.uniform_value(r)? == inner.uniform_value(r)? && !cuts).then_some(())?;
    let (source, mut total, added) = (inner.source(r), padding(op, r), padding(inner, r));
    let fold = |lists: &[Vec<Mixed>; 2]| {
        lists.clone().map(|it| it.iter().map(|it| it.folded(r)).collect())
    };
    let middle = shape_with(inner, r, source, &fold(&added))?;
    let [low, high] = fold(&total).map(|it| Vec::from_iter(it.iter().map(|it| it.static_size())));
    merged_shape(&padded_shape(&middle, &low, &high), op.result(r).shape(r))?;
    for side in [1, 0] {
        for (amount, more) in total[side].iter_mut().zip(&added[side]) {
            *amount = sum(&[*amount, *more], r);
        }
    }
    update(op, r, source, total)
}
