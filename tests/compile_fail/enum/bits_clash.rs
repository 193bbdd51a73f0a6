use isogloss::prelude::*;

#[bit_enum]
enum Mode {
    Clamp = 1 << 1,
    Wrap = 2,
}

const LAST: Mode = Mode::Wrap;

fn main() {}
