use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", segments(operands))]
struct DemoOp {
    input: Operand,
}

fn main() {}
