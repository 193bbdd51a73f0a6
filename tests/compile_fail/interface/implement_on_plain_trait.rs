use isogloss::prelude::*;

#[pass]
struct Tidy;

#[implement]
impl Pass for Tidy {
    fn run(&self, _: Op, _: &mut PassContext) -> Result<()> {
        Ok(())
    }
}

fn main() {}
