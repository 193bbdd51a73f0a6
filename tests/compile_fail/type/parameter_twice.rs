use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[type_def(dialect = Toy, name = "demo", format = "`<` params `>`")]
struct Demo {
    rows: u32,
    rows: u32,
}

fn main() {}
