//! The rules for `index`.

use isogloss::prelude::*;
use isogloss_arith::CmpIPredicate;
use isogloss_index::{self as index, CmpPredicate};
use isogloss_spirv::*;

use crate::driver::Rules;
use crate::emitter::Emitter;
use crate::integers::Upper::{Any, Sign, Zero};
use crate::integers::{signed_ceiling, signed_floor, signed_remainder, unsigned_ceiling};

pub(crate) fn rules(rules: &mut Rules) {
    rules.add(|op: index::ConstantOp, e| Ok(e.constant(e.lowering.index_type(), op.value(e))));
    rules.add(|op: index::BoolConstantOp, e| Ok(e.constant(Type::I1, i64::from(op.value(e)))));
    rules.add(|_: index::SizeOfOp, e| {
        Ok(e.constant(e.lowering.index_type(), i64::from(e.width(Type::INDEX))))
    });
    rules.add(|_: index::AddOp, e| e.plain::<IAddOp>(Any));
    rules.add(|_: index::SubOp, e| e.plain::<ISubOp>(Any));
    rules.add(|_: index::MulOp, e| e.plain::<IMulOp>(Any));
    rules.add(|_: index::DivSOp, e| e.plain::<SDivOp>(Any));
    rules.add(|_: index::DivUOp, e| e.plain::<UDivOp>(Any));
    rules.add(|_: index::RemSOp, e| e.binary(Any, signed_remainder));
    rules.add(|_: index::RemUOp, e| e.plain::<UModOp>(Any));
    rules.add(|_: index::CeilDivSOp, e| e.binary(Any, signed_ceiling));
    rules.add(|_: index::CeilDivUOp, e| e.binary(Any, unsigned_ceiling));
    rules.add(|_: index::FloorDivSOp, e| e.binary(Any, signed_floor));
    rules.add(|_: index::MaxSOp, e| e.extreme::<GlSMaxOp, ClSMaxOp>(Any));
    rules.add(|_: index::MaxUOp, e| e.extreme::<GlUMaxOp, ClUMaxOp>(Any));
    rules.add(|_: index::MinSOp, e| e.extreme::<GlSMinOp, ClSMinOp>(Any));
    rules.add(|_: index::MinUOp, e| e.extreme::<GlUMinOp, ClUMinOp>(Any));
    rules.add(|_: index::ShlOp, e| e.plain::<ShiftLeftLogicalOp>(Any));
    rules.add(|_: index::ShrSOp, e| e.plain::<ShiftRightArithmeticOp>(Any));
    rules.add(|_: index::ShrUOp, e| e.plain::<ShiftRightLogicalOp>(Any));
    rules.add(|_: index::AndOp, e| e.plain::<BitwiseAndOp>(Any));
    rules.add(|_: index::OrOp, e| e.plain::<BitwiseOrOp>(Any));
    rules.add(|_: index::XOrOp, e| e.plain::<BitwiseXorOp>(Any));
    rules.add(|_: index::CastSOp, e| e.integer_cast(Sign));
    rules.add(|_: index::CastUOp, e| e.integer_cast(Zero));
    rules.add(compare);
}

fn compare(op: index::CmpOp, e: &mut Emitter<'_, '_>) -> Result<Value> {
    e.compare(match op.predicate(e) {
        CmpPredicate::Eq => CmpIPredicate::Eq,
        CmpPredicate::Ne => CmpIPredicate::Ne,
        CmpPredicate::Slt => CmpIPredicate::Slt,
        CmpPredicate::Sle => CmpIPredicate::Sle,
        CmpPredicate::Sgt => CmpIPredicate::Sgt,
        CmpPredicate::Sge => CmpIPredicate::Sge,
        CmpPredicate::Ult => CmpIPredicate::Ult,
        CmpPredicate::Ule => CmpIPredicate::Ule,
        CmpPredicate::Ugt => CmpIPredicate::Ugt,
        CmpPredicate::Uge => CmpIPredicate::Uge,
    })
}
