//! Ops that only move elements: each entry gets new coordinates.

use isogloss::prelude::*;
use isogloss::shape::dropped_dims;
use isogloss_tensor::{CollapseShapeOp, ExpandShapeOp, ExtractSliceOp, PadOp};

use super::emit::Emit;
use super::kernel::is_zero;
use super::source::{Source, gather};

fn indices(e: &Emit<'_>, list: impl IntoIterator<Item = Mixed>) -> Vec<Value> {
    list.into_iter().map(|item| e.index(item)).collect()
}

fn source_for(e: &Emit<'_>, tensor: Value, ty: Type) -> Result<Source> {
    ensure!(
        e.ty(tensor).is::<RankedTensorType>() && ty.is::<RankedTensorType>(),
        "its tensors need ranks"
    );
    let source = Source::of(e, tensor)?;
    source.check_fits(e, ty).map(|()| source)
}

pub fn join(e: &Emit<'_>, tensors: &[Value], dim: i64, ty: Type) -> Result<Value> {
    let (dim, mut parts, mut total) = (dim as usize, Vec::new(), e.index(0));
    for tensor in tensors {
        let source = source_for(e, *tensor, ty)?;
        let end = e.add(total, source.sizes[dim]);
        parts.push((source, std::mem::replace(&mut total, end)));
    }
    let mut sizes = parts[0].0.sizes.clone();
    sizes[dim] = total;
    gather(e, ty, sizes, &|state, visit| {
        parts.iter().fold(state, |state, (source, offset)| {
            source.each_entry(e, state, &|dims, value, state| {
                let mut dims = dims.to_vec();
                dims[dim] = e.add(dims[dim], *offset);
                visit(&dims, value, state)
            })
        })
    })
}

/// The tensor that has each entry of `source` where `place` says, if that says it has it at all.
fn moved(
    e: &Emit<'_>,
    source: &Source,
    ty: Type,
    sizes: &[Value],
    place: impl Fn(&[Value]) -> (Vec<Value>, Value),
) -> Result<Value> {
    gather(e, ty, sizes.to_vec(), &|state, visit| {
        source.each_entry(e, state, &|dims, value, state| {
            let (dims, is_kept) = place(dims);
            e.when(is_kept, state, |state| visit(&dims, value, state))
        })
    })
}

fn flatten(e: &Emit<'_>, dims: &[Value], sizes: &[Value]) -> Value {
    dims.iter().zip(sizes).fold(e.index(0), |outer, (at, size)| e.add(e.mul(outer, *size), *at))
}

fn unflatten(e: &Emit<'_>, mut flat: Value, sizes: &[Value]) -> Vec<Value> {
    let mut dims = sizes.to_vec();
    for at in dims.iter_mut().rev() {
        (*at, flat) = (e.rem(flat, *at), e.div(flat, *at));
    }
    dims
}

pub fn collapse(e: &Emit<'_>, op: CollapseShapeOp, ty: Type) -> Result<Value> {
    let (tensor, groups) = e.with(|b| (op.source(b), op.reassociation(b)));
    let source = source_for(e, tensor, ty)?;
    let product = |sizes: &[Value]| sizes.iter().fold(e.index(1), |all, size| e.mul(all, *size));
    let sizes: Vec<_> = groups.groups().map(|group| product(&source.sizes[group])).collect();
    moved(e, &source, ty, &sizes, |dims| {
        let flat =
            groups.groups().map(|group| flatten(e, &dims[group.clone()], &source.sizes[group]));
        (flat.collect(), e.flag(true))
    })
}

pub fn expand(e: &Emit<'_>, op: ExpandShapeOp, ty: Type) -> Result<Value> {
    let (tensor, groups, sizes) =
        e.with(|b| (op.source(b), op.reassociation(b), Vec::from_iter(op.sizes(b))));
    let sizes = indices(e, sizes);
    moved(e, &source_for(e, tensor, ty)?, ty, &sizes, |dims| {
        let split =
            groups.groups().zip(dims).flat_map(|(group, at)| unflatten(e, *at, &sizes[group]));
        let mut dims: Vec<_> = split.collect();
        // A tensor of no dimensions has no groups.
        dims.resize(sizes.len(), e.index(0));
        (dims, e.flag(true))
    })
}

pub fn reshape(e: &Emit<'_>, tensor: Value, shape: Value, ty: Type) -> Result<Value> {
    let source = source_for(e, tensor, ty)?;
    let stated = ty.ranked_shape(&e.cx).unwrap_or_default().to_vec();
    let size = |(dim, size): (i64, i64)| match size {
        DYNAMIC => e.widen(e.extract(shape, &[e.index(dim)])),
        _ => e.index(size),
    };
    let sizes: Vec<_> = (0..).zip(stated).map(size).collect();
    moved(e, &source, ty, &sizes, |dims| {
        (unflatten(e, flatten(e, dims, &source.sizes), &sizes), e.flag(true))
    })
}

pub fn pad(e: &Emit<'_>, op: PadOp, ty: Type) -> Result<Value> {
    let adds_zeros = e.with(|b| op.uniform_value(b).is_some_and(|value| is_zero(value, b)));
    ensure!(adds_zeros, "a sparse tensor can only be padded with zeros");
    let (tensor, padding) = e.with(|b| (op.source(b), op.padding(b).map(Vec::from_iter)));
    let (source, [low, high]) = (source_for(e, tensor, ty)?, padding.map(|list| indices(e, list)));
    let plus =
        |a: &[Value], b: &[Value]| Vec::from_iter(a.iter().zip(b).map(|(a, b)| e.add(*a, *b)));
    let sizes = plus(&plus(&source.sizes, &low), &high);
    moved(e, &source, ty, &sizes, |dims| {
        // Padding may be negative.
        let dims = plus(dims, &low);
        let is_inside = dims
            .iter()
            .zip(&sizes)
            .fold(e.flag(true), |all, (at, size)| e.and(all, e.lt(*at, *size)));
        (dims, is_inside)
    })
}

pub fn slice(e: &Emit<'_>, op: ExtractSliceOp, ty: Type) -> Result<Value> {
    let (tensor, slice, dropped) = e.with(|b| {
        let slice = op.slice(b);
        let dropped = dropped_dims(&slice.shape(), op.result(b).shape(b));
        (op.source(b), slice, dropped.expect("the op is valid"))
    });
    let [offsets, sizes, strides] =
        [slice.offsets, slice.sizes, slice.strides].map(|list| indices(e, list));
    for stride in &strides {
        e.assert(
            e.lt(e.sub(*stride, 1), i64::MAX),
            "a slice of a sparse tensor needs positive strides",
        );
    }
    let kept =
        |all: &[Value]| Vec::from_iter(all.iter().zip(&dropped).filter(|it| !it.1).map(|it| *it.0));
    moved(e, &source_for(e, tensor, ty)?, ty, &kept(&sizes), |dims| {
        let (mut steps, mut is_inside) = (Vec::new(), e.flag(true));
        for (dim, at) in dims.iter().enumerate() {
            let distance = e.sub(*at, offsets[dim]);
            steps.push(e.div(distance, strides[dim]));
            let is_on_step = e.and(e.le(offsets[dim], *at), e.eq(e.rem(distance, strides[dim]), 0));
            is_inside = e.and(is_inside, e.and(is_on_step, e.lt(steps[dim], sizes[dim])));
        }
        (kept(&steps), is_inside)
    })
}
