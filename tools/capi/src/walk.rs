//! Walks that hold no lock while they visit.

use isogloss::{Block, Ir, Op};

use crate::{Error, Handle, MlirOperation, Result};

/// When an op is visited.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MlirWalkOrder {
    /// Before the ops inside it.
    MlirWalkPreOrder,
    /// After them.
    MlirWalkPostOrder,
}

/// How a walk goes on.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MlirWalkResult {
    /// As usual.
    MlirWalkResultAdvance,
    /// Not at all.
    MlirWalkResultInterrupt,
    /// Past the ops inside this one.
    MlirWalkResultSkip,
}

enum Step {
    Enter(Op),
    Leave(Op),
    /// Whatever follows this op, which was the last of its block.
    After(Block),
}

impl MlirOperation {
    /// Visits this op and all inside it. `visit` may edit the IR, and erase the op that it is given.
    pub fn walk<E: From<Error>>(
        self,
        order: MlirWalkOrder,
        mut visit: impl FnMut(MlirOperation) -> Result<MlirWalkResult, E>,
    ) -> Result<(), E> {
        let (context, root) = self.with(|scope, op| Ok((scope.context_handle(), op)))?;
        let is_pre_order = order == MlirWalkOrder::MlirWalkPreOrder;
        let (mut pending, mut entered) = (vec![Step::Enter(root)], None::<Op>);
        loop {
            let next = context.with(|scope, ()| {
                if let Some(op) = entered.take().filter(|op| op.is_valid(scope)) {
                    pending.extend(first_op_from(op, 0, None, scope).map(Step::Enter));
                }
                let next = advance(&mut pending, root, is_pre_order, scope)?;
                Ok(next.map(|op| (op, scope.handle(op))))
            })?;
            let Some((op, handle)) = next else { return Ok(()) };
            match visit(handle)? {
                MlirWalkResult::MlirWalkResultInterrupt => return Ok(()),
                MlirWalkResult::MlirWalkResultAdvance if is_pre_order => entered = Some(op),
                _ => {}
            }
        }
    }
}

/// The next op to visit.
fn advance(pending: &mut Vec<Step>, root: Op, is_pre_order: bool, ir: &Ir) -> Result<Option<Op>> {
    while let Some(step) = pending.pop() {
        match step {
            Step::Enter(op) | Step::Leave(op) if !op.is_valid(ir) => {
                return Err(Error::Stale("op that the walk was to visit next"));
            }
            Step::Leave(op) => return Ok(Some(op)),
            Step::Enter(op) => {
                if op != root {
                    pending.extend(op.next(ir).map(Step::Enter).or(op.block(ir).map(Step::After)));
                }
                if is_pre_order {
                    return Ok(Some(op));
                }
                pending.push(Step::Leave(op));
                pending.extend(first_op_from(op, 0, None, ir).map(Step::Enter));
            }
            Step::After(block) if block.is_valid(ir) => {
                let next = block.region(ir).and_then(|region| {
                    first_op_from(region.parent(ir)?, region.position(ir) + 1, block.next(ir), ir)
                });
                pending.extend(next.map(Step::Enter));
            }
            Step::After(_) => {}
        }
    }
    Ok(None)
}

/// The first op in `block` or a later one, or else in the regions of `op` from `region` on.
fn first_op_from(op: Op, region: usize, block: Option<Block>, ir: &Ir) -> Option<Op> {
    let later = op.regions(ir).skip(region).flat_map(|region| region.blocks(ir));
    let mut blocks = std::iter::successors(block, |block| block.next(ir)).chain(later);
    blocks.find_map(|block| block.first_op(ir))
}
