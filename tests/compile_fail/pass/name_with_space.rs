use isogloss::prelude::*;

#[pass(name = "tidy up")]
fn tidy(_: Op, _: &mut Ir) {}

fn main() {}
