//! Arithmetic on floats. An identity holds for both zeros and for NaNs, unless flags waive that.

use std::cmp::Ordering;

use isogloss::prelude::*;

use crate::*;

/// Whether `value` is exactly this number, with its sign, in every element.
fn is_float(value: Value, wanted: f64, f: &Folder<'_>) -> bool {
    f.float(value).is_some_and(|x| x.convert_exactly(FloatFormat::F64) == Some(wanted.into()))
}

/// Folds a binary op for which `identity`, on the right, changes nothing.
fn fold_binary(
    op: Op,
    identity: f64,
    compute: fn(ApFloat, ApFloat) -> ApFloat,
    f: &Folder<'_>,
) -> Option<Folded> {
    let (lhs, rhs) = (op.operand(f, 0), op.operand(f, 1));
    if is_float(rhs, identity, f) {
        return Some(lhs.into());
    }
    f.map([lhs, rhs], |[a, b]| Some(compute(a, b)))
}

#[implement]
impl Fold for AddFOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        fold_binary(**self, -0.0, |a, b| a + b, f)
    }
}

#[implement]
impl Fold for SubFOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        fold_binary(**self, 0.0, |a, b| a - b, f)
    }
}

#[implement]
impl Fold for MulFOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let zero_absorbs = self.fastmath(f).contains(FastMath::NoNans | FastMath::NoSignedZeros);
        if zero_absorbs && f.float(self.rhs(f)).is_some_and(ApFloat::is_zero) {
            return Some(self.rhs(f).into());
        }
        fold_binary(**self, 1.0, |a, b| a * b, f)
    }
}

#[implement]
impl Fold for DivFOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        fold_binary(**self, 1.0, |a, b| a / b, f)
    }
}

#[implement]
impl Fold for RemFOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        f.map([self.lhs(f), self.rhs(f)], |[a, b]: [ApFloat; 2]| Some(a % b))
    }
}

#[implement]
impl Fold for NegFOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        match self.operand(f).defined_by::<Self>(f) {
            Some(inner) => Some(inner.operand(f).into()),
            None => f.map([self.operand(f)], |[x]: [ApFloat; 1]| Some(-x)),
        }
    }
}

#[implement(MaximumFOp, MinimumFOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        match self.is::<MaximumFOp>(f) {
            _ if self.lhs(f) == self.rhs(f) => Some(self.rhs(f).into()),
            true => fold_binary(**self, -f64::INFINITY, |a, b| a.extreme(b, Ordering::Greater), f),
            false => fold_binary(**self, f64::INFINITY, |a, b| a.extreme(b, Ordering::Less), f),
        }
    }
}

#[implement(MaxNumFOp, MinNumFOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (lhs, rhs) = (self.lhs(f), self.rhs(f));
        if lhs == rhs || f.float(rhs).is_some_and(ApFloat::is_nan) {
            return Some(lhs.into());
        }
        let wanted = if self.is::<MaxNumFOp>(f) { Ordering::Greater } else { Ordering::Less };
        f.map([lhs, rhs], |[a, b]: [ApFloat; 2]| {
            Some(match (a.is_nan(), b.is_nan()) {
                (true, _) => b,
                (_, true) => a,
                _ => a.extreme(b, wanted),
            })
        })
    }
}
