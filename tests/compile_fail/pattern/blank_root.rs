use isogloss::prelude::*;

#[pattern]
fn tidy(_: _, _: &mut Rewriter) -> Option<()> {
    None
}

fn main() {}
