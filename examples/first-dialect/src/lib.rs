//! A first dialect. Linking this crate is all it takes to parse, verify and print its ops.

use isogloss::prelude::*;

/// Arithmetic on tensors of floats.
#[dialect(name = "toy")]
pub struct Toy;

/// Makes a tensor from a literal.
#[op(dialect = Toy, name = "constant", traits(Pure), format = "$value attr-dict")]
pub struct ConstantOp {
    value: Attr<DenseElementsOf<F64>>,
    #[ty(value)]
    result: OpResult<TensorOf<F64>>,
}

/// Adds two tensors, element by element.
#[op(dialect = Toy, name = "add", traits(Pure, Commutative, SameOperandsAndResultType),
     format = "$lhs `,` $rhs attr-dict `:` type($sum)")]
pub struct AddOp {
    lhs: Operand<TensorOf<F64>>,
    rhs: Operand<TensorOf<F64>>,
    sum: OpResult<TensorOf<F64>>,
}

/// Shows a tensor.
#[op(dialect = Toy, name = "print", format = "$input attr-dict `:` type($input)")]
pub struct PrintOp {
    input: Operand<TensorOf<F64>>,
}
