use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp;

#[implement]
impl Cost for DemoOp {
    fn cost(&self) -> u32 {
        1
    }
}

fn main() {}
