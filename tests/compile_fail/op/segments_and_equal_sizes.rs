use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", segments(operands), equal_sizes(operands))]
struct DemoOp {
    a: Vec<Operand>,
    b: Vec<Operand>,
}

fn main() {}
