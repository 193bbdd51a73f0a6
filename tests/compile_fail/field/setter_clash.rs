use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    size: Attr<I64Attr>,
    set_size: Flag,
}

fn main() {}
