use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", traits(ReturnLike))]
struct DemoOp {
    output: OpResult,
}

fn main() {}
