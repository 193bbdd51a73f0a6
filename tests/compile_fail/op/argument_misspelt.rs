use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, nmae = "demo")]
struct DemoOp;

fn main() {}
