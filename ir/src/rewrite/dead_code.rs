//! Erasing the parts of a region that cannot matter: unreachable blocks and unused cycles.

use std::ops::Range;

use crate::graph::side_table::{IndexNumbers, IndexSet};
use crate::interfaces::Branch;
use crate::traits::KeepsUnreachableBlocks;
use crate::util::HashMap;
use crate::{Block, Definition, Ir, Op, Region, Value};

impl Region {
    /// Erases the blocks that control cannot reach from the entry. Says whether there were any.
    /// An op with [`KeepsUnreachableBlocks`] loses none.
    pub fn erase_unreachable_blocks(self, ir: &mut Ir) -> bool {
        let Some(entry) = self.entry(ir).filter(|entry| entry.next(ir).is_some()) else {
            return false;
        };
        if self.parent(ir).is_some_and(|op| op.has_trait::<KeepsUnreachableBlocks>(ir)) {
            return false;
        }
        let (mut reached, mut pending) = (IndexSet::default(), vec![entry]);
        reached.insert(entry.index);
        while let Some(block) = pending.pop() {
            pending.extend(block.successors(ir).filter(|next| reached.insert(next.index)));
        }
        let rest: Vec<_> = self.blocks(ir).filter(|block| !reached.contains(block.index)).collect();
        ir.erase_blocks(&rest);
        !rest.is_empty()
    }

    /// Erases the ops and block arguments directly in it that only feed each other.
    pub(super) fn erase_unused_cycles(self, ir: &mut Ir) -> bool {
        let mut live = Liveness::of(self, ir);
        let dead_ops: Vec<_> = self.ops(ir).filter(|op| !live.ops.contains(op.index)).collect();
        let dead_arguments: Vec<(Block, usize)> = (self.blocks(ir).skip(1))
            .flat_map(|block| block.arguments(ir).zip(std::iter::repeat(block).zip(0..)))
            .filter_map(|(value, place)| (!live.values.contains(value.index)).then_some(place))
            .collect();
        let mut dead_operands = HashMap::<Op, Vec<usize>>::default();
        for (block, position) in &dead_arguments {
            for (op, successor) in block.uses(ir) {
                let index = live.passed_operand(op, successor, *position, ir);
                dead_operands.entry(op).or_default().push(index.expect("it would be live"));
            }
        }
        for op in self.blocks(ir).filter_map(|block| block.last_op(ir)).collect::<Vec<_>>() {
            let mut indices = dead_operands.remove(&op).unwrap_or_default();
            indices.sort_unstable();
            for run in indices.chunk_by(|a, b| a + 1 == *b).rev() {
                op.erase_operands(ir, run[0]..run[0] + run.len());
            }
        }
        if !dead_ops.is_empty() {
            // Together, since they may use each other.
            let grave = ir.create_block();
            dead_ops.iter().for_each(|op| op.move_to(ir, crate::InsertPoint::End(grave)));
            grave.erase(ir);
        }
        dead_arguments.iter().rev().for_each(|(block, index)| block.erase_argument(ir, *index));
        !dead_ops.is_empty() || !dead_arguments.is_empty()
    }
}

#[derive(Default)]
struct Liveness {
    ops: IndexSet,
    values: IndexSet,
    branches: IndexNumbers,
    /// For each branch, the operands that go to each successor.
    passed: Vec<Vec<Range<usize>>>,
}

impl Liveness {
    fn passed_by(&mut self, op: Op, ir: &Ir) -> &[Range<usize>] {
        let Some(branch) = ir.cast::<dyn Branch>(op) else { return &[] };
        let (number, is_new) = self.branches.add(op.index);
        self.passed.extend(is_new.then(|| branch.all_successor_operands(ir)));
        &self.passed[number as usize]
    }

    /// The operand of `op` that becomes an argument of one of its successors.
    fn passed_operand(
        &mut self,
        op: Op,
        successor: usize,
        argument: usize,
        ir: &Ir,
    ) -> Option<usize> {
        self.passed_by(op, ir).get(successor)?.clone().nth(argument)
    }

    fn of(region: Region, ir: &Ir) -> Self {
        let (mut live, mut pending) = (Self::default(), Vec::new());
        let is_used_deeper =
            |value: &Value| value.users(ir).any(|user| user.parent_region(ir) != Some(region));
        for block in region.blocks(ir) {
            let is_opaque = block.uses(ir).any(|(op, _)| ir.cast::<dyn Branch>(op).is_none());
            pending.extend(block.arguments(ir).filter(|value| is_opaque || is_used_deeper(value)));
            for op in block.ops(ir) {
                pending.extend(op.results(ir).filter(is_used_deeper));
                if !op.is_removable(ir) {
                    live.keep(op, &mut pending, ir);
                }
            }
        }
        while let Some(value) = pending.pop() {
            if value.region(ir) != Some(region) || !live.values.insert(value.index) {
                continue;
            }
            match value.definition(ir) {
                Definition::Result(op, _) => live.keep(op, &mut pending, ir),
                Definition::Argument(block, position) => {
                    pending.extend(block.uses(ir).filter_map(|(op, successor)| {
                        Some(op.operand(ir, live.passed_operand(op, successor, position, ir)?))
                    }))
                }
            }
        }
        live
    }

    /// Keeps an op, with the operands that it does not merely pass to another block.
    fn keep(&mut self, op: Op, pending: &mut Vec<Value>, ir: &Ir) {
        if !self.ops.insert(op.index) {
            return;
        }
        let mut is_passed = vec![false; op.operands(ir).len()];
        self.passed_by(op, ir).iter().for_each(|passed| is_passed[passed.clone()].fill(true));
        pending.extend(op.operands(ir).zip(is_passed).filter(|pair| !pair.1).map(|pair| pair.0));
    }
}
