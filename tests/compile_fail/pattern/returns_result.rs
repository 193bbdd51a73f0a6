use isogloss::prelude::*;

#[pattern]
fn tidy(_: ModuleOp, _: &mut Rewriter) -> Result<()> {
    Ok(())
}

fn main() {}
