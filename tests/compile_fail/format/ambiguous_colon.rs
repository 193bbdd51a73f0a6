use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "$value `:` type($output) attr-dict")]
struct DemoOp {
    value: Attr<AnyAttr>,
    output: OpResult,
}

fn main() {}
