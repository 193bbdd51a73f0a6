use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    inputs: Vec<Operand>,
    outputs: Vec<Operand>,
}

fn main() {}
