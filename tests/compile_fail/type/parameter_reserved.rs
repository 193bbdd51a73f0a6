use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[type_def(dialect = Toy, name = "demo", format = "`<` $get `>`")]
struct Demo {
    get: u32,
}

fn main() {}
