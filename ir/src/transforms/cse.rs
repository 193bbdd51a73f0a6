//! Common subexpression elimination.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::analysis::DominatorTree;
use crate::analysis::Impacts;
use crate::util::{spread, with_stack};
use crate::{Block, Ir, Location, Op, Region, Result, Value, pass};

/// Replaces each op with an equal one that has always run before it, and erases unused ops.
#[pass(local)]
pub fn cse(root: Op, ir: &mut Ir) -> Result<()> {
    let mut search = Search::default();
    search.regions_of(root, ir, 0);
    // Only now, so that what is known of an op with regions stays true.
    search.doomed.into_iter().for_each(|op| op.erase(ir));
    Ok(())
}

/// Ops can stand for each other only within one era. For those without effects, an op that may be
/// isolated begins one. For those that read, so does each block and each write.
type Era = u32;

/// Small, so that the table of a long block stays in the cache.
#[derive(Clone, Copy)]
struct Known {
    hash: u32,
    /// Its index: no op is erased during the search.
    op: u32,
    era: Era,
}

#[derive(Default)]
struct Search {
    /// The ops that dominate the current one.
    known: HashTable<Known>,
    /// The same, in the order in which they came.
    trail: Vec<Known>,
    last_era: Era,
    impacts: Impacts,
    doomed: Vec<Op>,
}

impl Search {
    fn new_era(&mut self) -> Era {
        self.last_era += 1;
        self.last_era
    }

    fn regions_of(&mut self, op: Op, ir: &mut Ir, era: Era) {
        let count = op.regions(ir).len();
        for index in 0..count {
            let mark = self.trail.len();
            self.region(op.region(ir, index), ir, era);
            let is_last_of_all = era == 0 && mark == 0;
            if is_last_of_all {
                self.known.clear();
                self.trail.clear();
            }
            self.forget_since(mark);
        }
    }

    fn region(&mut self, region: Region, ir: &mut Ir, era: Era) {
        if let Some(block) = region.single_block(ir) {
            return self.block(block, ir, era);
        }
        let (tree, mut open) = (DominatorTree::new(ir, region), Vec::new());
        for block in tree.pre_order() {
            while let Some((_, mark)) = open.pop_if(|(above, _)| !tree.dominates(*above, block)) {
                self.forget_since(mark);
            }
            open.push((block, self.trail.len()));
            self.block(block, ir, era);
        }
    }

    fn forget_since(&mut self, mark: usize) {
        for gone in self.trail.drain(mark..) {
            if let Ok(entry) = self.known.find_entry(spread(gone.hash), |known| known.op == gone.op)
            {
                entry.remove();
            }
        }
    }

    fn block(&mut self, block: Block, ir: &mut Ir, era: Era) {
        let (mut next, mut memory_era) = (block.first_op(ir), self.new_era());
        while let Some(op) = next {
            next = op.next(ir);
            let flags = op.flags(ir);
            if op.regions(ir).len() > 0 && !flags.isolated {
                let inner = if op.def(ir).is_none() { self.new_era() } else { era };
                with_stack(|| self.regions_of(op, ir, inner));
            }
            let impact = self.impacts.of(op, ir);
            if impact.clobbers {
                memory_era = self.new_era();
            }
            if !op.is_used(ir) {
                self.doomed.extend(self.impacts.is_removable(op, ir).then_some(op));
            } else if !impact.does_more && !flags.terminator {
                self.merge(op, if impact.reads { memory_era } else { era }, ir);
            }
        }
    }

    #[inline]
    fn merge(&mut self, op: Op, era: Era, ir: &mut Ir) {
        if op.regions(ir).any(|region| region.entry(ir) != region.last_block(ir)) {
            return;
        }
        let new = Known { hash: hash(op, era, ir) as u32, op: op.index, era };
        let is_same = |known: &Known| {
            (known.hash, known.era) == (new.hash, era) && is_equal(Op::at(ir, known.op), op, ir)
        };
        match self.known.entry(spread(new.hash), is_same, |known| spread(known.hash)) {
            Entry::Vacant(place) => self.trail.push(*place.insert(new).get()),
            Entry::Occupied(known) => {
                let first = Op::at(ir, known.get().op);
                for index in 0..op.results(ir).len() {
                    op.result(ir, index).replace_uses(ir, first.result(ir, index));
                }
                if first.location(ir) == Location::UNKNOWN {
                    first.set_location(ir, op.location(ir));
                }
                self.doomed.push(op);
            }
        }
    }
}

#[inline]
fn hash(op: Op, era: Era, ir: &Ir) -> u64 {
    let fixed = FixedState::default();
    let mut state = fixed.build_hasher();
    era.hash(&mut state);
    op.hash_head(ir, &mut state);
    match op.flags(ir).commutative {
        true => op
            .operands(ir)
            .fold(0u64, |sum, value| sum.wrapping_add(fixed.hash_one(value.index)))
            .hash(&mut state),
        false => op.operands(ir).for_each(|value| value.index.hash(&mut state)),
    }
    // One level is enough to tell most bodies apart, and keeps the cost of deep nests linear.
    for inner in op.children(ir) {
        inner.hash_head(ir, &mut state);
        let outer = inner.operands(ir).filter(|value| value.block(ir) != inner.block(ir));
        outer.for_each(|value| value.index.hash(&mut state));
    }
    state.finish()
}

fn is_equal(a: Op, b: Op, ir: &Ir) -> bool {
    if a.regions(ir).len() > 0 {
        return a.is_equivalent(ir, b);
    }
    let sorted = |op: Op| {
        let mut operands: smallvec::SmallVec<[Value; 4]> = op.operands(ir).collect();
        operands.sort_unstable_by_key(|value| value.index);
        operands
    };
    a.has_same_head(ir, b)
        && b.regions(ir).len() == 0
        && (a.operands(ir).eq(b.operands(ir)) || a.flags(ir).commutative && sorted(a) == sorted(b))
}
