use isogloss::prelude::*;

#[enum_def]
enum Mode {}

fn main() {}
