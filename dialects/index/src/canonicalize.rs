//! Canonicalization patterns.

use isogloss::prelude::*;

use crate::*;

/// `(x + 1) + 2` is `x + (1 + 2)`, and so for each op that is associative.
#[pattern(canonicalize, on(AddOp, MulOp, MaxSOp, MaxUOp, MinSOp, MinUOp, AndOp, OrOp, XOrOp))]
fn gather_constants(op: _, r: &mut Rewriter<'_>) -> Option<()> {
    let inner = op.lhs(r).defining_op(r).filter(|inner| inner.name(r) == op.name(r))?;
    let (variable, first) = (inner.operand(r, 0), inner.operand(r, 1));
    first.constant(r).and(op.rhs(r).constant(r))?;
    let mut mapping = Mapping::new();
    mapping.map_value(op.lhs(r), first);
    let both = r.clone_op(*op, &mut mapping).folded(r);
    op.set_operands(r, &[variable, both]);
    Some(())
}

/// `x - y == 0` is `x == y`. An order would not survive the wrapping of the difference.
#[pattern(canonicalize)]
fn compare_difference(op: CmpOp, r: &mut Rewriter<'_>) -> Option<CmpOp> {
    let (predicate, lhs, rhs) = (op.predicate(r), op.lhs(r), op.rhs(r));
    if !matches!(predicate, CmpPredicate::Eq | CmpPredicate::Ne) {
        return None;
    }
    let (x, y) = if rhs.is_int(r, 0) {
        lhs.defined_by::<SubOp>(r).map(|sub| (sub.lhs(r), sub.rhs(r)))?
    } else {
        rhs.defined_by::<SubOp>(r)
            .filter(|_| lhs.is_int(r, 0))
            .map(|sub| (sub.rhs(r), sub.lhs(r)))?
    };
    Some(CmpOp::build(predicate, x, y).insert(r))
}
