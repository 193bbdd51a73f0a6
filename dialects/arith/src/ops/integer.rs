//! Arithmetic on integers and indices.

use isogloss::prelude::*;

use crate::{Arith, Overflow};

#[op_family(dialect = Arith, traits(NoMemoryEffect, Elementwise, SameOperandsAndResultType),
            format = "$lhs `,` $rhs attr-dict `:` type($result)")]
struct Binary {
    lhs: Operand<SignlessIntegerOrIndexLike>,
    rhs: Operand<SignlessIntegerOrIndexLike>,
    result: OpResult<SignlessIntegerOrIndexLike>,
}

/// The bits that are set in both operands.
#[op(family = Binary, name = "andi", traits(Pure, Commutative, Idempotent))]
pub struct AndIOp;

/// The bits that are set in either operand.
#[op(family = Binary, name = "ori", traits(Pure, Commutative, Idempotent))]
pub struct OrIOp;

/// The bits in which the operands differ.
#[op(family = Binary, name = "xori", traits(Pure, Commutative))]
pub struct XOrIOp;

/// The greater of two signed integers.
#[op(family = Binary, name = "maxsi", traits(Pure, Commutative))]
pub struct MaxSIOp;

/// The greater of two unsigned integers.
#[op(family = Binary, name = "maxui", traits(Pure, Commutative))]
pub struct MaxUIOp;

/// The lesser of two signed integers.
#[op(family = Binary, name = "minsi", traits(Pure, Commutative))]
pub struct MinSIOp;

/// The lesser of two unsigned integers.
#[op(family = Binary, name = "minui", traits(Pure, Commutative))]
pub struct MinUIOp;

/// Signed division, rounding up.
#[op(family = Binary, name = "ceildivsi")]
pub struct CeilDivSIOp;

/// Unsigned division, rounding up.
#[op(family = Binary, name = "ceildivui")]
pub struct CeilDivUIOp;

/// Signed division, rounding down.
#[op(family = Binary, name = "floordivsi")]
pub struct FloorDivSIOp;

/// The remainder of signed division, which has the sign of `lhs`.
#[op(family = Binary, name = "remsi")]
pub struct RemSIOp;

/// The remainder of unsigned division.
#[op(family = Binary, name = "remui")]
pub struct RemUIOp;

#[op_family(dialect = Arith, traits(Pure, Elementwise, SameOperandsAndResultType),
            format = "$lhs `,` $rhs (`overflow` `` $overflow^)? attr-dict `:` type($result)")]
struct Wrapping {
    lhs: Operand<SignlessIntegerOrIndexLike>,
    rhs: Operand<SignlessIntegerOrIndexLike>,
    /// The overflows that cannot happen.
    #[attr(default, rename = "overflowFlags")]
    overflow: Attr<Overflow>,
    result: OpResult<SignlessIntegerOrIndexLike>,
}

/// The sum, which wraps.
#[op(family = Wrapping, name = "addi", traits(Commutative))]
pub struct AddIOp;

/// The difference, which wraps.
#[op(family = Wrapping, name = "subi")]
pub struct SubIOp;

/// The product, which wraps.
#[op(family = Wrapping, name = "muli", traits(Commutative))]
pub struct MulIOp;

/// Shifts left. Shifting by the width or more gives poison.
#[op(family = Wrapping, name = "shli")]
pub struct ShLIOp;

/// Names a multiple of the hardware's vector scale as such: `%c4_vscale`.
#[implement]
impl ValueNames for MulIOp {
    fn name_values(&self, ir: &Ir, names: &mut ValueNamer<'_>) {
        if self.result(ir).ty(ir) != Type::INDEX {
            return;
        }
        let is_scale = |value: Value| {
            value.defining_op(ir).is_some_and(|op| op.name(ir).attr().bytes(ir) == b"vector.vscale")
        };
        for (factor, other) in [(self.lhs(ir), self.rhs(ir)), (self.rhs(ir), self.lhs(ir))] {
            if let Some(constant) = factor.constant_i64(ir).filter(|_| is_scale(other)) {
                names.name(self.result(ir), format_args!("c{constant}_vscale"));
            }
        }
    }
}

#[op_family(dialect = Arith, traits(NoMemoryEffect, Elementwise, SameOperandsAndResultType),
            format = "$lhs `,` $rhs (`exact` $is_exact^)? attr-dict `:` type($result)")]
struct Truncating {
    lhs: Operand<SignlessIntegerOrIndexLike>,
    rhs: Operand<SignlessIntegerOrIndexLike>,
    /// Whether the result is poison if anything is rounded away.
    #[attr(rename = "isExact")]
    is_exact: Flag,
    result: OpResult<SignlessIntegerOrIndexLike>,
}

/// Signed division, rounding toward zero.
#[op(family = Truncating, name = "divsi")]
pub struct DivSIOp;

/// Unsigned division, rounding down.
#[op(family = Truncating, name = "divui")]
pub struct DivUIOp;

#[implement(DivUIOp, CeilDivUIOp, RemUIOp)]
impl ConditionallySpeculatable for _ {
    fn may_speculate(&self, ir: &Ir) -> bool {
        self.rhs(ir).constant_int(ir).is_some_and(|divisor| !divisor.is_zero())
    }
}

/// Dividing the least integer by -1 overflows.
#[implement(DivSIOp, CeilDivSIOp, FloorDivSIOp, RemSIOp)]
impl ConditionallySpeculatable for _ {
    fn may_speculate(&self, ir: &Ir) -> bool {
        let divisor = self.rhs(ir).constant_int(ir);
        divisor.is_some_and(|divisor| !matches!(divisor.to_i64(), Some(0 | -1)))
    }
}

/// Shifts right, repeating the sign bit.
#[op(family = Truncating, name = "shrsi", traits(Pure))]
pub struct ShRSIOp;

/// Shifts right, filling with zeros.
#[op(family = Truncating, name = "shrui", traits(Pure))]
pub struct ShRUIOp;

/// Unsigned addition, with its carry.
#[op(dialect = Arith, name = "addui_extended", traits(Pure, Commutative, Elementwise),
     format = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)")]
pub struct AddUIExtendedOp {
    lhs: Operand<SignlessIntegerOrIndexLike>,
    #[ty(lhs)]
    rhs: Operand<SignlessIntegerOrIndexLike>,
    /// The sum, which wraps.
    #[ty(lhs)]
    sum: OpResult<SignlessIntegerOrIndexLike>,
    /// Whether it wrapped.
    overflow: OpResult<BoolLike>,
}

#[implement]
impl ValueNames for AddUIExtendedOp {
    fn name_values(&self, ir: &Ir, names: &mut ValueNamer<'_>) {
        names.name(self.sum(ir), "sum");
        names.name(self.overflow(ir), "overflow");
    }
}

#[op_family(dialect = Arith, traits(Pure, Commutative, Elementwise), format = "$lhs `,` $rhs attr-dict `:` type($lhs)")]
struct WideProduct {
    lhs: Operand<SignlessIntegerOrIndexLike>,
    #[ty(lhs)]
    rhs: Operand<SignlessIntegerOrIndexLike>,
    /// The low half of the product.
    #[ty(lhs)]
    low: OpResult<SignlessIntegerOrIndexLike>,
    /// The high half of the product.
    #[ty(lhs)]
    high: OpResult<SignlessIntegerOrIndexLike>,
}

/// The whole product of two signed integers.
#[op(family = WideProduct, name = "mulsi_extended")]
pub struct MulSIExtendedOp;

/// The whole product of two unsigned integers.
#[op(family = WideProduct, name = "mului_extended")]
pub struct MulUIExtendedOp;

#[implement(MulSIExtendedOp, MulUIExtendedOp)]
impl ValueNames for _ {
    fn name_values(&self, ir: &Ir, names: &mut ValueNamer<'_>) {
        names.name(self.low(ir), "low");
        names.name(self.high(ir), "high");
    }
}
