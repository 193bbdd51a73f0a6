//! Comparisons, and choices between values.

use std::cmp::Ordering;

use isogloss::prelude::*;

use crate::casts::{Extension, width};
use crate::*;

#[implement]
impl Fold for CmpIOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (predicate, lhs, rhs) = (self.predicate(f), self.lhs(f), self.rhs(f));
        if lhs == rhs {
            return f.filled(predicate.accepts(Ordering::Equal).into());
        }
        let flag = match predicate {
            CmpIPredicate::Ne if f.is_int(rhs, 0) => {
                Some(Extension::of(lhs, f).map_or(lhs, |extension| extension.source))
            }
            CmpIPredicate::Eq if f.is_int(rhs, 1) => Some(lhs),
            _ => None,
        };
        match flag.filter(|flag| width(*flag, f) == 1) {
            Some(flag) => Some(flag.into()),
            None => f.map([lhs, rhs], |[a, b]| Some(predicate.holds(&a, &b))),
        }
    }
}

#[implement]
impl Fold for CmpFOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (predicate, operands) = (self.predicate(f), [self.lhs(f), self.rhs(f)]);
        if operands.iter().any(|operand| f.float(*operand).is_some_and(ApFloat::is_nan)) {
            return f.filled(predicate.accepts(None).into());
        }
        f.map(operands, |[a, b]| Some(predicate.holds(a, b)))
    }
}

#[implement]
impl Fold for SelectOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (condition, yes, no) = (self.condition(f), self.true_value(f), self.false_value(f));
        let is_poison = |value| f.constant(value).and_then(|c| f.cast::<dyn Poison>(c)).is_some();
        let chosen = match f.int(condition) {
            _ if yes == no => Some(yes),
            Some(flag) => Some(if flag.is_zero() { no } else { yes }),
            None if is_poison(yes) => Some(no),
            None if is_poison(no) => Some(yes),
            None if yes.ty(f) == Type::I1 && f.is_int(yes, 1) && f.is_int(no, 0) => Some(condition),
            None => chosen_by_equality(*self, f),
        };
        chosen.map(Folded::from).or_else(|| choose_elements(*self, f))
    }
}

/// Where two values are equal, either will do.
fn chosen_by_equality(op: SelectOp, ir: &Ir) -> Option<Value> {
    let (test, yes, no) =
        (op.condition(ir).defined_by::<CmpIOp>(ir)?, op.true_value(ir), op.false_value(ir));
    let compares_choices = [(yes, no), (no, yes)].contains(&(test.lhs(ir), test.rhs(ir)));
    match test.predicate(ir) {
        CmpIPredicate::Eq if compares_choices => Some(no),
        CmpIPredicate::Ne if compares_choices => Some(yes),
        _ => None,
    }
}

fn choose_elements(op: SelectOp, f: &Folder<'_>) -> Option<Folded> {
    let dense = |value| f.constant(value)?.cast::<DenseElementsAttr>();
    let (flags, yes, no) =
        (dense(op.condition(f))?, dense(op.true_value(f))?, dense(op.false_value(f))?);
    let parts = 1 + usize::from(f.result_type().element_or_self(f).is::<ComplexType>());
    let flags = flags.ints(f).flat_map(|flag| std::iter::repeat_n(flag.is_zero(), parts));
    let pairs = yes.ints(f).zip(no.ints(f));
    let chosen = flags.zip(pairs).map(|(is_false, (yes, no))| if is_false { no } else { yes });
    DenseElementsAttr::from_ints(f, f.result_type(), chosen).ok().map(Folded::from)
}
