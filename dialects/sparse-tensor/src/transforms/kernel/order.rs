//! The order of a kernel's loops.
//!
//! A level can be walked only inside the loops of the levels above it. Wishes of that kind are
//! granted one at a time, the weightiest first, unless they conflict with those before.

/// For each loop, a bit for each that must be outside it.
#[derive(Clone)]
pub struct Wishes(Vec<u64>);

impl Wishes {
    pub fn new(loop_count: usize) -> Self {
        Self(vec![0; loop_count])
    }

    /// Wishes each set of loops to be inside all the earlier ones, where its flag says so. Returns
    /// whether that is granted.
    pub fn nest(&mut self, sets: impl IntoIterator<Item = (u64, bool)>) -> bool {
        let (mut wider, mut above) = (self.clone(), 0);
        for (set, is_wished) in sets {
            for (at, outside) in wider.0.iter_mut().enumerate() {
                if is_wished && (set & !above) >> at & 1 == 1 {
                    *outside |= above;
                }
            }
            above |= set;
        }
        let is_granted = wider.order(0).len() == self.0.len();
        if is_granted {
            *self = wider;
        }
        is_granted
    }

    /// The loops, outermost first. Where there is a choice, those in `favoured` go further out. Any
    /// that are in a cycle are missing.
    pub fn order(&self, favoured: u64) -> Vec<usize> {
        let mut placed = 0;
        let next = || {
            let ready =
                (0..self.0.len()).filter(|at| placed >> at & 1 == 0 && self.0[*at] & !placed == 0);
            ready.min_by_key(|at| favoured >> at & 1 == 0).inspect(|at| placed |= 1 << at)
        };
        std::iter::from_fn(next).collect()
    }
}
