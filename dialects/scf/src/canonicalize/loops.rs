//! Patterns for `scf.for` and `scf.while`.

use isogloss::prelude::*;
use isogloss_arith::CmpIOp;

use super::{is_trivial, trip_count, truth, yielded};
use crate::*;

/// A loop that runs at most once, or that only yields values from outside, is no loop.
#[pattern(canonicalize)]
fn unroll_trivial_loop(op: ForOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let (bounds, body) = ([op.lower_bound(r), op.upper_bound(r), op.step(r)], op.body(r));
    match trip_count(bounds.map(Mixed::Value), !op.is_unsigned(r), r)? {
        0 => Some(op.inits(r).to_vec()),
        1 => {
            let arguments: Vec<_> = std::iter::once(bounds[0]).chain(op.inits(r)).collect();
            Some(r.inline_body(body.entry(r)?, op, &arguments))
        }
        _ => Some(yielded(body, r)).filter(|values| {
            is_trivial(body, r) && values.iter().all(|value| value.region(r) != Some(body))
        }),
    }
}

pub(crate) fn test_of(op: WhileOp, ir: &Ir) -> Option<ConditionOp> {
    op.before(ir).last_block(ir)?.last_op(ir)?.cast(ir)
}

/// Pairs what the test passes on with the argument of `after` that receives it.
fn passed_on(op: WhileOp, ir: &Ir) -> Option<Vec<(Value, Value)>> {
    Some(test_of(op, ir)?.arguments(ir).zip(op.after(ir).arguments(ir)).collect())
}

/// In the body, the condition is true.
#[pattern(canonicalize)]
fn assume_condition(op: WhileOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (condition, mut copies) = (test_of(op, r)?.condition(r), passed_on(op, r)?);
    copies.retain(|(passed, argument)| *passed == condition && argument.is_used(r));
    let known = (!copies.is_empty()).then(|| truth(true, r))?;
    copies.into_iter().for_each(|(_, argument)| argument.replace_uses(r, known));
    Some(())
}

/// In the body, the comparison that is the condition holds.
#[pattern(canonicalize)]
fn assume_comparison(op: WhileOp, r: &mut Rewriter<'_>) -> Option<()> {
    let test = test_of(op, r)?.condition(r).defined_by::<CmpIOp>(r)?;
    let (predicate, pairs) = (test.predicate(r), passed_on(op, r)?);
    let is_same = |inner: Value, outer: Value| inner == outer || pairs.contains(&(outer, inner));
    let mut users = pairs.iter().flat_map(|(_, argument)| argument.users(r));
    let repeat = users.find_map(|user| {
        user.cast::<CmpIOp>(r).filter(|again| {
            [predicate, predicate.inverted()].contains(&again.predicate(r))
                && is_same(again.lhs(r), test.lhs(r))
                && is_same(again.rhs(r), test.rhs(r))
        })
    });
    drop(users);
    let known = truth(repeat?.predicate(r) == predicate, r);
    r.replace(repeat?, known);
    Some(())
}

/// A test that passes on its own arguments passes them in their order.
#[pattern(canonicalize)]
fn align_passed_values(op: WhileOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let (test, own) = (test_of(op, r)?, op.before(r).arguments(r).to_vec());
    let places = test.arguments(r).map(|passed| own.iter().position(|value| *value == passed));
    let places: Vec<_> = places.collect::<Option<_>>()?;
    let is_permutation = places.len() == own.len() && (0..own.len()).all(|n| places.contains(&n));
    if !is_permutation || places.is_sorted() {
        return None;
    }
    test.set_arguments(r, &own);
    let (body, types) = (op.after(r).entry(r)?, Vec::from_iter(op.inits(r).types()));
    let location = op.location(r);
    let new: Vec<_> = types.iter().map(|ty| body.add_argument(r, *ty, location)).collect();
    for place in &places {
        body.argument(r, 0).replace_uses(r, new[*place]);
        body.erase_argument(r, 0);
    }
    let aligned = r.rebuild(op, types);
    Some(places.into_iter().map(|place| aligned.result(r, place)).collect())
}

/// What the test does last, and only if it goes on, belongs at the start of the body.
#[pattern(canonicalize)]
fn sink_final_if(op: WhileOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let (test, before, body) = (test_of(op, r)?, op.before(r), op.after(r).entry(r)?);
    let last = test.previous(r)?.cast::<IfOp>(r).filter(|last| {
        last.condition(r) == test.condition(r) && is_trivial(last.else_region(r), r)
    })?;
    let (moved, otherwise) = (last.then_region(r), yielded(last.else_region(r), r));
    let (old_arguments, pairs) = (body.arguments(r).to_vec(), passed_on(op, r)?);
    let inner: Vec<_> = moved.ops(r).flat_map(|op| op.walk(r)).collect();
    let (mut mapping, mut passed) = (Mapping::new(), test.arguments(r).to_vec());
    for user in inner {
        for (index, value) in user.operands(r).to_vec().into_iter().enumerate() {
            if value.region(r) == Some(before) && mapping.value(value) == value {
                let (ty, location) = (value.ty(r), value.location(r));
                mapping.map_value(value, body.add_argument(r, ty, location));
                passed.push(value);
            }
            user.set_operand(r, index, mapping.value(value));
        }
    }
    let (values, start) = (yielded(moved, r), body.first_op(r)?);
    for (place, (source, argument)) in pairs.into_iter().enumerate() {
        if let Some(index) = last.results(r).position(|result| result == source) {
            argument.replace_uses(r, values[index]);
            passed[place] = otherwise[index];
        }
    }
    test.set_arguments(r, &passed);
    r.inline_body(moved.entry(r)?, start, &[]);
    r.erase(last);
    let larger = r.rebuild(op, Vec::from_iter(test.arguments(r).types()));
    Some(larger.results(r).take(old_arguments.len()).collect())
}
