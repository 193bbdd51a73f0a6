use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "(`,` $size^)? `,` $input attr-dict")]
struct DemoOp {
    input: Operand<F32>,
    size: Option<Attr<I64Attr>>,
}

fn main() {}
