use isogloss::prelude::*;

#[pass]
fn tidy(_: Op, _: &mut Ir) -> bool {
    true
}

fn main() {}
