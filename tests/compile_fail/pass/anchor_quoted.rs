use isogloss::prelude::*;

#[pass(on = "func.func")]
struct Unroll;

impl Pass for Unroll {
    fn run(&self, _: Op, _: &mut PassContext) -> Result<()> {
        Ok(())
    }
}

fn main() {}
