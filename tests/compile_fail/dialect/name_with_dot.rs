use isogloss::prelude::*;

#[dialect(name = "my.toy")]
struct Toy;

fn main() {}
