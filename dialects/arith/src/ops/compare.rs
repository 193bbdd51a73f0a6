//! Comparing numbers, and choosing between values.

use isogloss::prelude::*;

use crate::{Arith, CmpFPredicate, CmpIPredicate, FastMath};

/// Compares two integers.
#[op(dialect = Arith, name = "cmpi", traits(Pure, Elementwise, SameTypeOperands),
     format = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)")]
pub struct CmpIOp {
    predicate: Attr<CmpIPredicate>,
    lhs: Operand<SignlessIntegerOrIndexLike>,
    rhs: Operand<SignlessIntegerOrIndexLike>,
    #[ty(bool_like(lhs))]
    result: OpResult<BoolLike>,
}

/// Compares two floats.
#[op(dialect = Arith, name = "cmpf", traits(Pure, Elementwise, SameTypeOperands),
     format = "$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)")]
pub struct CmpFOp {
    predicate: Attr<CmpFPredicate>,
    lhs: Operand<FloatLike>,
    rhs: Operand<FloatLike>,
    #[attr(default)]
    fastmath: Attr<FastMath>,
    #[ty(bool_like(lhs))]
    result: OpResult<BoolLike>,
}

/// Chooses one of two values: as a whole, or element by element if the condition has their shape.
#[op(dialect = Arith, name = "select", traits(Pure, Elementwise),
     format = "$condition `,` $true_value `,` $false_value attr-dict `:`
               custom<SelectTypes>(type($condition), type($result))")]
pub struct SelectOp {
    condition: Operand<BoolLike>,
    #[ty(result)]
    true_value: Operand,
    #[ty(result)]
    false_value: Operand,
    result: OpResult,
}

/// The result's type, after the condition's unless that is `i1`.
struct SelectTypes;

impl SelectTypes {
    fn parse(p: &mut Parser<'_>) -> Result<(Type, Type)> {
        let first = p.parse()?;
        Ok(if p.eat(",") { (first, p.parse()?) } else { (Type::I1, first) })
    }

    fn print(p: &mut Printer<'_>, condition: Type, result: Type) {
        if condition == Type::I1 { p.print(result) } else { p.print((condition, ", ", result)) }
    }
}

#[implement]
impl Verify for SelectOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (condition, result) = (self.condition(ir).ty(ir), self.result(ir).ty(ir));
        let fits = condition == Type::I1 || Some(condition) == bool_like(result, ir);
        ensure!(
            fits,
            "its condition must be i1, or have the shape of {result}, but is {condition}"
        );
        Ok(())
    }
}
