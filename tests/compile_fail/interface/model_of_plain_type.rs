use isogloss::prelude::*;

#[model]
struct Layout(u32);

fn main() {}
