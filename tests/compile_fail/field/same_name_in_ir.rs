use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    size: Attr<I64Attr>,
    #[attr(rename = "size")]
    length: Attr<I64Attr>,
}

fn main() {}
