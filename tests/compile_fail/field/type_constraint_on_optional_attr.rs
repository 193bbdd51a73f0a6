use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    #[attr(default = 1.0)]
    scale: Option<Attr<F32>>,
}

fn main() {}
