use isogloss::prelude::*;

#[interface(Op)]
trait Cost {
    fn cost(&self) -> u32;
}

#[implement]
impl Cost for DemoOp {
    fn cost(&self) -> u32 {
        1
    }
}

fn main() {}
