use isogloss::prelude::*;

#[interface(Op)]
trait Cost {
    const COST: u32;
}

fn main() {}
