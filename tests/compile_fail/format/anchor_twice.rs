use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "(`from` $low^ `to` $high^)? attr-dict")]
struct DemoOp {
    low: Option<Attr<I64Attr>>,
    high: Option<Attr<I64Attr>>,
}

fn main() {}
