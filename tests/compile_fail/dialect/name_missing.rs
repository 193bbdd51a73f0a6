use isogloss::prelude::*;

#[dialect]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp;

fn main() {}
