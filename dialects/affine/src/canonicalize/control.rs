//! Loops and conditions.

use isogloss::prelude::*;

use crate::{AppliedMap, ForOp, IfOp, ParallelOp};

#[pattern(canonicalize)]
fn simplify_bounds(op: ForOp, r: &mut Rewriter<'_>) -> Option<()> {
    let old = op.bounds(r);
    let new = [0, 1].map(|end| {
        let bound = old[end].composed(r).normalized(r).narrowed(r);
        bound.without_redundant_results(r, end == 1).normalized(r)
    });
    let [lower, upper] = Some(new).filter(|new| *new != old)?;
    op.set_lower_map(r, lower.map);
    op.set_lower_operands(r, &lower.operands);
    op.set_upper_map(r, upper.map);
    op.set_upper_operands(r, &upper.operands);
    Some(())
}

#[pattern(canonicalize)]
fn simplify_parallel_bounds(op: ParallelOp, r: &mut Rewriter<'_>) -> Option<()> {
    let old = op.bounds(r).map(|bounds| AppliedMap::new(bounds.map, bounds.operands));
    let [lower, upper] =
        Some(old.each_ref().map(|bounds| bounds.composed(r))).filter(|new| *new != old)?;
    op.set_lower_map(r, lower.map);
    op.set_upper_map(r, upper.map);
    op.set_operands(r, &[lower.operands, upper.operands].concat());
    Some(())
}

#[pattern(canonicalize)]
fn simplify_condition(op: IfOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (old, mut constraints) = (op.tested(r), op.condition(r).constraints(r).to_vec());
    let has_apply = old.operands.iter().any(|it| it.defined_by::<crate::ApplyOp>(r).is_some());
    let new = if has_apply { old.composed(r).normalized(r) } else { old.normalized(r) };
    (new != old).then_some(())?;
    constraints
        .iter_mut()
        .zip(new.map.results(r))
        .for_each(|(constraint, expr)| constraint.expr = *expr);
    let set = IntegerSetAttr::get(r, new.map.dims(r), new.map.symbols(r), &constraints);
    op.set_condition(r, set);
    op.set_operands(r, &new.operands);
    Some(())
}

#[pattern(canonicalize)]
fn drop_empty_else(op: IfOp, r: &mut Rewriter<'_>) -> Option<()> {
    let region = op.else_region(r);
    (op.results(r).is_empty() && region.ops(r).count() == 1).then(|| region.clear(r))
}

#[pattern(canonicalize)]
fn take_known_branch(op: IfOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let holds = |it: &AffineConstraint| {
        it.expr.as_constant(r).map(|value| value == 0 || (value > 0 && !it.is_equality))
    };
    let verdicts: Vec<_> = op.condition(r).constraints(r).iter().map(holds).collect();
    let taken = match verdicts.contains(&Some(false)) {
        true => op.else_region(r),
        false => (!verdicts.contains(&None)).then(|| op.then_region(r))?,
    };
    Some(taken.entry(r).map(|block| r.inline_body(block, op, &[])).unwrap_or_default())
}
