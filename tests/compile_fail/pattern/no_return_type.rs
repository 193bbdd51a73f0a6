use isogloss::prelude::*;

#[pattern]
fn tidy(_: ModuleOp, _: &mut Rewriter) {}

fn main() {}
