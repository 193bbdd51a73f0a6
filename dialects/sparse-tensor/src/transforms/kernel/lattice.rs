//! Merge lattices: which sparse operands must have an entry for a point to matter.

use isogloss::prelude::*;

use crate::transforms::emit::Emit;

/// More points than this are replaced by fewer that cover more.
const MAX_POINTS: usize = 64;

/// The least points of a lattice. Each is a set of operands, with a bit for each. A place matters
/// if, for some point, all its operands have an entry there.
#[derive(Clone, PartialEq)]
pub struct Lattice(Vec<u64>);

impl Lattice {
    pub fn nowhere() -> Self {
        Self(Vec::new())
    }

    pub fn everywhere() -> Self {
        Self(vec![0])
    }

    pub fn stored(operand: usize) -> Self {
        Self(vec![1 << operand])
    }

    pub fn union(&self, other: &Self) -> Self {
        Self::least([&self.0[..], &other.0].concat())
    }

    pub fn intersection(&self, other: &Self) -> Self {
        Self::least(self.0.iter().flat_map(|a| other.0.iter().map(move |b| a | b)).collect())
    }

    fn least(mut points: Vec<u64>) -> Self {
        points.sort_unstable_by_key(|point| (point.count_ones(), *point));
        let mut least: Vec<u64> = Vec::new();
        for point in points {
            if least.iter().all(|lesser| lesser & point != *lesser) {
                least.push(point);
            }
        }
        if least.len() <= MAX_POINTS {
            return Self(least);
        }
        Self::least(least.into_iter().map(|point| 1 << point.trailing_zeros()).collect())
    }

    pub fn requires(&self, operand: usize) -> bool {
        self.0.iter().all(|point| point >> operand & 1 == 1)
    }

    /// Whether a place matters, given for each operand whether it has an entry there.
    pub fn holds(&self, e: &Emit<'_>, has_entry: &[Value]) -> Value {
        self.0.iter().fold(e.flag(false), |any, point| {
            let needed = has_entry.iter().enumerate().filter(|(at, _)| point >> at & 1 == 1);
            e.or(any, needed.fold(e.flag(true), |all, (_, flag)| e.and(all, *flag)))
        })
    }
}
