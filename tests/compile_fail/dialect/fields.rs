use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy {
    version: u32,
}

fn main() {}
