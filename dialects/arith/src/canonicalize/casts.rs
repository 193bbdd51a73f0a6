//! Chains of conversions. None is shortened if a step in the middle could lose something.

use std::cmp::Ordering;

use isogloss::prelude::*;

use crate::casts::{Extension, float_format, holds_every_value, width};
use crate::*;

/// Extending twice is extending once. A value extended with zeros has no sign to extend.
#[pattern(canonicalize, on(ExtSIOp, ExtUIOp))]
fn extend_once(op: _, r: &mut Rewriter<'_>) -> Option<()> {
    let inner = Extension::of(op.input(r), r)?;
    match (inner.signed, op.is::<ExtSIOp>(r)) {
        (true, false) => return None,
        (false, true) => {
            let extended = inner.build(op.output(r).ty(r), r);
            r.replace(op, extended);
        }
        _ => op.set_input(r, inner.source),
    }
    Some(())
}

/// Truncating what was extended is one of the two, alone.
#[pattern(canonicalize)]
fn truncate_extended(op: TruncIOp, r: &mut Rewriter<'_>) -> Option<()> {
    let inner = Extension::of(op.input(r), r)?;
    match width(inner.source, r).cmp(&width(op.output(r), r)) {
        Ordering::Greater => op.set_input(r, inner.source),
        Ordering::Less => {
            let extended = inner.build(op.output(r).ty(r), r);
            r.replace(op, extended);
        }
        Ordering::Equal => return None,
    }
    Some(())
}

#[pattern(canonicalize)]
fn truncate_once(op: TruncIOp, r: &mut Rewriter<'_>) -> Option<()> {
    let inner = op.input(r).defined_by::<TruncIOp>(r)?;
    let (source, promised) = (inner.input(r), op.overflow(r) & inner.overflow(r));
    op.set_input(r, source);
    op.set_overflow(r, promised);
    Some(())
}

/// If all the bits that a shift brings in are cut off, they can be zeros.
#[pattern(canonicalize)]
fn truncate_shifted(op: TruncIOp, r: &mut Rewriter<'_>) -> Option<TruncIOp> {
    let shift = op.input(r).defined_by::<ShRSIOp>(r)?;
    let amount = shift.rhs(r).constant_int(r)?.to_u64()?;
    if amount != u64::from(width(op.input(r), r) - width(op.output(r), r)) {
        return None;
    }
    let shifted = ShRUIOp::build(shift.lhs(r), shift.rhs(r)).is_exact(shift.is_exact(r)).insert(r);
    Some(TruncIOp::build(shifted.result(r), op.output(r).ty(r)).insert(r))
}

#[pattern(canonicalize)]
fn round_widened(op: TruncFOp, r: &mut Rewriter<'_>) -> Option<()> {
    let source =
        op.input(r).defined_by::<ExtFOp>(r).filter(|op| holds_every_value(*op, r))?.input(r);
    (width(source, r) > width(op.output(r), r)).then(|| op.set_input(r, source))
}

/// An integer that becomes a float exactly, and is then rounded, can be rounded at once.
#[pattern(canonicalize)]
fn round_integer(op: TruncFOp, r: &mut Rewriter<'_>) -> Option<Op> {
    let (integer, signed) = converted_integer(op.input(r), r)?;
    let is_exact = is_exact_as_float(integer, signed, float_format(op.input(r), r)?, r);
    if !is_exact || op.rounding(r).is_some_and(|mode| mode != RoundingMode::ToNearestEven) {
        return None;
    }
    let ty = op.output(r).ty(r);
    Some(match signed {
        true => *SIToFPOp::build(integer, ty).insert(r),
        false => *UIToFPOp::build(integer, ty).insert(r),
    })
}

/// The integer that a float was made from, and whether it was read as signed.
pub(super) fn converted_integer(float: Value, ir: &Ir) -> Option<(Value, bool)> {
    let op = float.defining_op(ir)?;
    let signed = op.is::<SIToFPOp>(ir);
    (signed || op.is::<UIToFPOp>(ir)).then(|| (op.operand(ir, 0), signed))
}

pub(super) fn is_exact_as_float(
    integer: Value,
    signed: bool,
    format: FloatFormat,
    ir: &Ir,
) -> bool {
    let bits = width(integer, ir);
    let extremes = || [ApInt::least(bits, signed), ApInt::greatest(bits, signed)].into_iter();
    bits.saturating_sub(signed.into()) <= format.precision()
        && extremes().all(|x| ApFloat::from_int(format, &x, signed).to_int(bits, signed) == Some(x))
}

/// A cast to or from `index`, and back through something no narrower, changes nothing.
#[pattern(canonicalize, on(IndexCastOp, IndexCastUIOp))]
fn cast_there_and_back(op: _, r: &mut Rewriter<'_>) -> Option<Value> {
    let inner = op.input(r).defining_op(r).filter(|inner| inner.name(r) == op.name(r))?;
    let source = inner.operand(r, 0);
    let is_whole = width(op.input(r), r) >= width(source, r);
    (is_whole && source.ty(r) == op.output(r).ty(r)).then_some(source)
}

/// A cast to `index` extends by itself.
#[pattern(canonicalize, on(IndexCastOp, IndexCastUIOp))]
fn cast_extended(op: _, r: &mut Rewriter<'_>) -> Option<()> {
    let inner = Extension::of(op.input(r), r)?;
    (inner.signed == op.is::<IndexCastOp>(r)).then(|| op.set_input(r, inner.source))
}

#[pattern(canonicalize)]
fn bitcast_once(op: BitcastOp, r: &mut Rewriter<'_>) -> Option<()> {
    let source = op.input(r).defined_by::<BitcastOp>(r)?.input(r);
    op.set_input(r, source);
    Some(())
}
