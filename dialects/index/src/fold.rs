//! Folders. An index has 32 or 64 bits, so only what comes out the same for both is folded.

use isogloss::number::Quotient;
use isogloss::prelude::*;

use crate::*;

fn narrow(index: &ApInt) -> ApInt {
    index.resize(32, true)
}

/// Computes at 64 bits, and checks at 32.
fn fold_binary(
    op: Op,
    f: &Folder<'_>,
    compute: impl Fn(&ApInt, &ApInt) -> Option<ApInt>,
) -> Option<Folded> {
    f.map([op.operand(f, 0), op.operand(f, 1)], |[a, b]| {
        let narrow_result = compute(&narrow(&a), &narrow(&b))?;
        compute(&a, &b).filter(|wide| narrow(wide) == narrow_result)
    })
}

macro_rules! folders {
    ($($op:ident: $compute:expr;)*) => {$(
        #[implement]
        impl Fold for $op {
            fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
                fold_binary(**self, f, $compute)
            }
        }
    )*};
}

folders! {
    DivSOp: |a, b| a.divide(b, true, Quotient::Truncated);
    DivUOp: |a, b| a.divide(b, false, Quotient::Truncated);
    CeilDivSOp: |a, b| a.divide(b, true, Quotient::Ceiling);
    CeilDivUOp: |a, b| a.divide(b, false, Quotient::Ceiling);
    FloorDivSOp: |a, b| a.divide(b, true, Quotient::Floor);
    RemSOp: |a, b| a.remainder(b, true);
    RemUOp: |a, b| a.remainder(b, false);
    MaxSOp: |a, b| Some(if a.compare(b, true).is_gt() { a } else { b }.clone());
    MaxUOp: |a, b| Some(if a.compare(b, false).is_gt() { a } else { b }.clone());
    MinSOp: |a, b| Some(if a.compare(b, true).is_lt() { a } else { b }.clone());
    MinUOp: |a, b| Some(if a.compare(b, false).is_lt() { a } else { b }.clone());
    ShlOp: |a, b| a.shift_left(b);
    ShrSOp: |a, b| a.shift_right(b, true);
    ShrUOp: |a, b| a.shift_right(b, false);
    AndOp: |a, b| Some(a & b);
    OrOp: |a, b| Some(a | b);
    XOrOp: |a, b| Some(a ^ b);
}

#[implement(AddOp, SubOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let adds = self.is::<AddOp>(f);
        fold_binary(**self, f, |a, b| Some(if adds { a + b } else { a - b }))
            .or_else(|| f.is_int(self.rhs(f), 0).then(|| self.lhs(f).into()))
    }
}

#[implement]
impl Fold for MulOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        fold_binary(**self, f, |a, b| Some(a * b)).or_else(|| {
            match f.int(self.rhs(f))?.to_i64()? {
                0 => Some(self.rhs(f).into()),
                1 => Some(self.lhs(f).into()),
                _ => None,
            }
        })
    }
}

#[implement(CastSOp, CastUOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (signed, ty) = (self.is::<CastSOp>(f), f.result_type());
        let width = ty.integer_width()?;
        f.map([self.input(f)], |[x]: [ApInt; 1]| {
            let is_portable = |cast: &ApInt| *cast == narrow(&x).resize(width, signed);
            Some(x.resize(width, signed)).filter(|cast| ty == Type::INDEX || is_portable(cast))
        })
    }
}

impl CmpPredicate {
    fn holds(self, lhs: &ApInt, rhs: &ApInt) -> bool {
        let (signed, unsigned) = (lhs.compare(rhs, true), lhs.compare(rhs, false));
        match self {
            Self::Eq => signed.is_eq(),
            Self::Ne => signed.is_ne(),
            Self::Slt => signed.is_lt(),
            Self::Sle => signed.is_le(),
            Self::Sgt => signed.is_gt(),
            Self::Sge => signed.is_ge(),
            Self::Ult => unsigned.is_lt(),
            Self::Ule => unsigned.is_le(),
            Self::Ugt => unsigned.is_gt(),
            Self::Uge => unsigned.is_ge(),
        }
    }
}

#[implement]
impl Fold for CmpOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (predicate, lhs, zero) = (self.predicate(f), self.lhs(f), ApInt::new(64, 0));
        if lhs == self.rhs(f) {
            return f.filled(predicate.holds(&zero, &zero).into());
        }
        let rhs = f.int(self.rhs(f))?;
        let at_width = |width| {
            let (least, greatest, signed) = bounds(lhs, width, f)?;
            let rhs = rhs.resize(width, true);
            // The answer can change only at `rhs`, and where the other reading of the bits wraps.
            let turns =
                [ApInt::least(width, !signed), ApInt::greatest(width, !signed), rhs.clone()];
            let is_inside = |x: &&ApInt| {
                least.compare(x, signed).is_le() && greatest.compare(x, signed).is_ge()
            };
            let answer = predicate.holds(&least, &rhs);
            let mut others = turns.iter().filter(is_inside).chain([&greatest]);
            others.all(|x| predicate.holds(x, &rhs) == answer).then_some(answer)
        };
        f.filled(at_width(64).filter(|answer| at_width(32) == Some(*answer))?.into())
    }
}

/// The least and the greatest that a constant, or an extreme with one, can be, read as signed or not.
fn bounds(value: Value, width: u32, f: &Folder<'_>) -> Option<(ApInt, ApInt, bool)> {
    if let Some(constant) = f.int(value).map(|constant| constant.resize(width, true)) {
        return Some((constant.clone(), constant, true));
    }
    let op = value.defining_op(f)?;
    let bound = f.int(op.operands(f).get(1)?)?.resize(width, true);
    let signed = op.is::<MaxSOp>(f) || op.is::<MinSOp>(f);
    if op.is::<MaxSOp>(f) || op.is::<MaxUOp>(f) {
        return Some((bound, ApInt::greatest(width, signed), signed));
    }
    (signed || op.is::<MinUOp>(f)).then(|| (ApInt::least(width, signed), bound, signed))
}
