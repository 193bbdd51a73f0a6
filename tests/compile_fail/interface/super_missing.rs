use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp;

#[interface(Op)]
trait Cost {
    fn cost(&self) -> u32;
}

#[interface(Op)]
trait Latency: Cost {}

#[implement]
impl Latency for DemoOp {}

fn main() {}
