use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    inputs: Vec<Operand>,
    #[ty(inputs)]
    output: OpResult,
}

fn main() {}
