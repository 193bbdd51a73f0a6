use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", segments(operand))]
struct DemoOp {
    a: Vec<Operand>,
    b: Vec<Operand>,
}

fn main() {}
