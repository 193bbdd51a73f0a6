use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", traits(HasParent<Toy>))]
struct DemoOp;

fn main() {}
