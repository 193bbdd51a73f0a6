//! Arithmetic on indices that inserts an op only where the answer is not known already.

use isogloss::affine::AffineExpr;
use isogloss::prelude::*;

use crate::{AppliedMap, ApplyOp, MaxOp, MinOp};

/// The value of `expr`, whose dimensions and then symbols are `operands`.
///
/// The `affine.apply` ops that give its operands are composed into it, and may then be unused.
///
/// # Panics
/// If `expr` needs more operands than there are.
#[track_caller]
pub fn apply(expr: AffineExpr, operands: &[Mixed], b: &mut Builder<'_>) -> Mixed {
    let symbols = expr.inputs_needed(b).1;
    let map =
        AffineMapAttr::get(b, (operands.len() as u32).saturating_sub(symbols), symbols, &[expr]);
    apply_map(map, operands, b)[0]
}

/// As [`apply`], for each result of a map.
///
/// # Panics
/// Unless there is an operand for each input.
#[track_caller]
pub fn apply_map(map: AffineMapAttr, operands: &[Mixed], b: &mut Builder<'_>) -> Vec<Mixed> {
    let mut values = Vec::new();
    for result in map.results(b).to_vec() {
        let one = composed(b, map.with_results(b, [result]), operands);
        values.push(one.trivial_value(b, one.map.results(b)[0]).unwrap_or_else(|| {
            match one.has_changing_symbol(b) {
                true => one.expand(b)[0].into(),
                false => ApplyOp::build(one.map).operands(one.operands).insert(b).result(b).into(),
            }
        }));
    }
    values
}

/// The least result of a map, as [`apply_map`] would give them.
///
/// # Panics
/// Unless there is an operand for each input.
#[track_caller]
pub fn min(map: AffineMapAttr, operands: &[Mixed], b: &mut Builder<'_>) -> Mixed {
    let all = composed(b, map, operands);
    known_extreme(b, &all, i64::min)
        .unwrap_or_else(|| MinOp::build(all.map).operands(all.operands).insert(b).result(b).into())
}

/// The greatest result of a map, as [`apply_map`] would give them.
///
/// # Panics
/// Unless there is an operand for each input.
#[track_caller]
pub fn max(map: AffineMapAttr, operands: &[Mixed], b: &mut Builder<'_>) -> Mixed {
    let all = composed(b, map, operands);
    known_extreme(b, &all, i64::max)
        .unwrap_or_else(|| MaxOp::build(all.map).operands(all.operands).insert(b).result(b).into())
}

/// The sum of `terms`.
pub fn sum(terms: &[Mixed], b: &mut Builder<'_>) -> Mixed {
    let inputs = (0..terms.len() as u32).map(AffineExpr::dim);
    let expr = inputs.fold(AffineExpr::constant(b, 0), |sum, term| sum.add(b, term));
    apply(expr, terms, b)
}

/// The product of `factors`.
pub fn product(factors: &[Mixed], b: &mut Builder<'_>) -> Mixed {
    let inputs = (0..factors.len() as u32).map(AffineExpr::symbol);
    let expr = inputs.fold(AffineExpr::constant(b, 1), |product, factor| product.mul(b, factor));
    apply(expr, factors, b)
}

#[track_caller]
fn composed(ir: &Ir, map: AffineMapAttr, operands: &[Mixed]) -> AppliedMap {
    AppliedMap::of_mixed(ir, map, operands).composed(ir).normalized(ir)
}

/// The result that `pick` would choose, if all are constants or there is only one operand to choose.
pub(crate) fn known_extreme(
    cx: &Context,
    all: &AppliedMap,
    pick: fn(i64, i64) -> i64,
) -> Option<Mixed> {
    let mut values = all.map.results(cx).iter().map(|result| all.trivial_value(cx, *result));
    let first = values.next()??;
    values.try_fold(first, |best, next| match (best, next?) {
        (Mixed::Constant(a), Mixed::Constant(b)) => Some(Mixed::Constant(pick(a, b))),
        (a, b) => (a == b).then_some(a),
    })
}
