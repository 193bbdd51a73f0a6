use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", traits(IntegerType))]
struct DemoOp;

fn main() {}
