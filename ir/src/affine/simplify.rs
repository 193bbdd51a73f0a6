//! Building affine expressions. Each operator simplifies locally, to the forms that MLIR prints.

use super::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use super::{AffineExpr, AffineNode, AffineOperator};
use crate::Context;
use crate::util::with_stack;

impl AffineExpr {
    /// `lhs op rhs`, simplified.
    pub fn binary(cx: &Context, op: AffineOperator, lhs: Self, rhs: Self) -> Self {
        let simplified = match (lhs.as_constant(cx), rhs.as_constant(cx)) {
            (Some(lhs), Some(rhs)) => op.apply(lhs, rhs).map(|value| Self::constant(cx, value)),
            _ => with_stack(|| match op {
                Add => simplify_sum(cx, lhs, rhs),
                Mul => simplify_product(cx, lhs, rhs),
                FloorDiv | CeilDiv => simplify_quotient(cx, op, lhs, rhs.as_constant(cx)?),
                Mod => simplify_remainder(cx, lhs, rhs.as_constant(cx)?),
            }),
        };
        simplified.unwrap_or_else(|| {
            let rank = |expr: Self| match expr.node(cx) {
                AffineNode::Dim(position) => Some((0, position)),
                AffineNode::Symbol(position) => Some((1, position)),
                _ => None,
            };
            let is_reversed =
                matches!(op, Add | Mul) && rank(lhs).zip(rank(rhs)).is_some_and(|(a, b)| a > b);
            Self::intern(
                cx,
                if is_reversed {
                    AffineNode::Binary(op, rhs, lhs)
                } else {
                    AffineNode::Binary(op, lhs, rhs)
                },
            )
        })
    }

    /// `self + other`
    pub fn add(self, cx: &Context, other: Self) -> Self {
        Self::binary(cx, Add, self, other)
    }

    /// `self - other`
    pub fn sub(self, cx: &Context, other: Self) -> Self {
        self.add(cx, other.scale(cx, -1))
    }

    /// `self * other`
    pub fn mul(self, cx: &Context, other: Self) -> Self {
        Self::binary(cx, Mul, self, other)
    }

    /// `self * factor`
    pub fn scale(self, cx: &Context, factor: i64) -> Self {
        self.with_constant(cx, Mul, factor)
    }

    /// `self floordiv other`
    pub fn floor_div(self, cx: &Context, other: Self) -> Self {
        Self::binary(cx, FloorDiv, self, other)
    }

    /// `self ceildiv other`
    pub fn ceil_div(self, cx: &Context, other: Self) -> Self {
        Self::binary(cx, CeilDiv, self, other)
    }

    /// `self mod other`
    pub fn modulo(self, cx: &Context, other: Self) -> Self {
        Self::binary(cx, Mod, self, other)
    }

    /// `self op constant`
    pub fn with_constant(self, cx: &Context, op: AffineOperator, constant: i64) -> Self {
        Self::binary(cx, op, self, Self::constant(cx, constant))
    }

    /// The parts of `expr op constant`.
    pub(crate) fn split_constant(self, cx: &Context, op: AffineOperator) -> Option<(Self, i64)> {
        let (lhs, rhs) = self.as_binary(cx, op)?;
        Some((lhs, rhs.as_constant(cx)?))
    }

    fn is_multiple_of(self, cx: &Context, factor: i64) -> bool {
        self.known_divisor(cx).checked_rem(factor) == Some(0)
    }
}

impl AffineOperator {
    /// The result for two numbers, unless it overflows or is undefined.
    pub fn apply(self, lhs: i64, rhs: i64) -> Option<i64> {
        let inexact_with = |negative_quotient| {
            i64::from(lhs % rhs != 0 && ((lhs < 0) != (rhs < 0)) == negative_quotient)
        };
        match self {
            Add => lhs.checked_add(rhs),
            Mul => lhs.checked_mul(rhs),
            Mod => (rhs > 0).then(|| lhs.rem_euclid(rhs)),
            FloorDiv => lhs.checked_div(rhs).map(|quotient| quotient - inexact_with(true)),
            CeilDiv => lhs.checked_div(rhs).map(|quotient| quotient + inexact_with(false)),
        }
    }
}

/// Constants go last, and symbols after dimensions.
fn belongs_second(cx: &Context, lhs: AffineExpr, rhs: AffineExpr) -> bool {
    lhs.as_constant(cx).is_some() || (lhs.is_symbolic(cx) && !rhs.is_symbolic(cx))
}

/// `(x op a) op b` is `x op (a op b)`, and `(x op a) op y` is `(x op y) op a`.
fn move_constant_out(
    cx: &Context,
    op: AffineOperator,
    lhs: AffineExpr,
    rhs: AffineExpr,
) -> Option<AffineExpr> {
    let (inner, constant) = lhs.split_constant(cx, op)?;
    Some(match rhs.as_constant(cx) {
        Some(other) => inner.with_constant(cx, op, op.apply(constant, other)?),
        None => AffineExpr::binary(cx, op, inner, rhs).with_constant(cx, op, constant),
    })
}

fn simplify_sum(cx: &Context, lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    if belongs_second(cx, lhs, rhs) {
        return Some(rhs.add(cx, lhs));
    }
    if rhs.as_constant(cx) == Some(0) {
        return Some(lhs);
    }
    let term = |expr: AffineExpr| expr.split_constant(cx, Mul).unwrap_or((expr, 1));
    let ((left, left_factor), (right, right_factor)) = (term(lhs), term(rhs));
    if left == right {
        return Some(left.scale(cx, left_factor.checked_add(right_factor)?));
    }
    move_constant_out(cx, Add, lhs, rhs)
        .or_else(|| as_remainder(cx, lhs, rhs))
        .or_else(|| join_last_term(cx, lhs, rhs))
}

/// A multiple of a quotient may simplify with the last term of a sum, as into a remainder.
fn join_last_term(cx: &Context, lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    rhs.as_binary(cx, Mul)?.0.as_binary(cx, FloorDiv)?;
    let (rest, last) = lhs.as_binary(cx, Add)?;
    Some(rest.add(cx, with_stack(|| simplify_sum(cx, last, rhs))?))
}

/// `x - (x floordiv q) * q` is `x mod q`.
fn as_remainder(cx: &Context, lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    let (scaled, factor) = rhs.split_constant(cx, Mul)?;
    let (quotient, modulus) = match scaled.as_binary(cx, Mul) {
        Some(product) if factor == -1 => product,
        _ => {
            (scaled, AffineExpr::constant(cx, factor.checked_neg().filter(|modulus| *modulus > 0)?))
        }
    };
    (quotient.as_binary(cx, FloorDiv)? == (lhs, modulus))
        .then(|| AffineExpr::binary(cx, Mod, lhs, modulus))
}

fn simplify_product(cx: &Context, lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    if belongs_second(cx, lhs, rhs) {
        return Some(rhs.mul(cx, lhs));
    }
    match rhs.as_constant(cx) {
        Some(0) => Some(rhs),
        Some(1) => Some(lhs),
        _ if rhs.is_symbolic(cx) => move_constant_out(cx, Mul, lhs, rhs),
        _ => None,
    }
}

fn simplify_quotient(
    cx: &Context,
    op: AffineOperator,
    lhs: AffineExpr,
    divisor: i64,
) -> Option<AffineExpr> {
    if divisor == 1 {
        return Some(lhs);
    }
    if let Some((inner, factor)) = lhs.split_constant(cx, Mul) {
        return (factor.checked_rem(divisor)? == 0).then(|| inner.scale(cx, factor / divisor));
    }
    let (a, b) = lhs.as_binary(cx, Add).filter(|_| op == FloorDiv)?;
    let splits = a.is_multiple_of(cx, divisor) || b.is_multiple_of(cx, divisor);
    splits.then(|| a.with_constant(cx, op, divisor).add(cx, b.with_constant(cx, op, divisor)))
}

fn simplify_remainder(cx: &Context, lhs: AffineExpr, modulus: i64) -> Option<AffineExpr> {
    if modulus < 1 {
        return None;
    }
    if lhs.is_multiple_of(cx, modulus) {
        return Some(AffineExpr::constant(cx, 0));
    }
    let rest = match lhs.node(cx) {
        AffineNode::Binary(Add, a, b) if a.is_multiple_of(cx, modulus) => b,
        AffineNode::Binary(Add, a, b) if b.is_multiple_of(cx, modulus) => a,
        _ => {
            lhs.split_constant(cx, Mod).filter(|(_, inner)| *inner >= 1 && inner % modulus == 0)?.0
        }
    };
    Some(rest.with_constant(cx, Mod, modulus))
}
