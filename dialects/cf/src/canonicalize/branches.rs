//! Patterns for `cf.br` and `cf.cond_br`.

use isogloss::prelude::*;
use isogloss_arith::{ConstantOp, SelectOp};
use isogloss_ub::UnreachableOp;

use super::{Jump, only_entrance};
use crate::{BranchOp, CondBranchOp};

/// A block that only one branch leads to joins the block of that branch.
#[pattern(canonicalize)]
fn merge_successor(op: BranchOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (own, Jump { block, operands }) = (op.block(r)?, Jump::of(*op, 0, r));
    only_entrance(block, r)?;
    if block == own || operands.iter().any(|operand| operand.block(r) == Some(block)) {
        return None;
    }
    r.erase(op);
    r.inline_block(block, InsertPoint::End(own), &operands);
    Some(())
}

#[pattern(canonicalize)]
fn skip_empty_block(op: BranchOp, r: &mut Rewriter<'_>) -> Option<BranchOp> {
    Some(Jump::of(*op, 0, r).shortcut(r)?.build(r))
}

fn jumps(op: CondBranchOp, ir: &Ir) -> [Jump; 2] {
    [0, 1].map(|successor| Jump::of(*op, successor, ir))
}

#[pattern(canonicalize)]
fn take_constant_way(op: CondBranchOp, r: &mut Rewriter<'_>) -> Option<BranchOp> {
    Some(Jump::of(*op, op.condition(r).constant_int(r)?.is_zero().into(), r).build(r))
}

#[pattern(canonicalize)]
fn skip_empty_blocks(op: CondBranchOp, r: &mut Rewriter<'_>) -> Option<CondBranchOp> {
    let old = jumps(op, r);
    let new = old.clone().map(|jump| jump.shortcut(r).unwrap_or(jump));
    let [yes, no] = Some(new).filter(|new| *new != old)?;
    let branch = CondBranchOp::build(op.condition(r), yes.block, no.block)
        .true_operands(yes.operands)
        .false_operands(no.operands);
    Some(branch.branch_weights(op.branch_weights(r)).insert(r))
}

/// If both ways lead to one block, only the operands need choosing.
#[pattern(canonicalize)]
fn join_equal_ways(op: CondBranchOp, r: &mut Rewriter<'_>) -> Option<BranchOp> {
    let [yes, no] = jumps(op, r);
    let is_only_way_in = || yes.block.uses(r).all(|(user, _)| user == *op);
    if yes.block != no.block || !(yes == no || is_only_way_in()) {
        return None;
    }
    let choose = |(a, b): (Value, Value)| match a == b {
        true => a,
        false => SelectOp::build(op.condition(r), a, b).insert(r).result(r),
    };
    let operands = yes.operands.into_iter().zip(no.operands).map(choose).collect();
    Some(Jump { block: yes.block, operands }.build(r))
}

/// After a branch on a condition, a branch on the same one goes the same way.
#[pattern(canonicalize)]
fn repeat_earlier_way(op: CondBranchOp, r: &mut Rewriter<'_>) -> Option<BranchOp> {
    let (earlier, way) = only_entrance(op.block(r)?, r)?;
    earlier.cast::<CondBranchOp>(r).filter(|earlier| earlier.condition(r) == op.condition(r))?;
    Some(Jump::of(*op, way, r).build(r))
}

/// In a block that only one way leads to, the condition is known.
#[pattern(canonicalize)]
fn propagate_branch_condition(op: CondBranchOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (condition, mut outcome) = (op.condition(r), None);
    for (block, truth) in [(op.true_dest(r), true), (op.false_dest(r), false)] {
        let is_there = |ir: &Ir, user: Op| user.block(ir) == Some(block);
        if only_entrance(block, r).is_some() && condition.users(r).any(|user| is_there(r, user)) {
            let known = ConstantOp::build(IntegerAttr::from_bool(truth)).insert(r).result(r);
            condition.replace_uses_if(r, known, |found, ir| is_there(ir, found.op));
            outcome = Some(());
        }
    }
    outcome
}

/// A way that leads straight to undefined behavior is never taken.
#[pattern(canonicalize)]
fn avoid_unreachable(op: CondBranchOp, r: &mut Rewriter<'_>) -> Option<BranchOp> {
    let is_dead_end = |block: Block| block.first_op(r).is_some_and(|op| op.is::<UnreachableOp>(r));
    let dead_end = op.successors(r).position(is_dead_end)?;
    Some(Jump::of(*op, 1 - dead_end, r).build(r))
}
