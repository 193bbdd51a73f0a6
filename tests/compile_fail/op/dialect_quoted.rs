use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = "toy", name = "demo")]
struct DemoOp;

fn main() {}
