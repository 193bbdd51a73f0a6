//! Where the elements of a buffer are. No number in a layout is trusted to be sensible.

use std::ops::Range;

use isogloss::prelude::*;
use isogloss::shape::merged_shape;
use smallvec::{SmallVec, smallvec};

pub type Numbers = SmallVec<[i64; 4]>;

/// Element `i` is at `offset + i[0] * strides[0] + ..`, counted in elements.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layout {
    pub offset: i64,
    pub sizes: Numbers,
    pub strides: Numbers,
}

/// The number of elements, unless a size is negative or there are too many.
pub fn element_count(sizes: &[i64]) -> Option<i64> {
    match sizes.iter().min() {
        Some(..0) => None,
        Some(0) => Some(0),
        _ => sizes.iter().try_fold(1i64, |count, size| count.checked_mul(*size)),
    }
}

impl Layout {
    /// Rows one after another, with `step` between neighbours in a row.
    pub fn row_major(offset: i64, sizes: &[i64], mut step: i64) -> Self {
        let mut strides = smallvec![0; sizes.len()];
        for (stride, size) in strides.iter_mut().zip(sizes).rev() {
            *stride = step;
            step = step.wrapping_mul(*size);
        }
        Self { offset, sizes: sizes.into(), strides }
    }

    pub fn unknown(rank: usize) -> Self {
        Self { offset: DYNAMIC, sizes: smallvec![DYNAMIC; rank], strides: smallvec![DYNAMIC; rank] }
    }

    /// A layout of these sizes that agrees with this one, which a type states, and in which what is
    /// left open keeps the elements apart.
    pub fn completed(&self, sizes: &[i64]) -> Self {
        let span = |stride: i64, size: i64| stride.saturating_abs().saturating_mul(size);
        let stated = self.strides.iter().zip(sizes).filter(|(stride, _)| **stride != DYNAMIC);
        let mut free = stated.map(|(stride, size)| span(*stride, *size)).max().unwrap_or(1);
        let mut strides = self.strides.clone();
        for (stride, size) in strides.iter_mut().zip(sizes).rev() {
            if *stride == DYNAMIC {
                (*stride, free) = (free, span(free, *size));
            }
        }
        let mut layout = Self { offset: self.offset, sizes: sizes.into(), strides };
        if layout.offset == DYNAMIC {
            layout.offset = 0;
            layout.offset = layout.extent().map_or(0, |extent| extent.start.saturating_neg());
        }
        layout
    }

    /// [`completed`](Self::completed), for sizes that may not be those that are stated.
    pub fn for_shape(&self, shape: &[i64]) -> Result<Self> {
        if shape.len() != self.rank() || merged_shape(shape, &self.sizes).is_none() {
            let size = |size: &i64| if *size == DYNAMIC { "?".into() } else { size.to_string() };
            let stated = Vec::from_iter(self.sizes.iter().map(size)).join(", ");
            bail!("expected the shape [{stated}], found {shape:?}");
        }
        Ok(self.completed(shape))
    }

    pub fn rank(&self) -> usize {
        self.sizes.len()
    }

    /// Its offset, sizes and strides, in that order.
    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        [self.offset].into_iter().chain(self.sizes.iter().chain(&self.strides).copied())
    }

    /// The positions from the lowest element to the highest, unless they cannot be counted.
    pub fn extent(&self) -> Option<Range<i64>> {
        if element_count(&self.sizes)? == 0 {
            return Some(0..0);
        }
        let mut extent = self.offset..self.offset.checked_add(1)?;
        for (size, stride) in self.sizes.iter().zip(&self.strides) {
            let reach = (size - 1).checked_mul(*stride)?;
            let end = if reach < 0 { &mut extent.start } else { &mut extent.end };
            *end = end.checked_add(reach)?;
        }
        Some(extent)
    }

    /// The size and stride of one dimension that visits the same elements as `dims`, if one does.
    fn merged(&self, dims: Range<usize>) -> Option<(i64, i64)> {
        let count = element_count(&self.sizes[dims.clone()])?;
        let innermost = dims.clone().next_back().map_or(1, |dim| self.strides[dim]);
        let mut long = dims.rev().filter(|dim| self.sizes[*dim] > 1).peekable();
        let step = long.peek().map_or(innermost, |dim| self.strides[*dim]);
        let next = |expected: i64, dim: usize| {
            (self.strides[dim] == expected).then(|| expected.wrapping_mul(self.sizes[dim]))
        };
        (self.sizes.contains(&0) || long.try_fold(step, next).is_some()).then_some((count, step))
    }

    pub fn collapsed(&self, groups: &Reassociation) -> Option<Self> {
        (groups.collapsed_rank() > 0 || element_count(&self.sizes)? == 1).then_some(())?;
        let dims = groups.groups().map(|group| self.merged(group));
        let (sizes, strides) = dims.collect::<Option<_>>()?;
        Some(Self { offset: self.offset, sizes, strides })
    }

    pub fn expanded(&self, groups: &Reassociation, sizes: &[i64]) -> Option<Self> {
        if self.rank() == 0 {
            return self.reshaped(sizes);
        }
        let mut strides = Numbers::new();
        for (dim, group) in groups.groups().enumerate() {
            (element_count(&sizes[group.clone()])? == self.sizes[dim]).then_some(())?;
            strides.extend(Self::row_major(0, &sizes[group], self.strides[dim]).strides);
        }
        Some(Self { offset: self.offset, sizes: sizes.into(), strides })
    }

    pub fn reshaped(&self, sizes: &[i64]) -> Option<Self> {
        let (count, step) = self.merged(0..self.rank())?;
        (element_count(sizes)? == count).then(|| Self::row_major(self.offset, sizes, step))
    }

    /// Where the element is that comes at `index` in row-major order, which must be in range.
    pub fn position(&self, mut index: i64) -> i64 {
        self.sizes.iter().zip(&self.strides).rev().fold(self.offset, |position, (size, stride)| {
            let subscript = index % size;
            index /= size;
            position + subscript * stride
        })
    }
}

/// Copies elements of `size` bytes between layouts of equal sizes. Each side is the bytes, the place
/// in them from which the layout counts, and the layout, which must lie within them.
pub fn copy_elements(
    (target, target_start, to): (&mut [u8], usize, &Layout),
    (source, source_start, from): (&[u8], usize, &Layout),
    size: usize,
) {
    if from.sizes.contains(&0) {
        return;
    }
    let (mut outer, mut run) = (from.rank(), 1);
    while let Some(dim) = outer.checked_sub(1)
        && (from.sizes[dim] == 1 || from.strides[dim] == run && to.strides[dim] == run)
    {
        (outer, run) = (dim, run * from.sizes[dim]);
    }
    let (mut write, mut read, length) = (to.offset, from.offset, run as usize * size);
    let place = |start: usize, position: i64| (start as i64 + position * size as i64) as usize;
    let mut subscripts: Numbers = smallvec![0; outer];
    loop {
        target[place(target_start, write)..][..length]
            .copy_from_slice(&source[place(source_start, read)..][..length]);
        let Some(dim) = (0..outer).rfind(|dim| subscripts[*dim] + 1 < from.sizes[*dim]) else {
            return;
        };
        for (inner, subscript) in subscripts.iter_mut().enumerate().skip(dim) {
            let step = if inner == dim { 1 } else { -*subscript };
            *subscript += step;
            (write, read) = (write + step * to.strides[inner], read + step * from.strides[inner]);
        }
    }
}
