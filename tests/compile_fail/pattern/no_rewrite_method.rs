use isogloss::prelude::*;

struct Tidy;

#[pattern]
impl Tidy {}

fn main() {}
