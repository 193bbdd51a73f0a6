use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", traits(MemoryEffects))]
struct DemoOp;

fn main() {}
