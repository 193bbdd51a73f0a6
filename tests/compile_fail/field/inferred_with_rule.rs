use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    input: Operand,
    #[inferred(input)]
    output: OpResult,
}

fn main() {}
