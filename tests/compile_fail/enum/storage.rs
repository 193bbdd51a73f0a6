use isogloss::prelude::*;

#[enum_def(storage = u8)]
enum Mode {
    Clamp,
}

fn main() {}
