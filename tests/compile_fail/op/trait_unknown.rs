use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", traits(Puer))]
struct DemoOp;

fn main() {}
