use isogloss::prelude::*;

#[dialect(name = "toy", depends(IntegerType))]
struct Toy;

fn main() {}
