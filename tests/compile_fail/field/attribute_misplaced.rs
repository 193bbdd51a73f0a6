use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    #[blocks(1)]
    input: Operand,
}

fn main() {}
