use isogloss::prelude::*;

#[pass(depends(ModuleOp))]
fn tidy(_: Op, _: &mut Ir) {}

fn main() {}
