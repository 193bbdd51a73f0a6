use isogloss::prelude::*;

#[enum_def]
#[derive(Clone, Copy, Debug, PartialOrd)]
enum Mode {
    Clamp,
}

fn main() {}
