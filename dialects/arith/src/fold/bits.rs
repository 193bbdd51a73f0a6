//! Logic and shifts.

use isogloss::prelude::*;

use super::integer::other_operand;
use crate::*;

/// If one of the two is the other with every bit flipped, the all-ones value that flips them.
fn complement_mask(a: Value, b: Value, ir: &Ir) -> Option<Value> {
    [(b, a), (a, b)].into_iter().find_map(|(flipped, plain)| {
        let xor = flipped.defined_by::<XOrIOp>(ir).filter(|xor| xor.lhs(ir) == plain)?;
        Some(xor.rhs(ir)).filter(|mask| mask.is_int(ir, -1))
    })
}

#[implement]
impl Fold for AndIOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (lhs, rhs) = (self.lhs(f), self.rhs(f));
        if f.is_int(rhs, 0) {
            return Some(rhs.into());
        }
        if f.is_int(rhs, -1) {
            return Some(lhs.into());
        }
        if complement_mask(lhs, rhs, f).is_some() {
            return f.filled(0);
        }
        for (both, again) in [(lhs, rhs), (rhs, lhs)] {
            if both.defined_by::<Self>(f).and_then(|op| other_operand(*op, again, f)).is_some() {
                return Some(both.into());
            }
        }
        f.map([lhs, rhs], |[a, b]: [ApInt; 2]| Some(a & b))
    }
}

#[implement]
impl Fold for OrIOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (lhs, rhs) = (self.lhs(f), self.rhs(f));
        if f.is_int(rhs, 0) {
            return Some(lhs.into());
        }
        if f.is_int(rhs, -1) {
            return f.constant(rhs).map(Folded::from);
        }
        match complement_mask(lhs, rhs, f) {
            Some(ones) => Some(ones.into()),
            None => f.map([lhs, rhs], |[a, b]: [ApInt; 2]| Some(a | b)),
        }
    }
}

#[implement]
impl Fold for XOrIOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (lhs, rhs) = (self.lhs(f), self.rhs(f));
        if f.is_int(rhs, 0) {
            return Some(lhs.into());
        }
        if lhs == rhs {
            return f.filled(0);
        }
        for (both, again) in [(lhs, rhs), (rhs, lhs)] {
            if let Some(rest) =
                both.defined_by::<Self>(f).and_then(|op| other_operand(*op, again, f))
            {
                return Some(rest.into());
            }
        }
        f.map([lhs, rhs], |[a, b]: [ApInt; 2]| Some(a ^ b))
    }
}

#[implement(ShLIOp, ShRSIOp, ShRUIOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        if f.is_int(self.rhs(f), 0) {
            return Some(self.lhs(f).into());
        }
        let (is_left, signed) = (self.is::<ShLIOp>(f), self.is::<ShRSIOp>(f));
        f.map([self.lhs(f), self.rhs(f)], |[bits, amount]: [ApInt; 2]| {
            if is_left { bits.shift_left(&amount) } else { bits.shift_right(&amount, signed) }
        })
    }
}
