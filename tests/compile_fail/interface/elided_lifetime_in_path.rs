use isogloss::prelude::*;

#[interface(Op)]
trait Inputs {
    fn inputs(&self, ir: &Ir) -> Values<'_>;
}

fn main() {}
