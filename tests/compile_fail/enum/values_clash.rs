use isogloss::prelude::*;

#[enum_def]
enum Mode {
    Clamp = 1,
    Wrap = 1,
}

const LAST: Mode = Mode::Wrap;

fn main() {}
