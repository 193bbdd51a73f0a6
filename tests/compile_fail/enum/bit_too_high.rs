use isogloss::prelude::*;

#[bit_enum]
enum Mode {
    Clamp = 1 << 40,
}

fn main() {}
