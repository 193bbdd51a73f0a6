use isogloss::prelude::*;

#[pattern]
fn tidy(_: ModuleOp, _: &mut Rewriter) -> Option<Type> {
    None
}

fn main() {}
