use isogloss::prelude::*;

#[interface(Op verify = |_, _| Ok(()))]
trait Cost {}

fn main() {}
