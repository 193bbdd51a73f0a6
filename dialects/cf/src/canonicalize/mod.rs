//! Canonicalization patterns.

mod branches;
mod switch;

use std::collections::HashSet;

use isogloss::prelude::*;

use crate::{AssertOp, BranchOp};

#[pattern(canonicalize)]
fn drop_true_assertion(op: AssertOp, r: &mut Rewriter<'_>) -> Option<()> {
    op.condition(r).is_int(r, 1).then(|| r.erase(op))
}

/// A block, with what is passed to it.
#[derive(Clone, PartialEq)]
struct Jump {
    block: Block,
    operands: Vec<Value>,
}

impl Jump {
    fn of(op: Op, successor: usize, ir: &Ir) -> Self {
        let range = ir.cast::<dyn Branch>(op).map(|op| op.successor_operands(ir, successor));
        let operands = op.operands(ir).slice(range.unwrap_or_default()).collect();
        Self { block: op.successor(ir, successor), operands }
    }

    fn build(self, b: &mut Builder<'_>) -> BranchOp {
        BranchOp::build(self.block).operands(self.operands).insert(b)
    }

    /// Where it leads, if its block does nothing but branch on.
    fn shortcut(&self, ir: &Ir) -> Option<Self> {
        let only_branch = |block: Block| block.first_op(ir)?.cast::<BranchOp>(ir);
        let (onward, mut seen) = (only_branch(self.block)?, HashSet::new());
        let mut chain = std::iter::successors(Some(onward), |op| only_branch(op.dest(ir)));
        let mut users = self.block.arguments(ir).flat_map(|argument| argument.users(ir));
        // Around a ring of such blocks, there would always be another shortcut.
        if users.any(|user| user != *onward) || !chain.all(|op| seen.insert(op)) {
            return None;
        }
        let passed = |value: Value| match value.definition(ir) {
            isogloss::Definition::Argument(block, index) if block == self.block => {
                self.operands[index]
            }
            _ => value,
        };
        Some(Self { block: onward.dest(ir), operands: onward.operands(ir).map(passed).collect() })
    }
}

/// The one branch to `block`, with the number of that successor.
fn only_entrance(block: Block, ir: &Ir) -> Option<(Op, usize)> {
    let mut entrances = block.uses(ir);
    entrances.next().filter(|_| entrances.next().is_none())
}
