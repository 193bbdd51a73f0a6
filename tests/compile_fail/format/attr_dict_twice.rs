use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "attr-dict attr-dict")]
struct DemoOp;

fn main() {}
