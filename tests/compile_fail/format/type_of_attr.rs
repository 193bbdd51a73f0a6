use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "$size attr-dict `:` type($size)")]
struct DemoOp {
    size: Attr<I64Attr>,
}

fn main() {}
