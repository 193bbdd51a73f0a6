use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "attr_dict")]
struct DemoOp;

fn main() {}
