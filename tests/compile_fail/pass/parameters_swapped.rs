use isogloss::prelude::*;

#[pass]
fn tidy(_: &mut Ir, _: Op) {}

fn main() {}
