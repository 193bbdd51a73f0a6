use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "(`size` $size)? attr-dict")]
struct DemoOp {
    size: Option<Attr<I64Attr>>,
}

fn main() {}
