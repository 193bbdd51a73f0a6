use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
#[derive(Clone, Debug)]
struct DemoOp;

fn main() {}
