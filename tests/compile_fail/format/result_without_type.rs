use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "$output attr-dict")]
struct DemoOp {
    output: OpResult,
}

fn main() {}
