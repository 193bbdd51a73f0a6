use isogloss::prelude::*;

#[enum_def]
enum Mode {
    Clamp,
    Pad(f32),
}

fn main() {}
