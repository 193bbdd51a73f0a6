//! The types of views, which follow from the layout of what they view.

use isogloss::prelude::*;
use isogloss::shape::{size_product, size_sum};

/// A product in which zero wins over what is not known.
fn times(a: i64, b: i64) -> i64 {
    if a == 0 || b == 0 { 0 } else { size_product([a, b]) }
}

fn strides_of(cx: &Context, ty: MemRefType) -> Result<Strides> {
    ty.strides(cx).ok_or_else(|| Diagnostic::error(format!("the layout of {ty} has no strides")))
}

/// Whether its layout maps subscripts to themselves. For rank 1, a stride of 1 does that too.
pub(crate) fn has_identity_layout(cx: &Context, ty: MemRefType) -> bool {
    let plain = || Strides { offset: 0, strides: vec![1] }.to_attr(cx).into();
    ty.layout(cx).is_none_or(|layout| layout == plain())
}

/// A memref with the element type and memory space of `source`.
pub(crate) fn view_of(
    cx: &Context,
    source: MemRefType,
    shape: &[i64],
    strides: Option<Strides>,
) -> Result<MemRefType> {
    let layout = strides.map(|strides| strides.to_attr(cx).into());
    MemRefType::try_get(cx, shape, source.element(cx), layout, source.memory_space(cx))
}

/// The type of a slice of `source`, without the dimensions for which `dropped` has `true`.
///
/// # Errors
/// If `source` has no strides.
pub fn subview_type(
    cx: &Context,
    source: MemRefType,
    slice: &Slice,
    dropped: &[bool],
) -> Result<MemRefType> {
    let outer = strides_of(cx, source)?;
    let scaled = |list: &[Mixed]| -> Vec<_> {
        list.iter().zip(&outer.strides).map(|(item, by)| times(item.static_size(), *by)).collect()
    };
    let kept = |list: Vec<i64>| -> Vec<_> {
        let is_kept = |(dim, _): &(usize, i64)| dropped.get(*dim) != Some(&true);
        list.into_iter().enumerate().filter(is_kept).map(|(_, item)| item).collect()
    };
    let offset = size_sum(scaled(&slice.offsets).into_iter().chain([outer.offset]));
    let strides = Strides { offset, strides: kept(scaled(&slice.strides)) };
    view_of(cx, source, &kept(slice.shape()), Some(strides))
}

/// Which dimensions of `full` to leave out, so that the rest have the sizes and strides of `reduced`.
pub(crate) fn dropped_by_strides(
    cx: &Context,
    full: MemRefType,
    reduced: MemRefType,
) -> Option<Vec<bool>> {
    let dims = |ty: MemRefType| Some(ty.shape(cx).iter().zip(ty.strides(cx)?.strides).rev());
    let (mut kept, mut dropped) = (dims(reduced)?.peekable(), Vec::new());
    for dim in dims(full)? {
        let is_dropped = kept.next_if_eq(&dim).is_none();
        (!is_dropped || *dim.0 == 1).then(|| dropped.push(is_dropped))?;
    }
    dropped.reverse();
    kept.next().is_none().then_some(dropped)
}

/// The type of `source` with its dimensions split into `shape`.
///
/// # Panics
/// If `groups` has more dimensions than `shape`.
pub fn expanded_type(
    cx: &Context,
    source: MemRefType,
    groups: &Reassociation,
    shape: &[i64],
) -> Result<MemRefType> {
    if has_identity_layout(cx, source) {
        return view_of(cx, source, shape, None);
    }
    let (outer, mut strides) = (strides_of(cx, source)?, vec![1; shape.len()]);
    for (group, mut stride) in groups.groups().zip(outer.strides) {
        for dim in group.rev() {
            strides[dim] = stride;
            stride = times(stride, shape[dim]);
        }
    }
    view_of(cx, source, shape, Some(Strides { offset: outer.offset, strides }))
}

/// The type of `source` with each group of dimensions merged.
///
/// # Errors
/// If a group is known to have gaps.
///
/// # Panics
/// If `groups` has more dimensions than `source`.
pub fn collapsed_type(
    cx: &Context,
    source: MemRefType,
    groups: &Reassociation,
) -> Result<MemRefType> {
    let (sizes, shape) = (source.shape(cx), groups.collapse(source.shape(cx)));
    if has_identity_layout(cx, source) {
        return view_of(cx, source, &shape, None);
    }
    let (outer, mut strides) = (strides_of(cx, source)?, Vec::new());
    for group in groups.groups() {
        // The stride of a size of 1 means nothing, and a dynamic size may be 1.
        let last = group.clone().rfind(|dim| sizes[*dim] != 1).unwrap_or(group.start);
        let may_be_unit = last > group.start && sizes[last] == DYNAMIC;
        let mut stride = if may_be_unit { DYNAMIC } else { outer.strides[last] };
        strides.push(stride);
        for dim in (group.start..group.end - 1).rev() {
            stride = times(stride, sizes[dim + 1]);
            ensure!(
                sizes[dim] == 1 || isogloss::shape::sizes_agree(stride, outer.strides[dim]),
                "it cannot merge dimensions {dim} and {} of {source}, which has gaps between them",
                dim + 1
            );
        }
    }
    view_of(cx, source, &shape, Some(Strides { offset: outer.offset, strides }))
}

/// The type whose dimension `i` is dimension `permutation[i]` of `source`.
///
/// # Panics
/// If `source` lacks one of those.
pub fn transposed_type(
    cx: &Context,
    source: MemRefType,
    permutation: &[usize],
) -> Result<MemRefType> {
    let outer = strides_of(cx, source)?;
    let permuted = |list: &[i64]| -> Vec<_> { permutation.iter().map(|dim| list[*dim]).collect() };
    let strides = Strides { offset: outer.offset, strides: permuted(&outer.strides) };
    view_of(cx, source, &permuted(source.shape(cx)), Some(strides))
}
