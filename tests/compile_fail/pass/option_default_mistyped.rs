use isogloss::prelude::*;

#[pass]
struct Unroll {
    #[option(default = 1.5)]
    factor: u32,
}

impl Pass for Unroll {
    fn run(&self, _: Op, _: &mut PassContext) -> Result<()> {
        Ok(())
    }
}

fn main() {}
