//! Integer arithmetic, which `arith`, `index` and `math` share.
//!
//! An integer that is held in a wider one has its value in the low bits, and anything in the
//! others. An op that could see those extends it first.

use isogloss::prelude::*;
use isogloss_arith::CmpIPredicate;
use isogloss_spirv::*;

use crate::emitter::Emitter;

/// What the bits above a narrow integer must be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Upper {
    Any,
    Zero,
    Sign,
}

/// Computes a result from two integers.
pub(crate) type Binary = fn(&mut Emitter<'_, '_>, Value, Value) -> Value;

impl Emitter<'_, '_> {
    /// `value` lowered to an integer; for an `i1`, one of 32 bits.
    pub fn integer(&mut self, value: Value, upper: Upper) -> Result<Value> {
        let (width, held) = (self.width(value.ty(self)), self.number(value)?);
        Ok(match width {
            1 => self.count_truth(held, self.like(held.ty(self), Type::I32), upper),
            _ => self.extend(held, width, upper),
        })
    }

    /// A truth as a number of `ty`: 0 or 1, or with `Sign`, 0 or -1.
    pub fn count_truth(&mut self, truth: Value, ty: Type, upper: Upper) -> Value {
        if upper == Upper::Sign {
            let (yes, no) = (self.constant(ty, -1), self.constant(ty, 0));
            return self.select(truth, yes, no);
        }
        let (no, yes) = (self.constant(ty, 0), self.constant(ty, 1));
        self.select(truth, yes, no)
    }

    /// Sets the bits of `held` that are above `width`.
    pub fn extend(&mut self, held: Value, width: u32, upper: Upper) -> Value {
        match (upper, self.width(held.ty(self)).saturating_sub(width)) {
            (Upper::Any, _) | (_, 0) => held,
            (Upper::Zero, _) => self.apply_with::<BitwiseAndOp>(held, (1 << width) - 1),
            (Upper::Sign, spare) => {
                let spare = self.constant(held.ty(self), i64::from(spare));
                let raised = self.apply::<ShiftLeftLogicalOp>(&[held, spare]);
                self.apply::<ShiftRightArithmeticOp>(&[raised, spare])
            }
        }
    }

    /// An integer as one of the lowered type `ty`, which may be of truths.
    pub fn resize(&mut self, value: Value, ty: Type, upper: Upper) -> Value {
        if self.width(ty) == 1 {
            let one = self.constant(value.ty(self), 1);
            let lowest = self.apply::<BitwiseAndOp>(&[value, one]);
            self.test::<IEqualOp>(&[lowest, one])
        } else if value.ty(self) == ty {
            value
        } else if self.width(value.ty(self)) == self.width(ty) {
            self.emit::<BitcastOp>(&[value], ty)
        } else if upper == Upper::Zero {
            self.emit::<UConvertOp>(&[value], ty)
        } else {
            self.emit::<SConvertOp>(&[value], ty)
        }
    }

    /// An integer as the op's first result.
    pub fn integer_result(&mut self, value: Value) -> Result<Value> {
        let ty = self.lowered_type(self.result_type())?;
        Ok(self.resize(value, ty, Upper::Any))
    }

    /// The op's first two operands.
    pub fn integer_pair(&mut self, upper: [Upper; 2]) -> Result<[Value; 2]> {
        let (lhs, rhs) = (self.op.operand(self, 0), self.op.operand(self, 1));
        Ok([self.integer(lhs, upper[0])?, self.integer(rhs, upper[1])?])
    }

    /// Lowers an op of two integers.
    pub fn binary(&mut self, upper: Upper, compute: Binary) -> Result<Value> {
        let [lhs, rhs] = self.integer_pair([upper; 2])?;
        let result = compute(self, lhs, rhs);
        self.integer_result(result)
    }

    /// Lowers an op of two integers that is one instruction.
    pub fn plain<T: DefinedOp>(&mut self, upper: Upper) -> Result<Value> {
        self.binary(upper, |e, lhs, rhs| e.apply::<T>(&[lhs, rhs]))
    }

    pub fn shift<T: DefinedOp>(&mut self, upper: Upper) -> Result<Value> {
        let operands = self.integer_pair([upper, Upper::Zero])?;
        let result = self.apply::<T>(&operands);
        self.integer_result(result)
    }

    /// Lowers an op that takes the greater or the lesser of two integers.
    pub fn extreme<Gl: DefinedOp, Cl: DefinedOp>(&mut self, upper: Upper) -> Result<Value> {
        self.binary(upper, |e, lhs, rhs| e.either::<Gl, Cl>(&[lhs, rhs]))
    }

    /// Lowers a cast between integers or indices.
    pub fn integer_cast(&mut self, upper: Upper) -> Result<Value> {
        let (input, output) = (self.op.operand(self, 0), self.result_type());
        let (from, to) = (self.width(input.ty(self)), self.width(output));
        let (held, ty) = (self.number(input)?, self.lowered_type(output)?);
        if from == 1 {
            return Ok(self.count_truth(held, ty, upper));
        }
        let extended = if to > from { self.extend(held, from, upper) } else { held };
        Ok(self.resize(extended, ty, upper))
    }

    /// Lowers a comparison of the op's two operands.
    pub fn compare(&mut self, predicate: CmpIPredicate) -> Result<Value> {
        use CmpIPredicate::*;
        let is_signed = matches!(predicate, Slt | Sle | Sgt | Sge);
        let operands = self.integer_pair([if is_signed { Upper::Sign } else { Upper::Zero }; 2])?;
        let test = match predicate {
            Eq => Self::test::<IEqualOp>,
            Ne => Self::test::<INotEqualOp>,
            Slt => Self::test::<SLessThanOp>,
            Sle => Self::test::<SLessThanEqualOp>,
            Sgt => Self::test::<SGreaterThanOp>,
            Sge => Self::test::<SGreaterThanEqualOp>,
            Ult => Self::test::<ULessThanOp>,
            Ule => Self::test::<ULessThanEqualOp>,
            Ugt => Self::test::<UGreaterThanOp>,
            Uge => Self::test::<UGreaterThanEqualOp>,
        };
        Ok(test(self, &operands))
    }
}

/// The remainder with the sign of `lhs`. Vulkan leaves `SRem` undefined for negative operands.
pub(crate) fn signed_remainder(e: &mut Emitter<'_, '_>, lhs: Value, rhs: Value) -> Value {
    if e.is_for_kernels() {
        return e.apply::<SRemOp>(&[lhs, rhs]);
    }
    let quotient = e.apply::<SDivOp>(&[lhs, rhs]);
    let whole = e.apply::<IMulOp>(&[quotient, rhs]);
    e.apply::<ISubOp>(&[lhs, whole])
}

pub(crate) fn unsigned_ceiling(e: &mut Emitter<'_, '_>, lhs: Value, rhs: Value) -> Value {
    let (quotient, is_inexact) = truncated::<UDivOp>(e, lhs, rhs);
    let next = e.apply_with::<IAddOp>(quotient, 1);
    e.select(is_inexact, next, quotient)
}

pub(crate) fn signed_ceiling(e: &mut Emitter<'_, '_>, lhs: Value, rhs: Value) -> Value {
    rounded_away::<SGreaterThanEqualOp>(e, lhs, rhs, 1)
}

pub(crate) fn signed_floor(e: &mut Emitter<'_, '_>, lhs: Value, rhs: Value) -> Value {
    rounded_away::<SLessThanOp>(e, lhs, rhs, -1)
}

/// The quotient, moved by `step` if it is inexact and its sign passes `Test` against 0.
fn rounded_away<Test: DefinedOp>(
    e: &mut Emitter<'_, '_>,
    lhs: Value,
    rhs: Value,
    step: i64,
) -> Value {
    let (quotient, is_inexact) = truncated::<SDivOp>(e, lhs, rhs);
    let signs = e.apply::<BitwiseXorOp>(&[lhs, rhs]);
    let has_sign = e.test_with::<Test>(signs, 0);
    let moves = e.apply::<LogicalAndOp>(&[is_inexact, has_sign]);
    let next = e.apply_with::<IAddOp>(quotient, step);
    e.select(moves, next, quotient)
}

/// The quotient, and whether there is a remainder.
fn truncated<Div: DefinedOp>(e: &mut Emitter<'_, '_>, lhs: Value, rhs: Value) -> (Value, Value) {
    let quotient = e.apply::<Div>(&[lhs, rhs]);
    let whole = e.apply::<IMulOp>(&[quotient, rhs]);
    (quotient, e.test::<INotEqualOp>(&[whole, lhs]))
}
