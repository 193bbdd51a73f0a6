//! The type and the ops.

use isogloss::prelude::*;

/// Arrays of floats, whose shapes the compiler works out.
#[dialect(name = "tally")]
pub struct Tally;

/// An array of `f64`.
#[type_def(dialect = Tally, name = "array", format = "(`<` $shape^ `>`)?")]
pub struct ArrayType {
    /// The length of each axis, once that is known. A single number has no axes.
    shape: Option<Vec<i64>>,
}

#[implement]
impl VerifyType for ArrayType {
    fn verify(&self, cx: &Context) -> Result<()> {
        let mut lengths = self.shape(cx).into_iter().flatten();
        ensure!(lengths.all(|length| length >= 0), "a length cannot be negative");
        Ok(())
    }
}

/// An array that the source spells out.
#[op(dialect = Tally, name = "constant", traits(ConstantLike, Pure),
     format = "$value attr-dict `->` qualified(type($result))")]
pub struct ConstantOp {
    value: Attr<DenseElementsOf<F64>>,
    result: OpResult<ArrayType>,
}

#[implement]
impl Verify for ConstantOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        ensure!(self.value(ir).ty(ir).is_tensor(), "its value must be a tensor");
        Ok(())
    }
}

/// The numbers from 0 up to, but not at, `count`.
#[op(dialect = Tally, name = "range", traits(Pure),
     format = "$count attr-dict `:` qualified(type($result))")]
pub struct RangeOp {
    count: Attr<I64Attr>,
    result: OpResult<ArrayType>,
}

#[op_family(dialect = Tally, traits(Pure),
            format = "operands attr-dict `:` functional-type(operands, results)")]
struct Binary {
    lhs: Operand<ArrayType>,
    rhs: Operand<ArrayType>,
    result: OpResult<ArrayType>,
}

/// Adds, element by element.
#[op(family = Binary, name = "add", traits(Commutative))]
pub struct AddOp;

/// Subtracts, element by element.
#[op(family = Binary, name = "sub")]
pub struct SubOp;

/// Multiplies, element by element.
#[op(family = Binary, name = "mul", traits(Commutative))]
pub struct MulOp;

/// Divides, element by element.
#[op(family = Binary, name = "div")]
pub struct DivOp;

#[op_family(dialect = Tally, traits(Pure),
            format = "$input attr-dict `:` functional-type(operands, results)")]
struct Unary {
    input: Operand<ArrayType>,
    result: OpResult<ArrayType>,
}

/// Adds up the last axis, in any order.
#[op(family = Unary, name = "sum")]
pub struct SumOp;

/// Turns the last axis around.
#[op(family = Unary, name = "reverse", traits(Involution))]
pub struct ReverseOp;

/// Shows an array.
#[op(dialect = Tally, name = "print", format = "$input attr-dict `:` qualified(type($input))")]
pub struct PrintOp {
    input: Operand<ArrayType>,
}

#[implement]
impl Inlining for Tally {}
