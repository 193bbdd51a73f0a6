//! Gathering the constants of integer arithmetic, and narrowing it.

use isogloss::prelude::*;

use super::{constant_like, scalar_int};
use crate::casts::{Extension, width};
use crate::*;

/// How a sum or difference relates its one variable operand to its constant.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// `x + c`
    Plus,
    /// `x - c`
    Minus,
    /// `c - x`
    From,
}

struct Offset {
    form: Form,
    variable: Value,
    constant: ApInt,
    overflow: Overflow,
}

impl Offset {
    fn of(op: Op, ir: &Ir) -> Option<Self> {
        let (is_sum, overflow) = match op.cast::<AddIOp>(ir) {
            Some(add) => (true, add.overflow(ir)),
            None => (false, op.cast::<SubIOp>(ir)?.overflow(ir)),
        };
        let (lhs, rhs) = (op.operand(ir, 0), op.operand(ir, 1));
        let (form, variable, constant) = match scalar_int(rhs, ir) {
            Some(constant) => (if is_sum { Form::Plus } else { Form::Minus }, lhs, constant),
            None => (Form::From, rhs, scalar_int(lhs, ir).filter(|_| !is_sum)?),
        };
        Some(Self { form, variable, constant, overflow })
    }
}

/// The promises that survive when two constants are combined ahead of time, by `checked`.
fn still_exact(promised: Overflow, checked: impl Fn(bool) -> Option<ApInt>) -> Overflow {
    let kinds = [(Overflow::Nsw, true), (Overflow::Nuw, false)];
    let broken = kinds
        .iter()
        .filter(|(flag, signed)| promised.contains(*flag) && checked(*signed).is_none());
    broken.fold(promised, |kept, (flag, _)| kept.without(*flag))
}

/// `(x + 1) + 2` is `x + 3`, and so for every way of adding and subtracting two constants.
#[pattern(canonicalize, on(AddIOp, SubIOp))]
fn combine_offsets(op: _, r: &mut Rewriter<'_>) -> Option<Op> {
    use Form::*;
    let outer = Offset::of(*op, r)?;
    // In a graph region, an op that adds to itself would be unrolled for ever.
    let inner =
        Offset::of(outer.variable.defining_op(r)?, r).filter(|it| it.variable != outer.variable)?;
    let (first, second) = (&inner.constant, &outer.constant);
    let (form, a, adds, b) = match (inner.form, outer.form) {
        (Plus, Plus) => (Plus, first, true, second),
        (Minus, Plus) | (From, From) => (Plus, second, false, first),
        (From, Plus) | (Minus, From) => (From, first, true, second),
        (Plus, Minus) => (Plus, first, false, second),
        (Minus, Minus) => (Minus, first, true, second),
        (From, Minus) => (From, first, false, second),
        (Plus, From) => (From, second, false, first),
    };
    let overflow = still_exact(inner.overflow & outer.overflow, |signed| {
        if adds { a.checked_add(b, signed) } else { a.checked_sub(b, signed) }
    });
    let (x, constant) = (inner.variable, if adds { a + b } else { a - b });
    let constant = constant_like(x, constant, r)?;
    Some(match form {
        Plus => *AddIOp::build(x, constant).overflow(overflow).insert(r),
        Minus => *SubIOp::build(x, constant).overflow(overflow).insert(r),
        From => *SubIOp::build(constant, x).overflow(overflow).insert(r),
    })
}

/// `x + y * -1` is `x - y`.
#[pattern(canonicalize)]
fn add_negated(op: AddIOp, r: &mut Rewriter<'_>) -> Option<SubIOp> {
    let orders = [(op.lhs(r), op.rhs(r)), (op.rhs(r), op.lhs(r))];
    let (x, product) = orders.into_iter().find_map(|(x, negated)| {
        Some((x, negated.defined_by::<MulIOp>(r).filter(|product| product.rhs(r).is_int(r, -1))?))
    })?;
    Some(SubIOp::build(x, product.lhs(r)).insert(r))
}

/// `(x - y) - x` is `0 - y`.
#[pattern(canonicalize)]
fn subtract_minuend(op: SubIOp, r: &mut Rewriter<'_>) -> Option<SubIOp> {
    let inner = op.lhs(r).defined_by::<SubIOp>(r).filter(|inner| inner.lhs(r) == op.rhs(r))?;
    let (y, overflow) = (inner.rhs(r), op.overflow(r) & inner.overflow(r));
    let zero = constant_like(y, ApInt::new(width(y, r), 0), r)?;
    Some(SubIOp::build(zero, y).overflow(overflow).insert(r))
}

/// `(x * 2) * 3` is `x * 6`.
#[pattern(canonicalize)]
fn combine_factors(op: MulIOp, r: &mut Rewriter<'_>) -> Option<MulIOp> {
    let inner = op.lhs(r).defined_by::<MulIOp>(r).filter(|inner| inner.lhs(r) != op.lhs(r))?;
    let (a, b) = (scalar_int(op.rhs(r), r)?, scalar_int(inner.rhs(r), r)?);
    let overflow =
        still_exact(op.overflow(r) & inner.overflow(r), |signed| a.checked_mul(&b, signed));
    let factor = constant_like(op.rhs(r), a * b, r)?;
    Some(MulIOp::build(inner.lhs(r), factor).overflow(overflow).insert(r))
}

/// Without its second result, an extended op is the plain one.
#[pattern(canonicalize, on(AddUIExtendedOp, MulSIExtendedOp, MulUIExtendedOp))]
fn drop_unused_half(op: _, r: &mut Rewriter<'_>) -> Option<[Value; 2]> {
    if op.result(r, 1).is_used(r) {
        return None;
    }
    let low = match op.is::<AddUIExtendedOp>(r) {
        true => AddIOp::build(op.lhs(r), op.rhs(r)).insert(r).result(r),
        false => MulIOp::build(op.lhs(r), op.rhs(r)).insert(r).result(r),
    };
    Some([low, low])
}

/// The high half of `x * 1` is the sign of `x`.
#[pattern(canonicalize)]
fn extend_by_one(op: MulSIExtendedOp, r: &mut Rewriter<'_>) -> Option<[Value; 2]> {
    let x = op.lhs(r);
    let is_sized = x.ty(r).element_or_self(r).bit_width().is_some_and(|bits| bits > 1);
    if !is_sized || !op.rhs(r).is_int(r, 1) {
        return None;
    }
    let zero = constant_like(x, ApInt::new(width(x, r), 0), r)?;
    let is_negative = CmpIOp::build(CmpIPredicate::Slt, x, zero).insert(r).result(r);
    Some([x, ExtSIOp::build(is_negative, x.ty(r)).insert(r).output(r)])
}

/// Logic on two extended values can be done before extending.
#[pattern(canonicalize, on(AndIOp, OrIOp, XOrIOp))]
fn narrow_logic(op: _, r: &mut Rewriter<'_>) -> Option<Value> {
    let [a, b] = Extension::of_both(*op, r)?;
    let mut narrow = OpState::new(r, op.name(r));
    narrow.add_operands([a.source, b.source]);
    narrow.add_results([a.source.ty(r)]);
    let source = r.create(narrow).result(r, 0);
    Some(Extension { source, ..a }.build(op.result(r).ty(r), r))
}
