use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[type_def(dialect = Toy, name = "demo", format = "`<` params `>`")]
struct Demo {
    tilings: Vec<Tiling>,
}

struct Tiling;

fn main() {}
