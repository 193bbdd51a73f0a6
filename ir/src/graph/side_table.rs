//! Tables keyed by an index in an arena. Neighbours share a hashed entry, so a table costs little for
//! a few keys, and going through a large region seldom misses the cache.

use super::NONE;
use crate::util::HashMap;

#[derive(Default)]
pub(crate) struct IndexSet(HashMap<u32, u64>);

impl IndexSet {
    /// Says whether it is new.
    #[inline]
    pub fn insert(&mut self, index: u32) -> bool {
        let (bits, bit) = (self.0.entry(index / 64).or_default(), 1 << (index % 64));
        std::mem::replace(bits, *bits | bit) & bit == 0
    }

    #[inline]
    pub fn contains(&self, index: u32) -> bool {
        self.0.get(&(index / 64)).is_some_and(|bits| bits >> (index % 64) & 1 == 1)
    }
}

const RUN: u32 = 16;

/// Numbers indices from zero, in the order that they are added.
#[derive(Default)]
pub(crate) struct IndexNumbers {
    /// Where each run of indices starts in `numbers`.
    runs: HashMap<u32, u32>,
    numbers: Vec<u32>,
    count: u32,
}

impl IndexNumbers {
    /// Its number, and whether that is new.
    #[inline]
    pub fn add(&mut self, index: u32) -> (u32, bool) {
        let start = *self.runs.entry(index / RUN).or_insert_with(|| {
            self.numbers.extend([NONE; RUN as usize]);
            self.numbers.len() as u32 - RUN
        });
        let number = &mut self.numbers[(start + index % RUN) as usize];
        let is_new = *number == NONE;
        if is_new {
            *number = self.count;
            self.count += 1;
        }
        (*number, is_new)
    }

    #[inline]
    pub fn get(&self, index: u32) -> Option<u32> {
        let start = self.runs.get(&(index / RUN))?;
        Some(self.numbers[(start + index % RUN) as usize]).filter(|number| *number != NONE)
    }
}
