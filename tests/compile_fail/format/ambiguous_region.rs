use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "attr-dict $body")]
struct DemoOp {
    body: Region,
}

fn main() {}
