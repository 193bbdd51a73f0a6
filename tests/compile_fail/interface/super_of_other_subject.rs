use isogloss::prelude::*;

#[interface(Op)]
trait Cost {
    fn cost(&self) -> u32;
}

#[interface(Type)]
trait Latency: Cost {}

fn main() {}
