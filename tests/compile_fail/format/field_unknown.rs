use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "$input `,` $größe attr-dict")]
struct DemoOp {
    input: Operand<F32>,
}

fn main() {}
