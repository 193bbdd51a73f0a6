use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    cases: Vec<Region>,
    otherwise: Region,
}

fn main() {}
