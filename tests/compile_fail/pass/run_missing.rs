use isogloss::prelude::*;

#[pass]
struct Unroll;

fn main() {}
