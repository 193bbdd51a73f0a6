//! Affine expressions as `arith` ops.

use isogloss::affine::{AffineExpr, AffineNode, AffineOperator};
use isogloss::prelude::*;
use isogloss_arith::*;

/// Inserts the `arith` ops that compute `expr` from these dimensions and symbols. A divisor must be
/// positive when they run.
///
/// # Panics
/// If `expr` needs more inputs than there are.
pub fn expand_expr(
    expr: AffineExpr,
    dims: &[Value],
    symbols: &[Value],
    b: &mut Builder<'_>,
) -> Value {
    let (mut pending, mut values) = (vec![(expr, false)], Vec::new());
    while let Some((expr, has_operands)) = pending.pop() {
        match expr.node(b) {
            AffineNode::Dim(position) => values.push(dims[position as usize]),
            AffineNode::Symbol(position) => values.push(symbols[position as usize]),
            AffineNode::Constant(constant) => values.push(index_value(constant, b)),
            AffineNode::Binary(op, ..) if has_operands => {
                let operands = values.split_off(values.len() - 2);
                values.push(binary(b, op, operands[0], operands[1]));
            }
            AffineNode::Binary(_, lhs, rhs) => {
                pending.extend([(expr, true), (rhs, false), (lhs, false)])
            }
        }
    }
    values[0]
}

/// Signed division rounds towards zero, so what would round the wrong way is mirrored first.
fn binary(b: &mut Builder<'_>, op: AffineOperator, lhs: Value, rhs: Value) -> Value {
    let compare = |b: &mut Builder<'_>, how, x, y| CmpIOp::build(how, x, y).insert(b).result(b);
    let choose =
        |b: &mut Builder<'_>, condition, x, y| SelectOp::build(condition, x, y).insert(b).result(b);
    let add = |b: &mut Builder<'_>, x, y| AddIOp::build(x, y).insert(b).result(b);
    let subtract = |b: &mut Builder<'_>, x, y| SubIOp::build(x, y).insert(b).result(b);
    match op {
        AffineOperator::Add => add(b, lhs, rhs),
        AffineOperator::Mul => MulIOp::build(lhs, rhs).overflow(Overflow::Nsw).insert(b).result(b),
        AffineOperator::Mod => {
            let (remainder, zero) =
                (RemSIOp::build(lhs, rhs).insert(b).result(b), index_value(0, b));
            let (is_negative, raised) =
                (compare(b, CmpIPredicate::Slt, remainder, zero), add(b, remainder, rhs));
            choose(b, is_negative, raised, remainder)
        }
        AffineOperator::FloorDiv => {
            let (zero, minus_one) = (index_value(0, b), index_value(-1, b));
            let (is_negative, mirrored) =
                (compare(b, CmpIPredicate::Slt, lhs, zero), subtract(b, minus_one, lhs));
            let dividend = choose(b, is_negative, mirrored, lhs);
            let quotient = DivSIOp::build(dividend, rhs).insert(b).result(b);
            let mirrored_back = subtract(b, minus_one, quotient);
            choose(b, is_negative, mirrored_back, quotient)
        }
        AffineOperator::CeilDiv => {
            let (zero, one) = (index_value(0, b), index_value(1, b));
            let is_low = compare(b, CmpIPredicate::Sle, lhs, zero);
            let (negated, lowered) = (subtract(b, zero, lhs), subtract(b, lhs, one));
            let dividend = choose(b, is_low, negated, lowered);
            let quotient = DivSIOp::build(dividend, rhs).insert(b).result(b);
            let (negated, raised) = (subtract(b, zero, quotient), add(b, quotient, one));
            choose(b, is_low, negated, raised)
        }
    }
}
