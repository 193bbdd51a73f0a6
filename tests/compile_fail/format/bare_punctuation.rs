use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "$lhs, $rhs attr-dict")]
struct DemoOp {
    lhs: Operand<F32>,
    rhs: Operand<F32>,
}

fn main() {}
