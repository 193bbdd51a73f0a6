use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", 3 + #)]
struct DemoOp;

fn main() {}
