use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "custom<(\"Size>($size) attr-dict")]
struct DemoOp {
    size: Attr<I64Attr>,
}

fn main() {}
