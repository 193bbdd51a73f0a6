//! Patterns for comparisons and choices.

use std::cmp::Ordering::{Greater, Less};

use isogloss::prelude::*;

use super::casts::{converted_integer, is_exact_as_float};
use super::{constant_like, scalar_int};
use crate::casts::{Extension, width};
use crate::*;

#[pattern(canonicalize, benefit = 2)]
fn compare_to_constant(op: CmpIOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (predicate, lhs, rhs) = (op.predicate(r), op.lhs(r), op.rhs(r));
    (lhs.constant(r).is_some() && rhs.constant(r).is_none()).then(|| {
        op.set_predicate(r, predicate.swapped());
        op.set_operands(r, &[rhs, lhs]);
    })
}

/// Two values are equal exactly when they are after being extended.
#[pattern(canonicalize)]
fn compare_narrow(op: CmpIOp, r: &mut Rewriter<'_>) -> Option<CmpIOp> {
    let predicate = op.predicate(r);
    let [a, b] = Extension::of_both(*op, r)?;
    matches!(predicate, CmpIPredicate::Eq | CmpIPredicate::Ne)
        .then(|| CmpIOp::build(predicate, a.source, b.source).insert(r))
}

#[pattern(canonicalize)]
fn invert_comparison(op: XOrIOp, r: &mut Rewriter<'_>) -> Option<CmpIOp> {
    let test = negated(op.result(r), r)?.defined_by::<CmpIOp>(r)?;
    Some(CmpIOp::build(test.predicate(r).inverted(), test.lhs(r), test.rhs(r)).insert(r))
}

fn negate(flag: Value, b: &mut Builder<'_>) -> Option<Value> {
    let one = constant_like(flag, ApInt::new(1, 1), b)?;
    Some(XOrIOp::build(flag, one).insert(b).result(b))
}

/// An integer that was made a float only to be compared with a constant is compared as an integer.
#[pattern(canonicalize)]
fn compare_as_integer(op: CmpFOp, r: &mut Rewriter<'_>) -> Option<Value> {
    use CmpIPredicate::*;
    let (integer, signed) = converted_integer(op.lhs(r), r)?;
    let bound = op.rhs(r).constant(r)?.cast::<FloatAttr>()?.value(r);
    let (format, bits) = (bound.format(), width(integer, r));
    // Below 2^precision, rounding carries no integer across the bound.
    let is_small = bound
        .to_int(format.precision() + 1, true)
        .is_some_and(|whole| whole != ApInt::least(format.precision() + 1, true));
    if bound.is_nan() || !(is_small || is_exact_as_float(integer, signed, format, r)) {
        return None;
    }
    let holds = |order| op.predicate(r).accepts(Some(order));
    let outside = if bound.is_negative() { Greater } else { Less };
    let whole =
        bound.to_int(bits, signed).filter(|_| signed || !bound.is_negative() || bound.is_zero());
    let rest =
        whole.as_ref().and_then(|whole| ApFloat::from_int(format, whole, signed).compare(bound));
    let is_beyond = |whole: &ApInt| match rest {
        Some(Less) => *whole == ApInt::greatest(bits, signed),
        Some(Greater) => *whole == ApInt::least(bits, signed),
        _ => false,
    };
    // What the test gives for integers below, at and above the whole part of the bound.
    let answers = match whole.as_ref().filter(|whole| !is_beyond(whole)).and(rest) {
        Some(at_whole) => [holds(Less), holds(at_whole), holds(Greater)],
        None => [holds(outside); 3],
    };
    let (as_signed, as_unsigned) = match answers {
        [false, true, false] => (Eq, Eq),
        [true, false, true] => (Ne, Ne),
        [true, false, false] => (Slt, Ult),
        [true, true, false] => (Sle, Ule),
        [false, false, true] => (Sgt, Ugt),
        [false, true, true] => (Sge, Uge),
        [always, ..] => return constant_like(op.result(r), ApInt::new(1, always.into()), r),
    };
    let whole = constant_like(integer, whole?, r)?;
    let predicate = if signed { as_signed } else { as_unsigned };
    Some(CmpIOp::build(predicate, integer, whole).insert(r).result(r))
}

/// Inside a choice, a choice on the same condition has been made.
#[pattern(canonicalize)]
fn select_once(op: SelectOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (index, value) = [2, 1].into_iter().find_map(|index| {
        let inner = op.operand(r, index).defined_by::<SelectOp>(r).filter(|inner| *inner != op)?;
        (inner.condition(r) == op.condition(r)).then(|| (index, inner.operand(r, index)))
    })?;
    op.set_operand(r, index, value);
    Some(())
}

#[pattern(canonicalize)]
fn select_on_opposite(op: SelectOp, r: &mut Rewriter<'_>) -> Option<()> {
    let operands = [negated(op.condition(r), r)?, op.false_value(r), op.true_value(r)];
    op.set_operands(r, &operands);
    Some(())
}

/// A choice between 1 and 0 is its condition, or the opposite, as a number.
#[pattern(canonicalize)]
fn select_zero_or_one(op: SelectOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let ty = op.result(r).ty(r);
    let number = |value| scalar_int(value, r).filter(|_| ty.is::<IntegerType>())?.to_u64();
    if ty.signedness() != Some(Signedness::Signless) {
        return None;
    }
    let flag = match (number(op.true_value(r))?, number(op.false_value(r))?) {
        (1, 0) => op.condition(r),
        (0, 1) => negate(op.condition(r), r)?,
        _ => return None,
    };
    Some(if ty == Type::I1 { flag } else { ExtUIOp::build(flag, ty).insert(r).output(r) })
}
