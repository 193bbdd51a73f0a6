use isogloss::prelude::*;

#[enum_def]
enum Order {
    Up,
    Down,
}

#[pass]
struct Unroll {
    order: Order,
}

impl Pass for Unroll {
    fn run(&self, _: Op, _: &mut PassContext) -> Result<()> {
        Ok(())
    }
}

fn main() {}
