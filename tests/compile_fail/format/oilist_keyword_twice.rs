use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "oilist(`fast` $a | `fast` $b) attr-dict")]
struct DemoOp {
    a: Flag,
    b: Flag,
}

fn main() {}
