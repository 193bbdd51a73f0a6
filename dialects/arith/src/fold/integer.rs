//! Sums, products, quotients and extremes of integers.

use std::cmp::Ordering;

use isogloss::number::Quotient;
use isogloss::prelude::*;

use crate::*;

#[implement]
impl Fold for AddIOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (lhs, rhs) = (self.lhs(f), self.rhs(f));
        if f.is_int(rhs, 0) {
            return Some(lhs.into());
        }
        for (difference, added) in [(lhs, rhs), (rhs, lhs)] {
            if let Some(sub) = difference.defined_by::<SubIOp>(f).filter(|op| op.rhs(f) == added) {
                return Some(sub.lhs(f).into());
            }
        }
        f.map([lhs, rhs], |[a, b]: [ApInt; 2]| Some(a + b))
    }
}

#[implement]
impl Fold for SubIOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (lhs, rhs) = (self.lhs(f), self.rhs(f));
        if lhs == rhs {
            return f.filled(0);
        }
        if f.is_int(rhs, 0) {
            return Some(lhs.into());
        }
        if let Some(rest) = lhs.defined_by::<AddIOp>(f).and_then(|sum| other_operand(*sum, rhs, f))
        {
            return Some(rest.into());
        }
        f.map([lhs, rhs], |[a, b]: [ApInt; 2]| Some(a - b))
    }
}

/// The operand of a binary op that is beside `known`.
pub(super) fn other_operand(op: Op, known: Value, ir: &Ir) -> Option<Value> {
    let (lhs, rhs) = (op.operand(ir, 0), op.operand(ir, 1));
    if rhs == known { Some(lhs) } else { (lhs == known).then_some(rhs) }
}

#[implement]
impl Fold for MulIOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (lhs, rhs) = (self.lhs(f), self.rhs(f));
        match f.int(rhs) {
            Some(factor) if factor.is_zero() => Some(rhs.into()),
            Some(factor) if factor.to_u64() == Some(1) => Some(lhs.into()),
            _ => f.map([lhs, rhs], |[a, b]: [ApInt; 2]| Some(a * b)),
        }
    }
}

/// Folds an op of two constant operands and two results.
fn fold_pair<Second: isogloss::rewrite::Scalar>(
    op: Op,
    f: &Folder<'_>,
    first: impl Fn([ApInt; 2]) -> Option<ApInt>,
    second: impl Fn([ApInt; 2]) -> Option<Second>,
) -> Option<Folded> {
    let inputs = [f.constant(op.operand(f, 0))?, f.constant(op.operand(f, 1))?];
    let first = Attribute::map_elements(f, inputs, f.result_type(), first)?;
    let second = Attribute::map_elements(f, inputs, op.result(f, 1).ty(f), second)?;
    Some(Folded::from_iter([first, second]))
}

#[implement]
impl Fold for AddUIExtendedOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        if f.is_int(self.rhs(f), 0) {
            let no_carry = Attribute::filled(f, self.overflow(f).ty(f), false)?;
            return Some(Folded::Each(vec![self.lhs(f).into(), no_carry.into()]));
        }
        fold_pair(
            **self,
            f,
            |[a, b]| Some(a + b),
            |[a, b]| Some(a.checked_add(&b, false).is_none()),
        )
    }
}

#[implement(MulSIExtendedOp, MulUIExtendedOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let signed = self.is::<MulSIExtendedOp>(f);
        if f.is_int(self.rhs(f), 0) {
            return Some(Folded::from_iter([f.constant(self.rhs(f))?; 2]));
        }
        if !signed && f.is_int(self.rhs(f), 1) {
            return Some(Folded::Each(vec![self.lhs(f).into(), f.filled(0)?]));
        }
        fold_pair(**self, f, |[a, b]| Some(a * b), |[a, b]| Some(a.mul_high(&b, signed)))
    }
}

fn fold_quotient(op: Op, signed: bool, rounding: Quotient, f: &Folder<'_>) -> Option<Folded> {
    let (lhs, rhs) = (op.operand(f, 0), op.operand(f, 1));
    if f.is_int(rhs, 1) {
        return Some(lhs.into());
    }
    f.map([lhs, rhs], |[a, b]: [ApInt; 2]| a.divide(&b, signed, rounding))
}

#[implement(DivSIOp, DivUIOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let signed = self.is::<DivSIOp>(f);
        let exact = if signed { Overflow::Nsw } else { Overflow::Nuw };
        let product =
            self.lhs(f).defined_by::<MulIOp>(f).filter(|op| op.overflow(f).contains(exact));
        match product.and_then(|product| other_operand(*product, self.rhs(f), f)) {
            Some(factor) => Some(factor.into()),
            None => fold_quotient(**self, signed, Quotient::Truncated, f),
        }
    }
}

#[implement(CeilDivSIOp, CeilDivUIOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        fold_quotient(**self, self.is::<CeilDivSIOp>(f), Quotient::Ceiling, f)
    }
}

#[implement]
impl Fold for FloorDivSIOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        fold_quotient(**self, true, Quotient::Floor, f)
    }
}

#[implement(RemSIOp, RemUIOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        if f.is_int(self.rhs(f), 1) {
            return f.filled(0);
        }
        let signed = self.is::<RemSIOp>(f);
        f.map([self.lhs(f), self.rhs(f)], |[a, b]: [ApInt; 2]| a.remainder(&b, signed))
    }
}

#[implement(MaxSIOp, MaxUIOp, MinSIOp, MinUIOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let signed = self.is::<MaxSIOp>(f) || self.is::<MinSIOp>(f);
        let is_max = self.is::<MaxSIOp>(f) || self.is::<MaxUIOp>(f);
        let wanted = if is_max { Ordering::Greater } else { Ordering::Less };
        let (lhs, rhs) = (self.lhs(f), self.rhs(f));
        match f.int(rhs) {
            _ if lhs == rhs => Some(rhs.into()),
            Some(bound) if bound == ApInt::greatest(bound.width(), signed) => {
                Some(if is_max { rhs } else { lhs }.into())
            }
            Some(bound) if bound == ApInt::least(bound.width(), signed) => {
                Some(if is_max { lhs } else { rhs }.into())
            }
            _ => f.map([lhs, rhs], |[a, b]: [ApInt; 2]| {
                Some(if a.compare(&b, signed) == wanted { a } else { b })
            }),
        }
    }
}
