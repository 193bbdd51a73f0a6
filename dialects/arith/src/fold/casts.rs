//! Conversions. An `index` constant has 64 bits.

use isogloss::prelude::*;

use crate::casts::{Extension, float_format, holds_every_value, width};
use crate::*;

#[implement(ExtSIOp, ExtUIOp, IndexCastOp, IndexCastUIOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let signed = self.is::<ExtSIOp>(f) || self.is::<IndexCastOp>(f);
        f.map([self.input(f)], |[x]: [ApInt; 1]| Some(x.resize(width(self.output(f), f), signed)))
    }
}

#[implement]
impl Fold for TruncIOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        match Extension::of(self.input(f), f) {
            Some(extension) => Some(extension.source.into()),
            None => f.map([self.input(f)], |[x]: [ApInt; 1]| {
                Some(x.resize(width(self.output(f), f), true))
            }),
        }
    }
}

/// Only what loses nothing is folded, so the way of rounding does not matter.
fn convert_float(op: Op, f: &Folder<'_>) -> Option<Folded> {
    let format = float_format(op.result(f, 0), f)?;
    f.map([op.operand(f, 0)], |[x]: [ApFloat; 1]| x.convert_exactly(format))
}

#[implement]
impl Fold for ExtFOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let contracts =
            |flags: Option<FastMath>| flags.is_some_and(|f| f.contains(FastMath::Contract));
        match self.input(f).defined_by::<TruncFOp>(f) {
            Some(inner) if contracts(inner.fastmath(f)) && contracts(self.fastmath(f)) => {
                Some(inner.input(f).into())
            }
            _ => convert_float(**self, f),
        }
    }
}

#[implement]
impl Fold for TruncFOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        match self.input(f).defined_by::<ExtFOp>(f).filter(|inner| holds_every_value(*inner, f)) {
            Some(inner) => Some(inner.input(f).into()),
            None => convert_float(**self, f),
        }
    }
}

#[implement(SIToFPOp, UIToFPOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (format, signed) = (float_format(self.output(f), f)?, self.is::<SIToFPOp>(f));
        f.map([self.input(f)], |[x]| Some(ApFloat::from_int(format, &x, signed)))
    }
}

#[implement(FPToSIOp, FPToUIOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let signed = self.is::<FPToSIOp>(f);
        f.map([self.input(f)], |[x]: [ApFloat; 1]| x.to_int(width(self.output(f), f), signed))
    }
}

#[implement]
impl Fold for BitcastOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let input = [self.input(f)];
        match (float_format(self.input(f), f), float_format(self.output(f), f)) {
            (None, None) => f.map(input, |[x]: [ApInt; 1]| Some(x)),
            (None, Some(to)) => f.map(input, |[x]| Some(ApFloat::from_ap_int(to, &x))),
            (Some(_), None) => f.map(input, |[x]: [ApFloat; 1]| Some(x.to_ap_int())),
            (Some(_), Some(to)) => {
                f.map(input, |[x]: [ApFloat; 1]| Some(ApFloat::from_bits(to, x.bits())))
            }
        }
    }
}
