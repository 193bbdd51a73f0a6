use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    #[blocks(2..1)]
    body: Region,
}

fn main() {}
