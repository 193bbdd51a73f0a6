use isogloss::prelude::*;

#[pattern]
fn tidy(_: ModuleOp) -> Option<()> {
    None
}

fn main() {}
