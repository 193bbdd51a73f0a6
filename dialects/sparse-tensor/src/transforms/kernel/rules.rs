//! What each scalar op does with elements that are not stored, and so are zero.

use isogloss::prelude::*;
use {isogloss_arith as arith, isogloss_complex as complex, isogloss_math as math};

use crate::transforms::emit::zero_attr;
use crate::{BinaryOp, ReduceOp, SelectOp, UnaryOp};

macro_rules! is_any {
    ($op:ident, $ir:ident: $($kind:ty),*) => { false $(|| $op.is::<$kind>($ir))* };
}

pub fn is_semiring_op(op: Op, ir: &Ir) -> bool {
    is_any!(op, ir: BinaryOp, UnaryOp, ReduceOp, SelectOp)
}

fn is_zero_attr(attr: Attribute, cx: &Context) -> bool {
    match attr.cast::<ArrayAttr>() {
        Some(parts) => {
            parts.elements(cx).iter().all(|it| it.uniform_float(cx).is_some_and(ApFloat::is_zero))
        }
        None => {
            attr.uniform_int(cx).is_some_and(|int| int.is_zero())
                || attr.uniform_float(cx).is_some_and(ApFloat::is_zero)
        }
    }
}

pub fn is_zero(value: Value, ir: &Ir) -> bool {
    value.constant(ir).is_some_and(|attr| is_zero_attr(attr, ir))
}

/// The results of `op` are zero, unless all the values of one of these terms may not be.
///
/// It takes zero times anything to be zero, and likewise zero over anything that `is_dense`.
pub fn terms(op: Op, is_dense: impl Fn(Value) -> bool, ir: &Ir) -> Vec<Vec<Value>> {
    let operands = op.operands(ir).to_vec();
    let of = |terms: &[&[usize]]| -> Vec<Vec<Value>> {
        terms.iter().map(|term| term.iter().map(|at| operands[*at]).collect()).collect()
    };
    let kept = |terms: &[(bool, &[usize])]| {
        of(&Vec::from_iter(terms.iter().filter(|it| it.0).map(|it| it.1)))
    };
    let has = |region: usize| !op.region(ir, region).is_empty(ir);
    let is_division = is_any!(op, ir: arith::DivFOp, arith::DivSIOp, arith::DivUIOp, arith::RemFOp, arith::RemSIOp,
        arith::RemUIOp, arith::FloorDivSIOp, arith::CeilDivSIOp, arith::CeilDivUIOp, complex::DivOp);
    if is_any!(op, ir: arith::MulFOp, arith::MulIOp, arith::AndIOp, complex::MulOp) {
        of(&[&[0, 1]])
    } else if is_sum(op, ir) || is_difference(op, ir) {
        of(&[&[0], &[1]])
    } else if is_division {
        if is_dense(operands[1]) { of(&[&[0]]) } else { of(&[&[]]) }
    } else if is_any!(op, ir: arith::ShLIOp, arith::ShRSIOp, arith::ShRUIOp, math::CopySignOp, SelectOp, complex::NegOp,
        complex::ConjOp, complex::AbsOp, complex::ReOp, complex::ImOp, complex::SqrtOp, complex::SinOp, complex::TanhOp)
    {
        of(&[&[0]])
    } else if is_any!(op, ir: math::FmaOp, arith::SelectOp) {
        of(&[&[0, 1], &[2]])
    } else if op.is::<UnaryOp>(ir) {
        kept(&[(has(0), &[0]), (has(1), &[])])
    } else if let Some(op) = op.cast::<BinaryOp>(ir) {
        let (left, right) = (has(1) || op.left_identity(ir), has(2) || op.right_identity(ir));
        kept(&[(has(0), &[0, 1]), (left, &[0]), (right, &[1])])
    } else if folds_to_zero(op, ir) {
        operands.iter().filter(|it| it.constant(ir).is_none()).map(|it| vec![*it]).collect()
    } else {
        of(&[&[]])
    }
}

fn is_sum(op: Op, ir: &Ir) -> bool {
    is_any!(op, ir: arith::AddFOp, arith::AddIOp, arith::OrIOp, arith::XOrIOp, complex::AddOp, ReduceOp)
}

fn is_difference(op: Op, ir: &Ir) -> bool {
    is_any!(op, ir: arith::SubFOp, arith::SubIOp, complex::SubOp)
}

/// Whether its folder gives zeros when each operand that is no constant is zero.
fn folds_to_zero(op: Op, ir: &Ir) -> bool {
    let assumed = |value: Value| value.constant(ir).or_else(|| zero_attr(value.ty(ir), ir));
    let is_zero = |folded: &Folded| match folded {
        Folded::Constant(attr) => is_zero_attr(*attr, ir),
        Folded::Value(value) => {
            op.operands(ir).any(|it| it == *value)
                && assumed(*value).is_some_and(|it| is_zero_attr(it, ir))
        }
        _ => false,
    };
    op.regions(ir).len() == 0
        && op
            .try_fold_assuming(ir, &assumed)
            .is_some_and(|folded| folded.results().iter().all(is_zero))
}

/// The ways in which `op` gives one operand as it is, unless all the values of a term may not be zero.
pub fn increments(op: Op, ir: &Ir) -> Vec<(Value, Vec<Value>)> {
    match op.operands(ir).to_vec()[..] {
        [x, y, ..] if is_sum(op, ir) => vec![(x, vec![y]), (y, vec![x])],
        [x, y] if is_difference(op, ir) => vec![(x, vec![y])],
        [x, y, z] if op.is::<math::FmaOp>(ir) => vec![(z, vec![x, y])],
        _ => Vec::new(),
    }
}
