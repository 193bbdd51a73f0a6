use isogloss::prelude::*;

#[interface(Op)]
trait Cost {
    async fn cost(&self) -> u32;
}

fn main() {}
