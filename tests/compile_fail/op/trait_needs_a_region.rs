use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", traits(IsolatedFromAbove))]
struct DemoOp;

fn main() {}
