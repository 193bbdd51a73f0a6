use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    #[infered]
    output: OpResult,
}

fn main() {}
