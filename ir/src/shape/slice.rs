//! A box within a tensor or buffer.

use super::Mixed;
use crate::builtin::{DYNAMIC, DenseI64ArrayAttr};
use crate::{Context, Ir, Value};

/// For each dimension: where a slice starts, how many elements it takes, and how far apart they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Slice {
    /// The index of its first element.
    pub offsets: Vec<Mixed>,
    /// The number of its elements.
    pub sizes: Vec<Mixed>,
    /// The step from each of its elements to the next.
    pub strides: Vec<Mixed>,
}

impl Slice {
    /// The slice with these offsets and sizes, and strides of 1.
    pub fn contiguous(offsets: Vec<Mixed>, sizes: Vec<Mixed>) -> Self {
        Self { strides: vec![Mixed::Constant(1); sizes.len()], offsets, sizes }
    }

    /// The slice with these sizes that starts at the first element, with strides of 1.
    pub fn leading(sizes: Vec<Mixed>) -> Self {
        Self::contiguous(vec![Mixed::Constant(0); sizes.len()], sizes)
    }

    /// Its sizes as a type states them.
    pub fn shape(&self) -> Vec<i64> {
        self.sizes.iter().map(|size| size.static_size()).collect()
    }

    /// The attribute and the operands that an op keeps for its offsets, its sizes and its strides.
    pub fn split(&self, cx: &Context) -> [(DenseI64ArrayAttr, Vec<Value>); 3] {
        [&self.offsets, &self.sizes, &self.strides]
            .map(|list| Mixed::split(cx, list.iter().copied()))
    }

    /// The same slice, with results of constant ops turned into constants. A negative offset or size
    /// stays a value, since no valid op states one.
    #[must_use]
    pub fn folded(&self, ir: &Ir) -> Self {
        let fold = |list: &[Mixed], least: i64| {
            let fits = |item: &Mixed| item.constant(ir).is_some_and(|number| number >= least);
            list.iter().map(|item| if fits(item) { item.folded(ir) } else { *item }).collect()
        };
        Self {
            offsets: fold(&self.offsets, 0),
            sizes: fold(&self.sizes, 0),
            strides: fold(&self.strides, i64::MIN),
        }
    }

    /// Whether its offsets are all known to be 0, and its strides 1.
    pub fn is_leading(&self, ir: &Ir) -> bool {
        self.offsets.iter().all(|offset| offset.constant(ir) == Some(0))
            && self.strides.iter().all(|stride| stride.constant(ir) == Some(1))
    }

    /// The first dimension in which its constants reach past the end of `shape`.
    pub fn dim_out_of_bounds(&self, shape: &[i64]) -> Option<usize> {
        let steps = self.sizes.iter().zip(&self.strides);
        self.offsets.iter().zip(steps).zip(shape).position(|((offset, (size, stride)), end)| {
            let numbers = [offset, size, stride].map(|item| item.static_size());
            is_out_of_bounds(numbers, *end)
        })
    }
}

fn is_out_of_bounds(numbers: [i64; 3], end: i64) -> bool {
    let [offset, size, stride] = numbers.map(i128::from);
    let last = (!numbers.contains(&DYNAMIC)).then(|| offset + (size - 1) * stride);
    end != DYNAMIC && last.unwrap_or(offset).max(offset) >= end.into()
}
