//! What the comparison predicates mean.

use std::cmp::Ordering;

use isogloss::prelude::*;

use crate::{CmpFPredicate, CmpIPredicate};

impl CmpIPredicate {
    /// Whether it holds between two integers.
    pub fn holds(self, lhs: &ApInt, rhs: &ApInt) -> bool {
        let signed = matches!(self, Self::Slt | Self::Sle | Self::Sgt | Self::Sge);
        self.accepts(lhs.compare(rhs, signed))
    }

    pub(crate) fn accepts(self, order: Ordering) -> bool {
        match self {
            Self::Eq => order.is_eq(),
            Self::Ne => order.is_ne(),
            Self::Slt | Self::Ult => order.is_lt(),
            Self::Sle | Self::Ule => order.is_le(),
            Self::Sgt | Self::Ugt => order.is_gt(),
            Self::Sge | Self::Uge => order.is_ge(),
        }
    }

    /// The predicate that holds exactly when this one does not.
    pub fn inverted(self) -> Self {
        use CmpIPredicate::*;
        self.partner(&[(Eq, Ne), (Slt, Sge), (Sle, Sgt), (Ult, Uge), (Ule, Ugt)])
    }

    /// The predicate that means the same with the operands exchanged.
    pub fn swapped(self) -> Self {
        use CmpIPredicate::*;
        self.partner(&[(Slt, Sgt), (Sle, Sge), (Ult, Ugt), (Ule, Uge)])
    }

    fn partner(self, pairs: &[(Self, Self)]) -> Self {
        let mut both_ways = pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        both_ways.find(|(own, _)| *own == self).map_or(self, |(_, other)| other)
    }
}

impl CmpFPredicate {
    /// Whether it holds between two floats.
    pub fn holds(self, lhs: ApFloat, rhs: ApFloat) -> bool {
        self.accepts(lhs.compare(rhs))
    }

    pub(crate) fn accepts(self, order: Option<Ordering>) -> bool {
        use CmpFPredicate::*;
        let Some(order) = order else {
            return matches!(self, Ueq | Ugt | Uge | Ult | Ule | Une | Uno | True);
        };
        match self {
            False | Uno => false,
            True | Ord => true,
            Oeq | Ueq => order.is_eq(),
            One | Une => order.is_ne(),
            Olt | Ult => order.is_lt(),
            Ole | Ule => order.is_le(),
            Ogt | Ugt => order.is_gt(),
            Oge | Uge => order.is_ge(),
        }
    }
}

/// The `i1` that `value` is the opposite of.
pub fn negated(value: Value, ir: &Ir) -> Option<Value> {
    let xor = value.defined_by::<crate::XOrIOp>(ir)?;
    (value.ty(ir) == Type::I1 && xor.rhs(ir).is_int(ir, 1)).then(|| xor.lhs(ir))
}
