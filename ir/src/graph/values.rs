//! Lists of operands, results and arguments.

use std::fmt;
use std::ops::{Bound, Range, RangeBounds};

use smallvec::SmallVec;

use super::data::UseData;
use super::{Ir, Value};
use crate::Type;

/// An owned list of values, which allocates only when it is long.
#[doc(hidden)]
pub type ValueList = SmallVec<[Value; 4]>;

/// A borrowed list of values, which is its own iterator. [`Values::to_vec`] ends the borrow.
#[derive(Clone)]
pub struct Values<'a> {
    ir: &'a Ir,
    source: Source<'a>,
    range: Range<u32>,
}

#[derive(Clone, Copy)]
enum Source<'a> {
    Adjacent,
    Uses(&'a [UseData]),
    Listed(&'a [u32]),
}

impl<'a> Values<'a> {
    /// No values.
    pub fn empty(ir: &'a Ir) -> Self {
        Self::adjacent(ir, 0, 0)
    }

    #[inline]
    pub(super) fn adjacent(ir: &'a Ir, first: u32, count: u32) -> Self {
        Self { ir, source: Source::Adjacent, range: first..first + count }
    }

    #[inline]
    pub(super) fn used(ir: &'a Ir, uses: &'a [UseData]) -> Self {
        Self { ir, source: Source::Uses(uses), range: 0..uses.len() as u32 }
    }

    #[inline]
    pub(super) fn listed(ir: &'a Ir, values: &'a [u32]) -> Self {
        Self { ir, source: Source::Listed(values), range: 0..values.len() as u32 }
    }

    #[inline]
    fn index_at(&self, position: u32) -> u32 {
        match self.source {
            Source::Adjacent => position,
            Source::Uses(uses) => uses[position as usize].target,
            Source::Listed(values) => values[position as usize],
        }
    }

    #[inline]
    fn value_at(&self, position: u32) -> Value {
        Value::at(self.ir, self.index_at(position))
    }

    /// Among an op's operands, the number of the first.
    pub fn first_position(&self) -> usize {
        self.range.start as usize
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.range.is_empty()
    }

    /// The value at `index`, if there is one.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Value> {
        (index < self.len()).then(|| self.value_at(self.range.start + index as u32))
    }

    #[inline]
    #[track_caller]
    pub(crate) fn at(&self, index: usize) -> Value {
        match self.get(index) {
            Some(value) => value,
            None => panic!("there is no value {index} among {}", self.len()),
        }
    }

    /// A part of the list. What lies beyond its end is left out.
    #[inline]
    pub fn slice(&self, range: impl RangeBounds<usize>) -> Self {
        let offset = |index: usize| self.range.start + index.min(self.len()) as u32;
        let start = match range.start_bound() {
            Bound::Included(index) => offset(*index),
            Bound::Excluded(index) => offset(index + 1),
            Bound::Unbounded => self.range.start,
        };
        let end = match range.end_bound() {
            Bound::Included(index) => offset(index + 1),
            Bound::Excluded(index) => offset(*index),
            Bound::Unbounded => self.range.end,
        };
        Self { range: start..end.max(start), ..*self }
    }

    /// Their types.
    #[inline]
    pub fn types(
        &self,
    ) -> impl DoubleEndedIterator<Item = Type> + ExactSizeIterator + Clone + use<'a> {
        let this = self.clone();
        self.range.clone().map(move |position| this.ir.values[this.index_at(position)].ty)
    }

    /// Whether they have just these types.
    pub fn has_types(&self, types: &[Type]) -> bool {
        self.types().eq(types.iter().copied())
    }

    /// A copy that does not borrow the [`Ir`].
    pub fn to_vec(&self) -> Vec<Value> {
        self.clone().collect()
    }
}

impl Iterator for Values<'_> {
    type Item = Value;

    #[inline]
    fn next(&mut self) -> Option<Value> {
        self.range.next().map(|position| self.value_at(position))
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Value> {
        self.range.nth(skipped).map(|position| self.value_at(position))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.range.size_hint()
    }
}

impl DoubleEndedIterator for Values<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<Value> {
        self.range.next_back().map(|position| self.value_at(position))
    }
}

impl ExactSizeIterator for Values<'_> {}

impl fmt::Debug for Values<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
