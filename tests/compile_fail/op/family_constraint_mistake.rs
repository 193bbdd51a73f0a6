use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op_family(dialect = Toy, traits(Pure))]
struct Unary {
    input: Operand<StringAttr>,
}

#[op(family = Unary, name = "abs")]
struct AbsOp;

#[op(family = Unary, name = "neg")]
struct NegOp;

fn main() {}
