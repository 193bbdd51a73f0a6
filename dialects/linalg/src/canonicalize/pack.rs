//! Simplifying `linalg.pack` and `linalg.unpack`.

use isogloss::prelude::*;
use isogloss_tensor::{self as tensor, ExtractSliceOp};

use crate::{PackOp, Packing, Relayout, UnpackOp};

#[implement(PackOp, UnpackOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let dense = f.constant(self.source(f))?.cast::<DenseElementsAttr>()?;
        let element = dense.element(f, 0).filter(|_| dense.is_splat(f))?;
        let padding = self.cast::<PackOp>(f).and_then(|pack| pack.padding_value(f));
        padding.is_none_or(|padding| f.constant(padding) == Some(element)).then_some(())?;
        DenseElementsAttr::splat(f, self.result(f).ty(f), element).ok().map(Into::into)
    }
}

/// Whether each undoes the other.
fn are_inverses(pack: PackOp, unpack: UnpackOp, ir: &Ir) -> bool {
    let packings = [pack.packing(ir), unpack.packing(ir)].map(|it| Some(it.ok()?.folded(ir)));
    pack.padding_value(ir).is_none() && packings[0] == packings[1]
}

#[pattern(canonicalize)]
fn pack_of_unpack(op: PackOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let unpack = op.source(r).defined_by(r).filter(|unpack| are_inverses(op, *unpack, r))?;
    Some(UnpackOp::source(unpack, r)).filter(|source| source.ty(r) == op.dest(r).ty(r))
}

#[pattern(canonicalize)]
fn unpack_of_pack(op: UnpackOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let pack = op.source(r).defined_by(r).filter(|pack| are_inverses(*pack, op, r))?;
    Some(PackOp::source(pack, r)).filter(|source| source.ty(r) == op.dest(r).ty(r))
}

#[pattern(canonicalize)]
fn drop_needless_padding(op: PackOp, r: &mut Rewriter<'_>) -> Option<()> {
    op.padding_value(r)?;
    op.packing(r).ok()?.divides(op.source(r).shape(r)).then(|| op.set_padding_value(r, None))
}

/// Every element is overwritten, so the destination's own destination serves as well.
#[pattern(canonicalize)]
fn unpack_over_update(op: UnpackOp, r: &mut Rewriter<'_>) -> Option<()> {
    let earlier = op.dest(r).tied_destination(r)?;
    op.set_dest(r, earlier);
    Some(())
}

/// Unpacking can leave out part of the last tiles by itself.
#[pattern(canonicalize)]
fn slice_of_unpack(op: ExtractSliceOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let (result, ty) = (op.source(r), op.result(r).ty_as::<RankedTensorType>(r));
    let unpack = result.defined_by::<UnpackOp>(r).filter(|_| result.has_one_use(r))?;
    let (slice, shape) = (op.slice(r).folded(r), ty.shape(r));
    let fits = slice.is_leading(r)
        && slice.shape() == shape
        && !shape.contains(&DYNAMIC)
        && unpack.packing(r).ok()?.packed_shape(shape) == unpack.source(r).shape(r)
        && !unpack.source(r).shape(r).contains(&DYNAMIC);
    fits.then_some(())?;
    r.begin_at(*unpack);
    let dest = ExtractSliceOp::of(r, unpack.dest(r), &slice, ty).insert(r).result(r);
    unpack.set_dest(r, dest);
    result.set_type(r, ty);
    Some(result)
}

/// The op's source and destination, given in either order, as the unpacked and the packed one.
fn oriented<T>(op: Op, [a, b]: [T; 2], ir: &Ir) -> [T; 2] {
    if op.is::<PackOp>(ir) { [a, b] } else { [b, a] }
}

fn stays_valid(op: Op, packing: &Packing, [unpacked, packed]: [&[i64]; 2], ir: &Ir) -> bool {
    let is_unpadded = op.cast::<PackOp>(ir).is_some_and(|it| it.padding_value(ir).is_none());
    packing.misfit(unpacked, packed).is_none()
        && !(is_unpadded && packing.needs_padding(unpacked, packed, ir))
}

fn set_source_and_dest(op: Op, [source, dest]: [Value; 2], r: &mut Rewriter<'_>) {
    op.set_operand(r, 0, source);
    op.set_operand(r, 1, dest);
    r.set_point(InsertPoint::After(op));
    let (result, ty) = (op.result(r, 0), dest.ty(r));
    tensor::retype(result, ty, r);
}

/// A dimension that is not cut has one size on both sides.
#[pattern(canonicalize)]
fn share_uncut_sizes(op: Dyn<dyn Relayout>, r: &mut Rewriter<'_>) -> Option<()> {
    let (packing, values) = (op.packing(r).ok()?, <[_; 2]>::from(op.unpacked_and_packed(r)));
    let [mut unpacked, mut packed] = values.map(|value| value.shape(r).to_vec());
    for (outer, &dim) in packing.outer_dims.iter().enumerate() {
        if packing.tile_of(dim).is_none() {
            // `DYNAMIC` is less than any size.
            unpacked[dim] = unpacked[dim].max(packed[outer]);
            packed[outer] = unpacked[dim];
        }
    }
    (unpacked != values[0].shape(r) || packed != values[1].shape(r)).then_some(())?;
    let sharpen = |value: Value, shape: &[i64]| {
        let ty = value.ty_as::<RankedTensorType>(r);
        Some((value, RankedTensorType::try_get(r, shape, ty.element(r), ty.encoding(r)).ok()?))
    };
    let casts = oriented(*op, [sharpen(values[0], &unpacked)?, sharpen(values[1], &packed)?], r);
    let operands = casts.map(|(value, ty)| tensor::cast(value, ty, r));
    set_source_and_dest(*op, operands, r);
    Some(())
}

#[pattern(canonicalize, on(PackOp, UnpackOp))]
fn absorb_relayout_casts(op: _, r: &mut Rewriter<'_>) -> Option<()> {
    let old = [op.source(r), op.dest(r)];
    let new = old.map(|operand| tensor::sharper_source(operand, r).unwrap_or(operand));
    let mut packing = op.packing(r).ok().filter(|_| new != old)?;
    let shapes = oriented(*op, new.map(|operand| operand.shape(r)), r);
    for ((_, tile), &size) in packing.tiles.iter_mut().zip(&shapes[1][shapes[0].len()..]) {
        if size != DYNAMIC {
            (size > 0 && tile.constant(r).is_none_or(|known| known == size)).then_some(())?;
            *tile = Mixed::Constant(size);
        }
    }
    stays_valid(*op, &packing, shapes, r).then_some(())?;
    let (numbers, values) = Mixed::split(r, packing.tiles.iter().map(|tile| tile.1));
    op.set_static_inner_tiles(r, numbers);
    op.set_inner_tiles(r, &values);
    set_source_and_dest(*op, new, r);
    Some(())
}
