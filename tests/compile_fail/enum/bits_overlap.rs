use isogloss::prelude::*;

#[bit_enum]
enum Mode {
    Clamp = 1,
    Wrap = 3,
}

const LAST: Mode = Mode::Wrap;

fn main() {}
