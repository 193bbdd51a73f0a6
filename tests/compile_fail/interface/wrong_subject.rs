use isogloss::prelude::*;

#[interface(Op)]
trait Cost {
    fn cost(&self) -> u32;
}

#[implement]
impl Cost for IntegerType {
    fn cost(&self) -> u32 {
        1
    }
}

fn main() {}
