//! Filling partial tiles up to the full size, so that their op has static shapes.

use isogloss::affine::AffineExpr;
use isogloss::prelude::*;
use isogloss_arith as arith;
use isogloss_tensor::{self as tensor, ExtractSliceOp, PadOp};

use crate::{IteratorType, StructuredOp};

/// Pads each loop of `op` that has a dynamic size, which is at most that in `sizes`, if that is safe.
///
/// More steps of a parallel loop compute elements that are thrown away, so the body must take any
/// value. More steps of a reduction must change nothing.
pub(super) fn pad(op: StructuredOp, sizes: &[u32], r: &mut Rewriter<'_>) -> Option<Op> {
    let loops: Vec<_> =
        op.indexing_maps(r).iter().map(|map| map.as_projection(r)).collect::<Option<_>>()?;
    let takes_any_value = op
        .body(r)
        .ops(r)
        .all(|op| op.has_trait::<Pure>(r) && op.is_speculatable(r) && !reads_by_index(op, r));
    let is_paddable = |ty: Type| {
        ty.is_scalar()
            || ty.cast::<RankedTensorType>().is_some_and(|ty| {
                ty.encoding(r).is_none() && zero(ty.element(r), false, r).is_some()
            })
    };
    (takes_any_value && op.operands(r).types().all(is_paddable)).then_some(())?;
    let (kinds, known, inputs) =
        (op.iterator_types(r), op.static_loop_sizes(r), op.inputs(r).len());
    let is_safe = |at: usize| match kinds[at] {
        IteratorType::Parallel => loops[inputs..].iter().all(|it| it.contains(&at)),
        _ => sums_products(op, r).is_some() && loops[..inputs].iter().all(|it| it.contains(&at)),
    };
    let full: Vec<_> = (0..kinds.len())
        .map(|at| {
            Some(i64::from(sizes[at]))
                .filter(|size| *size > 0 && known[at] == DYNAMIC && is_safe(at))
        })
        .collect();
    full.iter().any(Option::is_some).then_some(())?;

    let mut operands = op.operands(r).to_vec();
    for (at, (operand, loops)) in operands.iter_mut().zip(loops).enumerate() {
        let sizes: Vec<_> = loops.iter().map(|at| full[*at]).collect();
        if sizes.iter().any(Option::is_some) {
            // -0.0 * 0.0 is -0.0, the one number whose addition changes no other.
            *operand =
                padded(*operand, &sizes, zero(operand.ty(r).element_or_self(r), at == 0, r)?, r);
        }
    }
    let whole = op.on_operands(&operands, r);
    let pairs: Vec<_> = whole.results(r).zip(op.outputs(r)).collect();
    let cut = |(result, output): (Value, Value)| {
        let (slice, ty) = (Slice::leading(tensor::sizes(output, r)), output.ty_as(r));
        ExtractSliceOp::of(r, result, &slice, ty).insert(r).result(r)
    };
    let results: Vec<_> = pairs.into_iter().map(cut).collect();
    r.replace(op, results);
    Some(*whole)
}

/// Such an op is pure only while its subscripts are in bounds.
fn reads_by_index(op: Op, ir: &Ir) -> bool {
    op.operands(ir).types().any(|ty| ty.is_tensor() || ty.is_memref())
}

fn zero(ty: Type, is_negative: bool, cx: &Context) -> Option<Attribute> {
    match ty.cast::<FloatType>().filter(|float| float.format().is_signed()) {
        Some(float) => {
            Attribute::filled(cx, ty, ApFloat::from_f64(float.format(), 0.0).with_sign(is_negative))
        }
        None => Attribute::filled_int(cx, ty, 0)
            .filter(|_| ty.signedness().is_none_or(|it| it == Signedness::Signless)),
    }
}

/// Whether the body is `output + first * second`, with no cast but widening.
fn sums_products(op: StructuredOp, ir: &Ir) -> Option<()> {
    let [first, second, output] = op.body(ir).arguments(ir).to_vec()[..] else { return None };
    let sum = op
        .yielded(ir)
        .next()?
        .defining_op(ir)
        .filter(|it| it.is::<arith::AddFOp>(ir) || it.is::<arith::AddIOp>(ir))?;
    let term = sum.operand(ir, 1 - sum.operands(ir).position(|it| it == output)?);
    let product = term
        .defining_op(ir)
        .filter(|it| it.is::<arith::MulFOp>(ir) || it.is::<arith::MulIOp>(ir))?;
    let is_widening = |op: &Op| {
        op.is::<arith::ExtFOp>(ir) || op.is::<arith::ExtSIOp>(ir) || op.is::<arith::ExtUIOp>(ir)
    };
    let source = |factor: Value| {
        factor.defining_op(ir).filter(is_widening).map_or(factor, |op| op.operand(ir, 0))
    };
    let factors: Vec<_> = product.operands(ir).map(source).collect();
    (op.inputs(ir).len() == 2 && (factors == [first, second] || factors == [second, first]))
        .then_some(())
}

/// `tensor` with `filler` after its elements, up to the sizes that are given.
fn padded(tensor: Value, sizes: &[Option<i64>], filler: Attribute, b: &mut Builder<'_>) -> Value {
    let (mut shape, mut high) = (tensor.shape(b).to_vec(), vec![Mixed::Constant(0); sizes.len()]);
    for (dim, full) in sizes.iter().enumerate().filter_map(|(dim, full)| Some((dim, (*full)?))) {
        let (missing, size) = (
            AffineExpr::constant(b, full).sub(b, AffineExpr::dim(0)),
            tensor::size(tensor, dim, b),
        );
        (shape[dim], high[dim]) = (full, isogloss_affine::apply(missing, &[size], b));
    }
    let ty = RankedTensorType::get(b, &shape, tensor.ty(b).element_or_self(b), None);
    let filler = arith::ConstantOp::build(filler).insert(b).result(b);
    let op = PadOp::of(b, tensor, &vec![Mixed::Constant(0); shape.len()], &high, ty).insert(b);
    let region = op.body(b);
    let body = b.add_block(region, vec![Type::INDEX; shape.len()]);
    b.within(body, |b| tensor::YieldOp::build(filler).insert(b));
    op.result(b)
}
