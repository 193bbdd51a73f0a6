use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[model(fallback = Toy)]
struct Unknown(IndexType);

fn main() {}
