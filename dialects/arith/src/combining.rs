//! The ops and neutral values of reductions.

use isogloss::prelude::*;

use crate::*;

impl CombiningKind {
    /// Inserts the op that combines `old` with `new`.
    pub fn combine(self, old: Value, new: Value, b: &mut Builder<'_>) -> Value {
        macro_rules! by_kind {
            ($($kind:ident => $op:ident),*) => {
                match self {
                    Self::Assign => new,
                    $(Self::$kind => $op::build(old, new).insert(b).result(b),)*
                }
            };
        }
        by_kind!(
            Addf => AddFOp, Addi => AddIOp, Andi => AndIOp, Maximumf => MaximumFOp, Maxnumf => MaxNumFOp,
            Maxs => MaxSIOp, Maxu => MaxUIOp, Minimumf => MinimumFOp, Minnumf => MinNumFOp, Mins => MinSIOp,
            Minu => MinUIOp, Mulf => MulFOp, Muli => MulIOp, Ori => OrIOp, Xori => XOrIOp
        )
    }

    /// The constant of type `ty` that a reduction starts from, if its op takes that type and has one.
    pub fn identity(self, cx: &Context, ty: Type) -> Option<Attribute> {
        if let Some(float) = ty.cast::<FloatType>() {
            let number = match self {
                Self::Addf => 0.0,
                Self::Mulf => 1.0,
                Self::Maximumf => f64::NEG_INFINITY,
                Self::Minimumf => f64::INFINITY,
                Self::Maxnumf | Self::Minnumf => f64::NAN,
                _ => return None,
            };
            let rounded = ApFloat::from_f64(float.format(), number);
            return (rounded.is_nan() == number.is_nan())
                .then(|| FloatAttr::get(cx, rounded).into());
        }
        let width =
            SignlessIntegerOrIndex::accepts(ty, cx).then(|| ty.integer_width().unwrap_or(64))?;
        let number = match self {
            Self::Addi | Self::Ori | Self::Xori | Self::Maxu => ApInt::new(width, 0),
            Self::Muli => ApInt::new(width, 1),
            Self::Andi | Self::Minu => ApInt::new(width, -1),
            Self::Maxs => ApInt::least(width, true),
            Self::Mins => ApInt::greatest(width, true),
            _ => return None,
        };
        Some(IntegerAttr::from_ap_int(cx, ty, number).into())
    }
}
