//! Patterns for `scf.if`, `scf.index_switch` and `scf.execute_region`.

use isogloss::prelude::*;
use isogloss_arith::{AndIOp, SelectOp, negated};

use super::{is_trivial, only_op, truth, yielded};
use crate::transforms::splice_region;
use crate::*;

fn branches(op: IfOp, ir: &Ir) -> [Region; 2] {
    [op.then_region(ir), op.else_region(ir)]
}

fn set_yielded(region: Region, values: &[Value], ir: &mut Ir) {
    if let Some(terminator) = region.entry(ir).and_then(|block| block.last_op(ir)) {
        terminator.set_operands(ir, values);
    }
}

/// A test for the opposite of a condition exchanges the branches instead.
#[pattern(canonicalize, benefit = 2)]
pub(crate) fn swap_negated(op: IfOp, r: &mut Rewriter<'_>) -> Option<()> {
    let ([yes, no], condition) = (branches(op, r), negated(op.condition(r), r)?);
    let (first, second) = (yes.entry(r)?, no.entry(r)?);
    first.move_to(r, no, None);
    second.move_to(r, yes, None);
    op.set_condition(r, condition);
    Some(())
}

/// Two tests in a row of one condition, or of it and its opposite, are one.
#[pattern(canonicalize)]
fn join_ifs(op: IfOp, r: &mut Rewriter<'_>) -> Option<()> {
    let first = op.previous(r)?.cast::<IfOp>(r)?;
    let (condition, other, mut later) = (first.condition(r), op.condition(r), branches(op, r));
    if negated(other, r) == Some(condition) || negated(condition, r) == Some(other) {
        later.reverse();
    } else if other != condition {
        return None;
    }
    let types: Vec<_> = first.results(r).types().chain(op.results(r).types()).collect();
    let joined = IfOp::build(condition).results(types).insert(r);
    for ((target, earlier), later) in
        branches(joined, r).into_iter().zip(branches(first, r)).zip(later)
    {
        for (index, value) in yielded(earlier, r).into_iter().enumerate() {
            let is_later =
                |ir: &Ir, user: Op| user.parent_region(ir).is_some_and(|at| later.contains(ir, at));
            first.result(r, index).replace_uses_if(r, value, |found, ir| is_later(ir, found.op));
        }
        let values = [yielded(earlier, r), yielded(later, r)].concat();
        target.take_blocks(r, earlier, None);
        match target.entry(r).zip(later.entry(r)) {
            Some((head, tail)) => {
                r.erase(head.last_op(r)?);
                r.inline_block(tail, InsertPoint::End(head), &[]);
            }
            None => target.take_blocks(r, later, None),
        }
        set_yielded(target, &values, r);
    }
    let results = joined.results(r).to_vec();
    let (of_first, of_second) = results.split_at(first.results(r).len());
    r.replace(first, of_first);
    r.replace(op, of_second);
    Some(())
}

/// A test that holds nothing but another is one test of both conditions.
#[pattern(canonicalize)]
fn join_nested_ifs(op: IfOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let inner = only_op::<IfOp>(op.then_region(r), r)?;
    let ([mut yes, no], [inner_yes, inner_no]) =
        (branches(op, r).map(|at| yielded(at, r)), branches(inner, r).map(|at| yielded(at, r)));
    let sources: Vec<_> =
        yes.iter().map(|v| inner.results(r).position(|result| result == *v)).collect();
    let agree = |(source, no): (&Option<usize>, &Value)| source.is_none_or(|n| inner_no[n] == *no);
    let are_trivial = is_trivial(op.else_region(r), r) && is_trivial(inner.else_region(r), r);
    if !are_trivial || !sources.iter().zip(&no).all(agree) {
        return None;
    }
    let both = AndIOp::build(op.condition(r), inner.condition(r)).insert(r).result(r);
    let joined = IfOp::build(both).results(op.results(r).types()).insert(r);
    let mut results = joined.results(r).to_vec();
    r.set_point(InsertPoint::Before(*joined));
    for (index, source) in sources.into_iter().enumerate() {
        match source {
            Some(source) => yes[index] = inner_yes[source],
            None => results[index] = select(op.condition(r), yes[index], no[index], r),
        }
    }
    let ([then_region, else_region], inner_then) = (branches(joined, r), inner.then_region(r));
    then_region.take_blocks(r, inner_then, None);
    set_yielded(then_region, &yes, r);
    if !no.is_empty() {
        let outer_else = op.else_region(r);
        else_region.take_blocks(r, outer_else, None);
    }
    Some(results)
}

fn select(condition: Value, yes: Value, no: Value, b: &mut Builder<'_>) -> Value {
    if yes == no { yes } else { SelectOp::build(condition, yes, no).insert(b).result(b) }
}

/// Inside a branch, the condition is known.
#[pattern(canonicalize)]
fn propagate_condition(op: IfOp, r: &mut Rewriter<'_>) -> Option<()> {
    let condition = Some(op.condition(r)).filter(|condition| condition.constant(r).is_none())?;
    let mut outcome = None;
    for (region, known) in branches(op, r).into_iter().zip([true, false]) {
        let is_inside = |ir: &Ir, user: Op| {
            user != *op && user.parent_region(ir).is_some_and(|at| region.contains(ir, at))
        };
        if condition.users(r).any(|user| is_inside(r, user)) {
            let known = truth(known, r);
            condition.replace_uses_if(r, known, |found, ir| is_inside(ir, found.op));
            outcome = Some(());
        }
    }
    outcome
}

/// A result that both branches take from outside is a choice between two values.
#[pattern(canonicalize)]
fn select_outer_values(op: IfOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let regions = branches(op, r);
    let [yes, no] = regions.map(|region| yielded(region, r));
    let is_inner = |value: &Value| value.region(r).is_some_and(|at| regions.contains(&at));
    let stays: Vec<_> = yes.iter().zip(&no).map(|(a, b)| is_inner(a) || is_inner(b)).collect();
    if !stays.contains(&false) {
        return None;
    }
    let staying = |values: &[Value]| -> Vec<_> {
        values.iter().zip(&stays).filter(|(_, stays)| **stays).map(|(value, _)| *value).collect()
    };
    set_yielded(regions[0], &staying(&yes), r);
    set_yielded(regions[1], &staying(&no), r);
    let types: Vec<_> = staying(&yes).iter().map(|value| value.ty(r)).collect();
    let smaller = r.rebuild(op, types);
    let mut kept = smaller.results(r).to_vec().into_iter();
    r.set_point(InsertPoint::Before(smaller));
    let result = |index: usize| match stays[index] {
        true => kept.next(),
        false => Some(select(op.condition(r), yes[index], no[index], r)),
    };
    (0..stays.len()).map(result).collect()
}

#[pattern(canonicalize)]
fn drop_empty_else(op: IfOp, r: &mut Rewriter<'_>) -> Option<IfOp> {
    let region = op.else_region(r);
    if !op.results(r).is_empty() || region.is_empty(r) || !is_trivial(region, r) {
        return None;
    }
    region.clear(r);
    r.rebuild(op, []).cast(r)
}

#[pattern(canonicalize)]
fn take_constant_branch(op: IfOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let taken = branches(op, r)[usize::from(op.condition(r).constant_int(r)?.is_zero())];
    Some(taken.entry(r).map_or(Vec::new(), |block| r.inline_body(block, op, &[])))
}

#[pattern(canonicalize)]
fn take_constant_case(op: IndexSwitchOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let index = op.index(r).constant_i64(r)?;
    let case = op.cases(r).values(r).iter().position(|case| *case == index);
    let taken = case.map_or(op.default_region(r), |case| op.case_regions(r)[case]);
    Some(r.inline_body(taken.entry(r)?, op, &[]))
}

/// The region joins the one around it, if that can have as many blocks.
#[pattern(canonicalize)]
fn inline_region(op: ExecuteRegionOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let (body, parent) = (op.body(r), op.parent(r).filter(|_| !op.no_inline(r))?);
    if let Some(block) = body.single_block(r) {
        block.last_op(r)?.cast::<YieldOp>(r)?;
        return Some(r.inline_body(block, op, &[]));
    }
    let has_room = parent.is::<ExecuteRegionOp>(r) || r.cast::<dyn FunctionLike>(parent).is_some();
    has_room.then(|| splice_region(op, r))?
}
