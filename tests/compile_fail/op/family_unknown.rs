use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(family = Binary, name = "demo")]
struct DemoOp;

fn main() {}
