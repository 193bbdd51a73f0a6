use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    #[attr(default = "one")]
    count: Attr<I64Attr>,
}

fn main() {}
