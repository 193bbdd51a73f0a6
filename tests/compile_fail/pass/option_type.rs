use isogloss::prelude::*;

#[pass]
struct Unroll {
    seen: std::collections::HashSet<Op>,
}

impl Pass for Unroll {
    fn run(&self, _: Op, _: &mut PassContext) -> Result<()> {
        Ok(())
    }
}

fn main() {}
