use isogloss::prelude::*;

#[interface(Op)]
trait Named {
    fn name(&self, ir: &Ir) -> &str;
}

fn main() {}
