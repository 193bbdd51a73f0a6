use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op_family(dialect = Toy, name = "unary")]
struct Unary {
    input: Operand<F32>,
}

#[op(family = Unary, name = "abs")]
struct AbsOp;

#[op(family = Unary, name = "neg")]
struct NegOp;

fn main() {}
