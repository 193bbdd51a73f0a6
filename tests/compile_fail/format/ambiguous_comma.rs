use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "$inputs `,` $last attr-dict")]
struct DemoOp {
    inputs: Vec<Operand<F32>>,
    last: Operand<F32>,
}

fn main() {}
