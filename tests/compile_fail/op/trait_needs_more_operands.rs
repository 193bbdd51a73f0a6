use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", traits(Commutative))]
struct DemoOp {
    input: Operand,
}

fn main() {}
