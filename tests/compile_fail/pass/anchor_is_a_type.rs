use isogloss::prelude::*;

#[pass]
fn widen(_: IntegerType, _: &mut Ir) {}

fn main() {}
