//! Makes each block of a branching region take the buffers that it needs as arguments, so that
//! ownership can go with them.

use foldhash::{HashMap, HashSet};
use isogloss::prelude::*;
use isogloss_func::FuncOp;

use super::aliases::Aliases;
use super::{Callees, buffers};
use crate::transforms::schedule::{Schedule, Step};

pub(super) fn pass_buffers_explicitly(
    function: FuncOp,
    callees: &mut Callees,
    ir: &mut Ir,
) -> Result<()> {
    if !has_branches(function, ir) {
        return Ok(());
    }
    let schedule = Schedule::new(*function, ir);
    let aliases = Aliases::new(&schedule, callees, ir);
    let mut values = Vec::new();
    for (_, step) in schedule.iter() {
        values.extend(match step {
            Step::Block(block) => buffers(block.arguments(ir), ir),
            Step::Enter(op) => buffers(op.results(ir), ir),
            Step::Leave(_) => continue,
        });
    }
    values.retain(|value| aliases.may_be_owned(*value));
    let is_opaque = |op: &Op| op.successors(ir).len() > 0 && ir.cast::<dyn Branch>(*op).is_none();
    if let Some(op) = schedule.ops().map(|it| it.1).find(is_opaque).filter(|_| !values.is_empty()) {
        return Err(op.error(ir, "buffers cannot be followed through it, as it is no known branch"));
    }
    values.into_iter().for_each(|value| thread(value, ir));
    Ok(())
}

/// Gives each block that needs `value`, or leads to one that does, an argument for it.
fn thread(value: Value, ir: &mut Ir) {
    let Some((home, region)) = value.block(ir).zip(value.region(ir)) else { return };
    if region.single_block(ir).is_some() {
        return;
    }
    let block_of = |user: Op| {
        let mut around = std::iter::once(user).chain(user.ancestors(ir));
        around.find(|op| op.parent_region(ir) == Some(region))?.block(ir)
    };
    let uses: Vec<_> = value.uses(ir).filter_map(|it| Some((it, block_of(it.op)?))).collect();
    let mut pending: Vec<_> = uses.iter().map(|(_, block)| *block).collect();
    let (mut seen, mut needy) = (HashSet::from_iter([home]), Vec::new());
    while let Some(block) = pending.pop() {
        if seen.insert(block) {
            needy.push(block);
            pending.extend(block.predecessors(ir));
        }
    }
    let (ty, location) = (value.ty(ir), value.location(ir));
    let mut names: HashMap<_, _> =
        needy.iter().map(|block| (*block, block.add_argument(ir, ty, location))).collect();
    names.insert(home, value);
    for (operand, block) in uses {
        operand.op.set_operand(ir, operand.index, names[&block]);
    }
    for block in needy {
        for (branch, successor) in block.uses(ir).collect::<Vec<_>>() {
            if let Some(name) = branch.block(ir).and_then(|from| names.get(&from)) {
                pass_also(branch, successor, &[*name], ir);
            }
        }
    }
}

/// Adds `values` to what `branch` passes to one of its successors.
pub(super) fn pass_also(branch: Op, successor: usize, values: &[Value], ir: &mut Ir) {
    let with = |old: Values<'_>| [&old.to_vec(), values].concat();
    // Where lists are empty, a position does not say which one is meant.
    if let Some(op) = branch.cast::<isogloss_cf::CondBranchOp>(ir) {
        match successor {
            0 => op.set_true_operands(ir, &with(op.true_operands(ir))),
            _ => op.set_false_operands(ir, &with(op.false_operands(ir))),
        }
    } else if let Some(op) = branch.cast::<isogloss_cf::SwitchOp>(ir) {
        let Some(case) = successor.checked_sub(1) else {
            return op.set_default_operands(ir, &with(op.default_operands(ir)));
        };
        let mut lists: Vec<_> = op.case_operands(ir).iter().map(Values::to_vec).collect();
        lists[case].extend(values);
        op.set_case_operands(ir, &lists);
    } else if let Some(op) = ir.cast::<dyn Branch>(branch) {
        branch.insert_operands(ir, op.successor_operands(ir, successor).end, values);
    }
}

/// Removes each argument for a buffer or an `i1` that always gets one value. Says whether it did.
pub(super) fn drop_needless_arguments(function: FuncOp, ir: &mut Ir) -> bool {
    if !has_branches(function, ir) {
        return false;
    }
    let mut has_dropped = false;
    for step in Schedule::new(*function, ir).steps {
        let Step::Block(block) = step else { continue };
        let edges =
            block.uses(ir).map(|(op, successor)| Some((ir.cast::<dyn Branch>(op)?, successor)));
        let Some(edges) = edges.collect::<Option<Vec<_>>>() else { continue };
        for (index, argument) in block.arguments(ir).to_vec().into_iter().enumerate().rev() {
            let position = |(branch, successor): (Dyn<dyn Branch>, usize), ir: &Ir| {
                branch.successor_operands(ir, successor).start + index
            };
            let passed = edges.iter().map(|edge| edge.0.operand(ir, position(*edge, ir)));
            let passed: HashSet<_> = passed.filter(|value| *value != argument).collect();
            let is_ours = argument.ty(ir).is_memref() || argument.ty(ir) == Type::I1;
            if let Some(only) = passed.iter().next().filter(|_| is_ours && passed.len() == 1) {
                argument.replace_uses(ir, *only);
                for edge in edges.iter().copied() {
                    let position = position(edge, ir);
                    edge.0.erase_operands(ir, position..position + 1);
                }
                block.erase_argument(ir, index);
                has_dropped = true;
            }
        }
    }
    has_dropped
}

fn has_branches(function: FuncOp, ir: &Ir) -> bool {
    function.walk(ir).any(|op| op.successors(ir).len() > 0)
}
