//! Digits that can only be zero, and splitting what was just joined.

use isogloss::prelude::*;
use isogloss_arith::index_value;

use crate::{DelinearizeIndexOp, Disjoint, LinearizeIndexOp};

/// A digit, with its bound if it has one.
type Digit = (Value, Option<Mixed>);

fn join(r: &mut Rewriter<'_>, digits: &[Digit], disjoint: Disjoint) -> Value {
    let (numbers, values) = Mixed::split(r, digits.iter().filter_map(|digit| digit.1));
    let op = LinearizeIndexOp::build(numbers).digits(digits.iter().map(|digit| digit.0));
    op.dynamic_basis(values).disjoint(disjoint).insert(r).folded(r)
}

fn split(r: &mut Rewriter<'_>, linear: Value, bounds: &[Option<Mixed>]) -> Vec<Value> {
    let (numbers, values) = Mixed::split(r, bounds.iter().flatten().copied());
    let op = DelinearizeIndexOp::build(linear, numbers).dynamic_basis(values);
    op.digits(vec![Type::INDEX; bounds.len()]).insert(r).folded_results(r)
}

fn digits_of(op: LinearizeIndexOp, ir: &Ir) -> Vec<Digit> {
    op.digits(ir).zip(op.bounds(ir)).collect()
}

#[pattern(canonicalize, on(DelinearizeIndexOp, LinearizeIndexOp))]
fn absorb_constant_bounds(op: _, r: &mut Rewriter<'_>) -> Option<()> {
    let fold = |bound: Mixed| if bound.constant(r) > Some(0) { bound.folded(r) } else { bound };
    let (numbers, values) = Mixed::split(r, op.basis(r).map(fold));
    (numbers != op.static_basis(r)).then(|| {
        op.set_static_basis(r, numbers);
        op.set_dynamic_basis(r, &values);
    })
}

const UNIT: Option<Mixed> = Some(Mixed::Constant(1));

#[pattern(canonicalize)]
fn skip_unit_bounds(op: DelinearizeIndexOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let (linear, bounds) =
        (op.linear(r), Some(op.bounds(r)).filter(|bounds| bounds.contains(&UNIT))?);
    let (zero, kept) =
        (index_value(0, r), Vec::from_iter(bounds.iter().copied().filter(|it| *it != UNIT)));
    let mut digits = if kept.is_empty() { Vec::new() } else { split(r, linear, &kept) }.into_iter();
    Some(
        bounds
            .iter()
            .map(|bound| (*bound != UNIT).then(|| digits.next()).flatten().unwrap_or(zero))
            .collect(),
    )
}

/// The last digits come back, if they have the same bounds and were promised to be within them.
#[pattern(canonicalize)]
fn split_of_join(op: DelinearizeIndexOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let joined = op.linear(r).defined_by::<LinearizeIndexOp>(r).filter(|it| it.disjoint(r).0)?;
    let (mut digits, mut bounds, mut tail) = (digits_of(joined, r), op.bounds(r), Vec::new());
    // The first digit takes all that is left, so it only comes back if it is the first of both.
    let is_same = |digits: &[Digit], bounds: &[Option<Mixed>]| match (digits, bounds) {
        ([_], [_]) => true,
        ([.., (_, given)], [_, .., wanted]) => given == wanted,
        _ => false,
    };
    while is_same(&digits, &bounds) {
        tail.extend(digits.pop().map(|digit| digit.0));
        bounds.pop();
    }
    tail.first()?;
    let mut results = Vec::new();
    if !bounds.is_empty() {
        let rest = join(r, &digits, Disjoint(true));
        results = split(r, rest, &bounds);
    }
    Some(results.into_iter().chain(tail.into_iter().rev()).collect())
}

#[pattern(canonicalize)]
fn join_of_split(op: LinearizeIndexOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let (mut digits, disjoint) = (digits_of(op, r), *op.disjoint(r));
    let (start, count, whole) = digits.iter().enumerate().find_map(|(start, (first, _))| {
        let inner = first.defined_by::<DelinearizeIndexOp>(r)?;
        let (parts, bounds) = (inner.digits(r), inner.bounds(r));
        let run = digits.get(start..start + parts.len())?;
        let is_whole = parts.eq(run.iter().map(|it| it.0))
            && run.iter().zip(bounds).skip(1).all(|(it, bound)| it.1 == bound);
        (is_whole && run.len() > 1).then(|| (start, run.len(), inner.linear(r)))
    })?;
    let bounds: Option<Vec<_>> = digits.drain(start..start + count).map(|digit| digit.1).collect();
    let bound = bounds.filter(|_| !digits.is_empty()).map(|bounds| crate::product(&bounds, r));
    digits.insert(start, (whole, bound));
    Some(join(r, &digits, disjoint))
}

#[pattern(canonicalize)]
fn skip_zero_digits(op: LinearizeIndexOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let (all, disjoint) = (digits_of(op, r), *op.disjoint(r));
    let is_needed = |(at, (digit, bound)): &(usize, &Digit)| match digit.is_int(r, 0) {
        true => *at > 0 && *bound != UNIT,
        false => !disjoint.0 || *bound != UNIT,
    };
    let kept: Vec<_> = all.iter().enumerate().filter(is_needed).map(|(_, digit)| *digit).collect();
    (kept.len() < all.len()).then(|| join(r, &kept, disjoint))
}
