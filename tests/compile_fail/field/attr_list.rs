use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    sizes: Vec<Attr<I64Attr>>,
}

fn main() {}
