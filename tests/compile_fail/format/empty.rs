use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "")]
struct DemoOp;

fn main() {}
