use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "toy.demo")]
struct DemoOp;

fn main() {}
