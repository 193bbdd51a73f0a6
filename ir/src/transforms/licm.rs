//! Moving out of loops what each iteration would compute alike.
//!
//! One walk moves each op straight to its last place. Loop by loop, deep nests would take
//! quadratic time.

use std::collections::BTreeSet;

use crate::analysis::Impacts;
use crate::interfaces::LoopLike;
use crate::util::{HashMap, with_stack};
use crate::{Ir, Op, Region, Result, Value, pass};

/// Moves ops out of loops, if they have no effects, are harmless to run when the loop does not, and
/// use nothing that the loop defines.
#[pass(local)]
pub fn loop_invariant_code_motion(root: Op, ir: &mut Ir) -> Result<()> {
    Hoister::default().regions_of(root, &[], ir);
    Ok(())
}

/// A region that the walk is inside. Its depth is its index among them.
struct Level {
    /// The op that is being visited.
    current: Op,
    /// The least depth that an op can reach by leaving only loops.
    floor: usize,
    /// The depths of the values that the ops visited here use, from further out.
    outer_uses: BTreeSet<usize>,
}

#[derive(Default)]
struct Hoister {
    levels: Vec<Level>,
    depths: HashMap<Region, usize>,
    impacts: Impacts,
}

impl Hoister {
    /// Returns the depths of the values from outside that the regions use.
    fn regions_of(&mut self, op: Op, loops: &[Region], ir: &mut Ir) -> BTreeSet<usize> {
        let (depth, mut outer_uses) = (self.levels.len(), BTreeSet::new());
        for region in op.regions(ir).collect::<Vec<_>>() {
            let floor = if loops.contains(&region) { self.levels[depth - 1].floor } else { depth };
            self.depths.insert(region, depth);
            self.levels.push(Level { current: op, floor, outer_uses });
            for inner in region.ops(ir).collect::<Vec<_>>() {
                self.visit(inner, depth, ir);
            }
            outer_uses = self.levels.pop().expect("it was just pushed").outer_uses;
            self.depths.remove(&region);
        }
        outer_uses
    }

    fn visit(&mut self, op: Op, depth: usize, ir: &mut Ir) {
        self.levels[depth].current = op;
        let mut inner_uses = BTreeSet::new();
        if op.regions(ir).len() > 0 && !op.flags(ir).isolated {
            let loops = ir.cast::<dyn LoopLike>(op).map(|op| op.loop_regions(ir));
            inner_uses = with_stack(|| self.regions_of(op, &loops.unwrap_or_default(), ir));
        }
        let depth_of =
            |value: Value| value.region(ir).and_then(|region| self.depths.get(&region).copied());
        let own_uses: smallvec::SmallVec<[usize; 4]> =
            op.operands(ir).filter_map(depth_of).collect();
        let deepest_use = own_uses.iter().chain(inner_uses.last()).copied();
        let mut target = deepest_use.fold(self.levels[depth].floor, usize::max);
        if target < depth && self.can_move(op, ir) {
            let next = self.levels[target].current;
            op.move_before_unchecked(ir, next);
        } else {
            target = depth;
        }
        // The smaller set goes into the larger, which keeps the whole walk near linear.
        let outer_uses = &mut self.levels[target].outer_uses;
        inner_uses.remove(&target);
        if inner_uses.len() > outer_uses.len() {
            std::mem::swap(outer_uses, &mut inner_uses);
        }
        outer_uses.extend(inner_uses.into_iter().chain(own_uses).filter(|used| *used < target));
    }

    fn can_move(&mut self, op: Op, ir: &Ir) -> bool {
        !op.flags(ir).terminator
            && self.impacts.of(op, ir).is_none()
            && self.impacts.is_speculatable(op, ir)
    }
}
