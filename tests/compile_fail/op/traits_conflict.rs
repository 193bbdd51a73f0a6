use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", traits(Pure, RecursiveMemoryEffects))]
struct DemoOp {
    body: Region,
}

fn main() {}
