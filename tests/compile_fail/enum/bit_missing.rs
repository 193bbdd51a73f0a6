use isogloss::prelude::*;

#[bit_enum]
enum Mode {
    Clamp = 1,
    Wrap,
}

const LAST: Mode = Mode::Wrap;

fn main() {}
