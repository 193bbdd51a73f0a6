use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "($exact^)? attr-dict")]
struct DemoOp {
    exact: Flag,
}

fn main() {}
