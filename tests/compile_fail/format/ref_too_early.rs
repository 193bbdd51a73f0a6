use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "custom<Size>(ref($input), $size) $input attr-dict")]
struct DemoOp {
    input: Operand<F32>,
    size: Attr<I64Attr>,
}

fn main() {}
