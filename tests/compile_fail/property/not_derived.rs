use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    #[prop]
    window: Window,
}

#[derive(Clone)]
struct Window {
    size: i64,
}

fn main() {}
