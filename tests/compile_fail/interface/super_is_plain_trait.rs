use isogloss::prelude::*;

trait Cost {}

#[interface(Op)]
trait Latency: Cost {}

fn main() {}
