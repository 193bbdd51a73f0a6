use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp;

#[interface(Op)]
trait Cost {
    fn cost(&self) -> u32;
}

impl Cost for DemoOp {
    fn cost(&self) -> u32 {
        1
    }
}

fn main() {}
