//! Canonicalization patterns. Those in this file are tried after an op's own.

mod conditionals;
mod forall;
mod loops;
mod parallel;

pub(crate) use conditionals::swap_negated;
use isogloss::prelude::*;
use isogloss::rewrite::simplify_region_flow;
use isogloss_arith::ConstantOp;
pub(crate) use loops::test_of;
pub(crate) use parallel::{inline_reductions, ranges as parallel_ranges};

use crate::*;

#[pattern(canonicalize, benefit = 0, on(IfOp, ForOp, WhileOp, IndexSwitchOp, ExecuteRegionOp))]
fn simplify_passed_values(op: _, r: &mut Rewriter<'_>) -> Option<()> {
    simplify_region_flow(*op, r)
}

fn truth(value: bool, b: &mut Builder<'_>) -> Value {
    ConstantOp::build(IntegerAttr::from_bool(value)).insert(b).result(b)
}

/// What the terminator of a region's last block passes on.
pub(crate) fn yielded(region: Region, ir: &Ir) -> Vec<Value> {
    let terminator = region.last_block(ir).and_then(|block| block.last_op(ir));
    terminator.map_or(Vec::new(), |op| op.operands(ir).to_vec())
}

/// Whether a region has nothing to do but end.
fn is_trivial(region: Region, ir: &Ir) -> bool {
    region.ops(ir).nth(1).is_none()
}

/// The one op of a region, besides its terminator, if that is a `T`.
fn only_op<T: DefinedOp>(region: Region, ir: &Ir) -> Option<T> {
    region.ops(ir).next()?.cast(ir).filter(|_| region.ops(ir).nth(2).is_none())
}

/// How often a loop runs, if that is known and fits.
pub(crate) fn trip_count([lower, upper, step]: [Mixed; 3], signed: bool, ir: &Ir) -> Option<u64> {
    use isogloss::number::Quotient;
    use isogloss_arith::{AddIOp, Overflow};
    let int = |bound: Mixed| match bound {
        Mixed::Constant(number) => Some(ApInt::new(64, number)),
        Mixed::Value(value) => value.constant_int(ir),
    };
    let distance = match (int(lower), int(upper)) {
        _ if lower == upper => return Some(0),
        (Some(lower), Some(upper)) if upper.compare(&lower, signed).is_le() => return Some(0),
        (Some(lower), Some(upper)) => upper - lower,
        _ => {
            let exact = if signed { Overflow::Nsw } else { Overflow::Nuw };
            let sum = upper.as_value()?.defined_by::<AddIOp>(ir)?;
            let is_offset =
                Some(sum.lhs(ir)) == lower.as_value() && sum.overflow(ir).contains(exact);
            let offset = sum.rhs(ir).constant_int(ir).filter(|_| is_offset)?;
            if signed && offset.is_negative() {
                return Some(0);
            }
            offset
        }
    };
    let step = int(step).filter(|step| !(signed && step.is_negative()))?;
    distance.divide(&step, false, Quotient::Ceiling)?.to_u64()
}
