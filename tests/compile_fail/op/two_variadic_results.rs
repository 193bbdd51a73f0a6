use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    values: Vec<OpResult>,
    token: Option<OpResult>,
}

fn main() {}
