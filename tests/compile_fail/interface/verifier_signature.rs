use isogloss::prelude::*;

#[interface(Op, verify = check)]
trait Cost {}

fn check(_: Op, _: &Ir) -> Result<()> {
    Ok(())
}

fn main() {}
