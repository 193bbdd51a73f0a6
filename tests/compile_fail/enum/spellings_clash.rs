use isogloss::prelude::*;

#[enum_def]
enum Mode {
    Clamp,
    #[case("clamp")]
    Wrap,
}

const LAST: Mode = Mode::Wrap;

fn main() {}
