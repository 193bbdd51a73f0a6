//! The ops of a function in one line, so that "later" is a comparison of numbers.

use foldhash::{HashMap, HashSet};
use isogloss::prelude::*;

#[derive(Clone, Copy)]
pub(super) enum Step {
    /// An op begins. Its blocks come next.
    Enter(Op),
    /// A block begins.
    Block(Block),
    /// An op ends, and has its results.
    Leave(Op),
}

/// All that is inside an op, but for what is inside other isolated ops. A block comes after those
/// that lead to it, unless that is by a cycle.
pub(super) struct Schedule {
    pub steps: Vec<Step>,
    /// For a step that begins something, the last step of that.
    pub ends: Vec<usize>,
    pub block_starts: HashMap<Block, usize>,
}

impl Schedule {
    /// Erases the blocks that are never reached, since they have no place in the order.
    pub fn new(root: Op, ir: &mut Ir) -> Self {
        enum Task {
            Take(Step),
            End(usize),
        }
        let (mut steps, mut ends, mut block_starts) = (Vec::new(), Vec::new(), HashMap::default());
        let task = |block| Task::Take(Step::Block(block));
        let mut pending: Vec<_> = blocks_backwards(root, ir).into_iter().map(task).collect();
        while let Some(next) = pending.pop() {
            let at = steps.len();
            let step = match next {
                Task::Take(step) => step,
                Task::End(start) => {
                    ends[start] = at - 1;
                    continue;
                }
            };
            steps.push(step);
            ends.push(at);
            match step {
                Step::Enter(op) => {
                    pending.extend([Task::End(at), Task::Take(Step::Leave(op))]);
                    if !op.has_trait::<IsolatedFromAbove>(ir) {
                        pending.extend(blocks_backwards(op, ir).into_iter().map(task));
                    }
                }
                Step::Block(block) => {
                    block_starts.insert(block, at);
                    pending.push(Task::End(at));
                    let ops = std::iter::successors(block.last_op(ir), |op| op.previous(ir));
                    pending.extend(ops.map(|op| Task::Take(Step::Enter(op))));
                }
                Step::Leave(_) => {}
            }
        }
        Self { steps, ends, block_starts }
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, Step)> {
        self.steps.iter().copied().enumerate()
    }

    /// Each op, with the step at which it begins.
    pub fn ops(&self) -> impl Iterator<Item = (usize, Op)> {
        self.iter().filter_map(|(at, step)| match step {
            Step::Enter(op) => Some((at, op)),
            _ => None,
        })
    }

    pub fn block_end(&self, block: Block) -> usize {
        self.ends[self.block_starts[&block]]
    }
}

fn blocks_backwards(op: Op, ir: &mut Ir) -> Vec<Block> {
    let mut blocks = Vec::new();
    for region in Vec::from_iter(op.regions(ir)).into_iter().rev() {
        if let Some(only) = region.single_block(ir) {
            blocks.push(only);
            continue;
        }
        region.erase_unreachable_blocks(ir);
        blocks.extend(post_order(region.entry(ir), |block| block.successors(ir).collect()));
    }
    blocks
}

/// All that `roots` lead to. Each comes after those that it leads to, unless that is by a cycle.
pub(super) fn post_order<T: Copy + Eq + std::hash::Hash>(
    roots: impl IntoIterator<Item = T>,
    successors: impl Fn(T) -> Vec<T>,
) -> Vec<T> {
    let (mut order, mut seen) = (Vec::new(), HashSet::default());
    let mut pending: Vec<_> = roots.into_iter().map(|root| (root, false)).collect();
    pending.reverse();
    while let Some((node, is_done)) = pending.pop() {
        if is_done {
            order.push(node);
        } else if seen.insert(node) {
            pending.push((node, true));
            pending.extend(successors(node).into_iter().map(|next| (next, false)));
        }
    }
    order
}
