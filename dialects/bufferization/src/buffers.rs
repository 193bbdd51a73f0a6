//! Types of buffers, and code that fills and copies them.

use isogloss::prelude::*;
use isogloss::shape::knows_sizes_of;
use isogloss_arith::{AddIOp, MulIOp, index_product, index_value};
use isogloss_memref::{self as memref, AllocOp, AllocaOp, CastOp, CopyOp, ReinterpretCastOp};
use isogloss_scf as scf;

pub(crate) fn space_of(ty: Type, cx: &Context) -> Option<Attribute> {
    match ty.cast::<MemRefType>() {
        Some(ranked) => ranked.memory_space(cx),
        None => ty.cast::<UnrankedMemRefType>()?.memory_space(cx),
    }
}

/// The memref with the shape and element type of `shaped`.
pub(crate) fn buffer_type(
    cx: &Context,
    shaped: Type,
    layout: Option<Attribute>,
    space: Option<Attribute>,
) -> Result<Type> {
    let element = shaped.element_or_self(cx);
    Ok(match shaped.ranked_shape(cx) {
        Some(shape) => MemRefType::try_get(cx, shape, element, layout, space)?.into(),
        None => UnrankedMemRefType::try_get(cx, element, space)?.into(),
    })
}

/// The memref like `shaped` that any strided buffer can be cast to.
pub(crate) fn any_layout_type(
    cx: &Context,
    shaped: Type,
    space: Option<Attribute>,
) -> Result<Type> {
    let rank = shaped.ranked_shape(cx).map_or(0, <[i64]>::len);
    let layout = Strides { offset: DYNAMIC, strides: vec![DYNAMIC; rank] }.to_attr(cx);
    buffer_type(cx, shaped, Some(layout.into()), space)
}

/// `buffer` as a `ty`, which it is known to be at run time.
pub(crate) fn checked_cast(b: &mut Builder<'_>, buffer: Value, ty: Type) -> Result<Value> {
    let from = buffer.ty(b);
    ensure!(from == ty || CastOp::can_cast(from, ty, b), "it needs a {ty}, but has a {from}");
    Ok(memref::cast(buffer, ty, b))
}

/// `buffer` with a type that states the rank and sizes that `shaped` does.
pub(crate) fn cast_to_shape(b: &mut Builder<'_>, buffer: Value, shaped: Type) -> Result<Value> {
    let (from, space) = (buffer.ty(b), space_of(buffer.ty(b), b));
    let ty = match from.cast::<MemRefType>() {
        Some(ranked) => buffer_type(b, shaped, ranked.layout(b), space)?,
        None => any_layout_type(b, shaped, space)?,
    };
    checked_cast(b, buffer, ty)
}

/// Whether every buffer of type `from` is laid out as `to` says.
pub(crate) fn always_fits(from: Type, to: Type, cx: &Context) -> bool {
    let numbers = |ty: MemRefType| ty.strides(cx).map(|it| [it.strides, vec![it.offset]].concat());
    let has_layout = match (from.cast::<MemRefType>(), to.cast::<MemRefType>()) {
        (Some(from), Some(to)) if from.layout(cx) != to.layout(cx) => {
            // The strides of a row-major buffer are not free, even where they are not constants.
            numbers(from).zip(numbers(to)).is_some_and(|(known, wanted)| {
                knows_sizes_of(&known, &wanted)
                    && (to.layout(cx).is_some() || !wanted.contains(&DYNAMIC))
            })
        }
        _ => true,
    };
    from == to || (has_layout && CastOp::can_cast(from, to, cx))
}

/// Whether the slice of `op` is known to be all of its tensor, with all its dimensions.
pub(crate) fn is_whole_slice(op: Op, ir: &Ir) -> bool {
    let Some(op) = ir.cast::<dyn SliceLike>(op) else { return false };
    let (whole, slice) = (op.whole(ir), op.slice(ir));
    let is_full = |(dim, size): (usize, &Mixed)| {
        let measure = size.as_value().and_then(|it| ir.cast::<dyn DimLike>(it.defining_op(ir)?));
        measure.is_some_and(|it| it.measured(ir) == whole && it.known_dimension(ir) == Some(dim))
            || size.constant(ir).is_some_and(|size| size >= 0 && size == whole.shape(ir)[dim])
    };
    op.part(ir).shape(ir).len() == slice.sizes.len()
        && slice.is_leading(ir)
        && slice.sizes.iter().enumerate().all(is_full)
}

/// A new buffer of type `ty`, whatever its layout, with the elements of `source`.
pub(crate) fn copy_as(b: &mut Builder<'_>, source: Value, ty: Type) -> Result<Value> {
    if let Some(ranked) = memref::ranked_source(source, b).filter(|_| !ty.is::<MemRefType>()) {
        let plain = buffer_type(b, ranked.ty(b), None, space_of(ty, b))?;
        let copy = copy_as(b, ranked, plain)?;
        return checked_cast(b, copy, ty);
    }
    let copy = match ty.cast::<MemRefType>() {
        Some(ranked) => {
            let shape = ranked.shape(b).to_vec();
            let size = |(dim, size): (usize, i64)| match size {
                DYNAMIC => memref::size(source, dim, b),
                size => size.into(),
            };
            let sizes: Vec<_> = shape.into_iter().enumerate().map(size).collect();
            allocate_ranked(b, ranked, sizes)?
        }
        None => allocate_unranked(b, source, ty)?,
    };
    CopyOp::build(source, copy).insert(b);
    Ok(copy)
}

fn allocate_ranked(b: &mut Builder<'_>, ty: MemRefType, sizes: Vec<Mixed>) -> Result<Value> {
    let (element, space) = (ty.element(b), ty.memory_space(b));
    let plain = MemRefType::get(b, ty.shape(b), element, None, space);
    if always_fits(plain.into(), ty.into(), b) {
        let dims = ty.shape(b).to_vec().into_iter().zip(sizes).filter(|dim| dim.0 == DYNAMIC);
        let given: Vec<_> = dims.map(|(_, size)| index_value(size, b)).collect();
        let buffer = AllocOp::build(plain).dynamic_sizes(given).insert(b).memref(b);
        return Ok(memref::cast(buffer, ty, b));
    }
    let Some(stated) = ty.strides(b) else { bail!("it needs a new {ty}, which has no strides") };
    // Each dimension reaches at most its size times its stride, forwards or backwards. Those whose
    // strides are free go around all the others.
    let mut strides: Vec<_> = stated.strides.iter().copied().map(Mixed::Constant).collect();
    let mut order: Vec<_> = (0..sizes.len()).rev().collect();
    order.sort_by_key(|dim| stated.strides[*dim] == DYNAMIC);
    let (mut length, mut backwards) = (Mixed::Constant(1), Mixed::Constant(0));
    for dim in order {
        let stride = stated.strides[dim];
        if stride == DYNAMIC {
            strides[dim] = length;
        }
        let step = if stride == DYNAMIC { length } else { stride.abs().into() };
        let reach = index_product(&[sizes[dim], step], b);
        length = index_sum(b, length, reach);
        if stride < 0 && stride != DYNAMIC {
            backwards = index_sum(b, backwards, reach);
        }
    }
    let offset = if stated.offset == DYNAMIC { backwards } else { stated.offset.into() };
    let length = index_sum(b, length, offset);
    let flat = MemRefType::try_get(b, &[length.static_size()], element, None, space)?;
    let memory = AllocOp::build(flat).dynamic_sizes(length.as_value()).insert(b).memref(b);
    let layout = Slice { offsets: vec![offset], sizes, strides };
    Ok(ReinterpretCastOp::of(b, memory, &layout, ty).insert(b).result(b))
}

fn allocate_unranked(b: &mut Builder<'_>, model: Value, ty: Type) -> Result<Value> {
    let rank = memref::RankOp::build(model).insert(b).result(b);
    let sizes = MemRefType::get(b, &[DYNAMIC], Type::INDEX, None, None);
    let sizes = AllocaOp::build(sizes).dynamic_sizes([rank]).insert(b).memref(b);
    let (zero, one) = (index_value(0, b), index_value(1, b));
    let count = scf::ForOp::build(zero, rank, one).inits([one]).results([Type::INDEX]).insert(b);
    let block = b.add_block(count.body(b), [Type::INDEX; 2]);
    b.within(block, |b| {
        let (dim, so_far) = (block.argument(b, 0), block.argument(b, 1));
        let size = memref::DimOp::build(model, dim).insert(b).result(b);
        memref::StoreOp::build(size, sizes).indices([dim]).insert(b);
        scf::YieldOp::build().operands([MulIOp::build(so_far, size).insert(b).result(b)]).insert(b);
    });
    let flat = MemRefType::try_get(b, &[DYNAMIC], ty.element_or_self(b), None, space_of(ty, b))?;
    let memory = AllocOp::build(flat).dynamic_sizes(count.results(b)).insert(b).memref(b);
    Ok(memref::ReshapeOp::build(memory, sizes, ty).insert(b).result(b))
}

pub(crate) fn index_sum(b: &mut Builder<'_>, lhs: Mixed, rhs: Mixed) -> Mixed {
    match (lhs, rhs) {
        (Mixed::Constant(lhs), Mixed::Constant(rhs)) => lhs.wrapping_add(rhs).into(),
        (Mixed::Constant(0), other) | (other, Mixed::Constant(0)) => other,
        _ => AddIOp::build(index_value(lhs, b), index_value(rhs, b)).insert(b).result(b).into(),
    }
}

/// Builds a nest of `scf.for` loops with these numbers of steps. `body` fills the innermost, and
/// is given their counters.
pub fn for_each_index<R>(
    counts: &[Mixed],
    r: &mut Rewriter<'_>,
    body: impl FnOnce(&mut Rewriter<'_>, &[Value]) -> R,
) -> R {
    let (after, mut counters) = (r.point(), Vec::new());
    if !counts.is_empty() {
        let (zero, one) = (index_value(0, r), index_value(1, r));
        for end in counts.iter().map(|count| index_value(*count, r)).collect::<Vec<_>>() {
            let region = scf::ForOp::build(zero, end, one).insert(r).body(r);
            let block = r.add_block(region, [Type::INDEX]);
            counters.push(block.argument(r, 0));
            r.within(block, |b| scf::YieldOp::build().insert(b));
            r.set_point(InsertPoint::Start(block));
        }
    }
    let made = body(r, &counters);
    if let Some(after) = after {
        r.set_point(after);
    }
    made
}
