use isogloss::prelude::*;

#[pattern]
fn tidy(_: IntegerType, _: &mut Rewriter) -> Option<()> {
    None
}

fn main() {}
