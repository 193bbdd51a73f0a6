//! What the loops around a map say about its values.

use isogloss::affine::{AffineExpr, AffineNode, AffineOperator};
use isogloss::prelude::*;

use crate::{AppliedMap, ForOp};

/// Deeper parts of an expression are left as they are.
const MAX_DEPTH: usize = 64;

/// What is known of a number.
#[derive(Clone, Copy)]
struct Known {
    least: Option<i64>,
    most: Option<i64>,
    /// The number is a multiple of this.
    divisor: i64,
}

const UNKNOWN: Known = Known { least: None, most: None, divisor: 1 };

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.checked_abs().unwrap_or(1) } else { gcd(b, a.wrapping_rem(b)) }
}

impl Known {
    fn of_counter(value: Value, ir: &Ir) -> Option<Self> {
        let op = value.region(ir)?.parent(ir)?.cast::<ForOp>(ir)?;
        let ([least, end], step) = (op.constant_bounds(ir), op.step(ir));
        (op.induction_variable(ir) == value && step > 0).then_some(())?;
        let last = |end: i64| {
            let below = end.checked_sub(1)?;
            below.checked_sub(
                least.map_or(Some(0), |least| Some(below.checked_sub(least)?.rem_euclid(step)))?,
            )
        };
        let starts = op.lower_map(ir).results(ir).iter().map(|start| start.known_divisor(ir));
        Some(Self { least, most: end.and_then(last), divisor: starts.fold(step, gcd) })
    }

    fn combined(op: AffineOperator, lhs: Self, rhs: Self, constant: Option<i64>) -> Self {
        let with = |a: Option<i64>, b: Option<i64>| op.apply(a?, b?);
        let [least, most] = [lhs.least, lhs.most].map(|end| with(end, constant));
        let scaled =
            |factor: i64| lhs.divisor.checked_mul(factor).and_then(i64::checked_abs).unwrap_or(1);
        match (op, constant) {
            (AffineOperator::Add, _) => Self {
                least: with(lhs.least, rhs.least),
                most: with(lhs.most, rhs.most),
                divisor: gcd(lhs.divisor, rhs.divisor),
            },
            (AffineOperator::Mul, Some(factor @ 0..)) => {
                Self { least, most, divisor: scaled(factor) }
            }
            (AffineOperator::Mul, Some(factor)) => {
                Self { least: most, most: least, divisor: scaled(factor) }
            }
            (AffineOperator::Mod, Some(by @ 1..)) => {
                Self { least: Some(0), most: Some(by - 1), divisor: gcd(lhs.divisor, by) }
            }
            (AffineOperator::FloorDiv | AffineOperator::CeilDiv, Some(1..)) => {
                Self { least, most, divisor: 1 }
            }
            _ => UNKNOWN,
        }
    }
}

impl AppliedMap {
    fn known(&self, ir: &Ir, expr: AffineExpr, depth: usize) -> Known {
        match (expr.node(ir), self.trivial_value(ir, expr)) {
            (_, Some(Mixed::Constant(it))) => {
                Known { least: Some(it), most: Some(it), divisor: gcd(it, 0) }
            }
            (_, Some(Mixed::Value(value))) => Known::of_counter(value, ir).unwrap_or(UNKNOWN),
            (AffineNode::Binary(op, lhs, rhs), _) if depth < MAX_DEPTH => {
                let [left, right] = [lhs, rhs].map(|side| self.known(ir, side, depth + 1));
                Known::combined(op, left, right, rhs.as_constant(ir))
            }
            _ => UNKNOWN,
        }
    }

    /// The same function wherever its operands are in scope, without the divisions and remainders
    /// that the bounds and steps of their loops settle.
    pub(crate) fn narrowed(&self, ir: &Ir) -> Self {
        let results = self.map.results(ir).iter().map(|result| self.narrow(ir, *result, 0));
        Self::new(self.map.with_results(ir, results), self.operands.clone())
    }

    fn narrow(&self, ir: &Ir, expr: AffineExpr, depth: usize) -> AffineExpr {
        let (AffineNode::Binary(op, lhs, rhs), ..MAX_DEPTH) = (expr.node(ir), depth) else {
            return expr;
        };
        let [lhs, rhs] = [lhs, rhs].map(|side| self.narrow(ir, side, depth + 1));
        let by = rhs
            .as_constant(ir)
            .filter(|by| *by > 0 && !matches!(op, AffineOperator::Add | AffineOperator::Mul));
        by.and_then(|by| self.divided(ir, op, lhs, by))
            .unwrap_or_else(|| AffineExpr::binary(ir, op, lhs, rhs))
    }

    fn divided(
        &self,
        ir: &Ir,
        op: AffineOperator,
        dividend: AffineExpr,
        by: i64,
    ) -> Option<AffineExpr> {
        let known = self.known(ir, dividend, 0);
        let rounding = if op == AffineOperator::Mod { AffineOperator::FloorDiv } else { op };
        let [least, most] = [known.least, known.most].map(|end| rounding.apply(end?, by));
        match (op, least.filter(|_| least == most)) {
            (AffineOperator::Mod, Some(0)) => return Some(dividend),
            (AffineOperator::Mod, _) if known.divisor % by == 0 => {
                return Some(AffineExpr::constant(ir, 0));
            }
            (AffineOperator::Mod, _) | (_, None) => {}
            (_, Some(quotient)) => return Some(AffineExpr::constant(ir, quotient)),
        }
        // A tile's start, and an offset within the tile.
        let (a, b) = dividend.as_binary(ir, AffineOperator::Add)?;
        [(a, b), (b, a)].into_iter().find_map(|(start, offset)| {
            let (tile, within) = (self.known(ir, start, 0).divisor, self.known(ir, offset, 0));
            (within.least? >= 0 && within.most? < tile).then_some(())?;
            match op {
                AffineOperator::FloorDiv if by % tile == 0 => Some(start.with_constant(ir, op, by)),
                AffineOperator::Mod if tile % by == 0 => Some(offset.with_constant(ir, op, by)),
                _ => None,
            }
        })
    }

    /// Without the results that are never the greatest or, with `is_min`, the least.
    pub(crate) fn without_redundant_results(&self, ir: &Ir, is_min: bool) -> Self {
        let exact = |result: &AffineExpr| match self.known(ir, *result, 0) {
            Known { least: Some(least), most, .. } if most == Some(least) => {
                AffineExpr::constant(ir, least)
            }
            _ => *result,
        };
        let mut results: Vec<_> = self.map.results(ir).iter().map(exact).collect();
        for position in (0..results.len()).rev() {
            let own = self.known(ir, results[position], 0);
            let wins = |(at, other): (usize, &AffineExpr)| {
                let known = self.known(ir, *other, 0);
                let (low, high) =
                    if is_min { (known.most, own.least) } else { (own.most, known.least) };
                at != position
                    && (*other == results[position]
                        || low.zip(high).is_some_and(|(low, high)| low <= high))
            };
            if results.iter().enumerate().any(wins) {
                results.remove(position);
            }
        }
        Self::new(self.map.with_results(ir, results), self.operands.clone())
    }
}
