use isogloss::prelude::*;

#[pass(local)]
fn tidy(_: ModuleOp, _: &mut Ir) {}

fn main() {}
