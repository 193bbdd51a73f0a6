use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    size: Derived<i64>,
}

impl DemoOp {
    fn size(self, _: &Ir) -> usize {
        0
    }
}

fn main() {}
