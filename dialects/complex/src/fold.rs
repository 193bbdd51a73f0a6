//! Folders. What holds only for exact arithmetic needs the op's `fastmath` flags.

use isogloss::prelude::*;
use isogloss_arith::FastMath;

use crate::*;

/// The real and the imaginary part of a constant.
fn parts(value: Value, f: &Folder<'_>) -> Option<[Attribute; 2]> {
    f.constant(value)?.cast::<ArrayAttr>()?.elements(f).try_into().ok()
}

/// Whether `value` is this constant, with the signs of its zeros unless `flags` waive them.
fn is_constant(value: Value, wanted: [f64; 2], flags: FastMath, f: &Folder<'_>) -> bool {
    let matches = |(part, wanted): (Attribute, f64)| {
        part.uniform_float(f).is_some_and(|part| {
            let wanted = ApFloat::from_f64(part.format(), wanted);
            part == wanted
                || (flags.contains(FastMath::NoSignedZeros) && part.is_zero() && wanted.is_zero())
        })
    };
    parts(value, f).is_some_and(|parts| parts.into_iter().zip(wanted).all(matches))
}

#[implement]
impl Fold for CreateOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let whole = self.real(f).defined_by::<ReOp>(f)?.complex(f);
        (self.imaginary(f).defined_by::<ImOp>(f)?.complex(f) == whole).then(|| whole.into())
    }
}

#[implement(ReOp, ImOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (whole, part) = (self.complex(f), usize::from(self.is::<ImOp>(f)));
        match parts(whole, f) {
            Some(parts) => Some(parts[part].into()),
            None => Some(whole.defined_by::<CreateOp>(f)?.operand(f, part).into()),
        }
    }
}

#[implement]
impl Fold for AddOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (lhs, rhs, flags) = (self.lhs(f), self.rhs(f), self.fastmath(f));
        if is_constant(rhs, [-0.0, -0.0], flags, f) {
            return Some(lhs.into());
        }
        let undone = [(lhs, rhs), (rhs, lhs)].into_iter().find_map(|(difference, added)| {
            difference.defined_by::<SubOp>(f).filter(|sub| sub.rhs(f) == added)
        });
        Some(undone.filter(|_| flags.contains(FastMath::Reassoc))?.lhs(f).into())
    }
}

#[implement]
impl Fold for SubOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (lhs, rhs, flags) = (self.lhs(f), self.rhs(f), self.fastmath(f));
        if is_constant(rhs, [0.0, 0.0], flags, f) {
            return Some(lhs.into());
        }
        let undone = lhs.defined_by::<AddOp>(f).filter(|sum| sum.rhs(f) == rhs);
        Some(undone.filter(|_| flags.contains(FastMath::Reassoc))?.lhs(f).into())
    }
}

/// By one: the zero part of the factor would turn an infinity into a NaN, and may flip a zero.
#[implement(MulOp, DivOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let flags = self.fastmath(f);
        let is_plain = flags.contains(FastMath::NoNans | FastMath::NoSignedZeros);
        (is_plain && is_constant(self.rhs(f), [1.0, 0.0], flags, f)).then(|| self.lhs(f).into())
    }
}

#[implement]
impl Fold for ExpOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let inner = self.complex(f).defined_by::<LogOp>(f)?;
        self.fastmath(f).contains(FastMath::Reassoc).then(|| inner.complex(f).into())
    }
}

#[implement(NegOp, ConjOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        Some(self.complex(f).defined_by::<Self>(f)?.complex(f).into())
    }
}
