use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    #[effects(Read)]
    #[effects(Write)]
    buffer: Operand,
}

fn main() {}
