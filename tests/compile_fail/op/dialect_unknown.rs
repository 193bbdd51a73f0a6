use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Tyo, name = "demo")]
struct DemoOp;

fn main() {}
