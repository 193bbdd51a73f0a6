use isogloss::prelude::*;

#[interface(Type)]
trait Widen {
    fn widen(&self) -> Self;
}

fn main() {}
