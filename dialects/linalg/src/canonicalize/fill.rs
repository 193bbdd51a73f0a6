//! What ops make of a tensor that `linalg.fill` gives.

use isogloss::affine::AffineExpr;
use isogloss::prelude::*;
use isogloss_tensor::{
    self as tensor, CollapseShapeOp, ConcatOp, EmptyOp, ExpandShapeOp, ExtractOp, InsertSliceOp,
    PadOp,
};

use crate::{CopyOp, FillOp, PackOp, TransposeOp, element_type};

fn fill_value(tensor: Value, ir: &Ir) -> Option<Value> {
    tensor.defined_by::<FillOp>(ir).map(|fill| fill.value(ir))
}

/// Whether both are one value, or equal constants.
fn is_same(a: Value, b: Value, ir: &Ir) -> bool {
    a == b || (a.constant(ir).is_some() && a.constant(ir) == b.constant(ir))
}

/// Makes `op` rearrange the destinations of the fills that are its first operands, and fills that.
fn fill_afterwards(op: Op, fills: &[FillOp], r: &mut Rewriter<'_>) -> FillOp {
    let moved = r.clone_op(op, &mut Mapping::new());
    for (at, fill) in fills.iter().enumerate() {
        let destination = fill.destination(r);
        moved.set_operand(r, at, destination);
    }
    let (value, destination) = (fills[0].value(r), moved.result(r, 0));
    FillOp::create(value, destination, r)
}

#[pattern(canonicalize, on(CollapseShapeOp, ExpandShapeOp))]
fn reshape_of_fill(op: _, r: &mut Rewriter<'_>) -> Option<FillOp> {
    let fill = op.source(r).defined_by(r)?;
    Some(fill_afterwards(*op, &[fill], r))
}

#[pattern(canonicalize)]
fn concat_of_fills(op: ConcatOp, r: &mut Rewriter<'_>) -> Option<FillOp> {
    let fills: Vec<FillOp> = op.inputs(r).map(|it| it.defined_by(r)).collect::<Option<_>>()?;
    let is_uniform = fills.iter().all(|fill| is_same(fill.value(r), fills[0].value(r), r));
    is_uniform.then(|| fill_afterwards(*op, &fills, r))
}

#[pattern(canonicalize)]
fn extract_of_fill(op: ExtractOp, r: &mut Rewriter<'_>) -> Option<Value> {
    fill_value(op.operand(r, 0), r)
}

#[pattern(canonicalize)]
fn transpose_of_fill(op: TransposeOp, r: &mut Rewriter<'_>) -> Option<FillOp> {
    let (value, init) = (fill_value(op.input(r), r)?, op.init(r));
    (value.ty(r) == element_type(init, r)).then(|| FillOp::create(value, init, r))
}

#[pattern(canonicalize)]
fn copy_of_fill(op: CopyOp, r: &mut Rewriter<'_>) -> Option<FillOp> {
    let (value, output) = (fill_value(op.operand(r, 0), r)?, op.operand(r, 1));
    (value.ty(r) == element_type(output, r)).then(|| FillOp::create(value, output, r))
}

#[pattern(canonicalize)]
fn copy_over_fill(op: CopyOp, r: &mut Rewriter<'_>) -> Option<()> {
    let destination = op.operand(r, 1).defined_by::<FillOp>(r)?.destination(r);
    op.set_operand(r, 1, destination);
    Some(())
}

#[pattern(canonicalize)]
fn pack_of_fill(op: PackOp, r: &mut Rewriter<'_>) -> Option<FillOp> {
    let (value, dest) = (fill_value(op.source(r), r)?, op.dest(r));
    let fits = op.padding_value(r).is_none_or(|padding| is_same(padding, value, r))
        && value.ty(r) == element_type(dest, r)
        && dest.has_one_use(r);
    fits.then(|| FillOp::create(value, dest, r))
}

#[pattern(canonicalize)]
fn pad_of_fill(op: PadOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let (value, result) = (fill_value(op.source(r), r)?, op.result(r));
    let (ty, element) = (result.ty_as::<RankedTensorType>(r), value.ty(r));
    let fits = is_same(op.uniform_value(r)?, value, r) && ty.encoding(r).is_none();
    fits.then_some(())?;
    let sizes = (0..ty.shape(r).len()).map(|dim| result.reified_size(dim, r));
    let sizes: Vec<_> = sizes.collect::<Option<_>>()?;
    let (numbers, values) = Mixed::split(r, sizes);
    // Negative padding can give a size that no type can state.
    let empty = RankedTensorType::try_get(r, numbers.values(r), element, None).ok()?;
    let empty = EmptyOp::build(empty).dynamic_sizes(values).insert(r).result(r);
    let filled = FillOp::create(value, empty, r).result(r, 0);
    Some(tensor::cast(filled, ty, r))
}

/// The first and last subscripts that a slice has in one dimension.
fn extent(slice: &Slice, dim: usize, ir: &Ir) -> Option<(i64, i64)> {
    let [offset, size, stride] =
        [&slice.offsets, &slice.sizes, &slice.strides].map(|list| list[dim].constant(ir));
    let end = offset?.checked_add(size?.checked_sub(1)?.checked_mul(stride?)?)?;
    Some((offset?.min(end), offset?.max(end)))
}

fn are_disjoint(a: &Slice, b: &Slice, ir: &Ir) -> bool {
    let extents = |dim| extent(a, dim, ir).zip(extent(b, dim, ir));
    (0..a.sizes.len()).filter_map(extents).any(|(a, b)| a.1 < b.0 || b.1 < a.0)
}

/// Padding need not be inserted where the tensor holds that value already.
#[pattern(canonicalize)]
fn insert_pad_into_fill(op: InsertSliceOp, r: &mut Rewriter<'_>) -> Option<InsertSliceOp> {
    let (pad, dest) = (op.source(r).defined_by::<PadOp>(r)?, op.dest(r));
    let (source, mut slice, mut base) = (pad.source(r), op.slice(r), dest);
    let mut seen = std::collections::HashSet::new();
    while let Some(earlier) = base.defined_by::<InsertSliceOp>(r) {
        // In a graph region, the chain can be a cycle.
        (seen.insert(*earlier) && are_disjoint(&slice, &earlier.slice(r), r)).then_some(())?;
        base = earlier.dest(r);
    }
    let only_grows =
        pad.padding(r).into_iter().flatten().all(|it| it.constant(r).unwrap_or(0) >= 0);
    let fits = is_same(pad.uniform_value(r)?, fill_value(base, r)?, r)
        && source.shape(r).len() == dest.shape(r).len();
    (fits && only_grows).then_some(())?;
    let strides: Vec<_> = slice.strides.iter().map(|it| it.constant(r)).collect::<Option<_>>()?;
    let low: Vec<_> = pad.padding(r)[0].clone().collect();
    for (dim, low) in low.into_iter().enumerate() {
        let moved = AffineExpr::dim(0).scale(r, strides[dim]).add(r, AffineExpr::dim(1));
        slice.offsets[dim] = isogloss_affine::apply(moved, &[low, slice.offsets[dim]], r);
    }
    slice.sizes = tensor::sizes(source, r);
    Some(InsertSliceOp::of(r, source, dest, &slice).insert(r))
}
