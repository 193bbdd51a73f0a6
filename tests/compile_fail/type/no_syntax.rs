use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[type_def(dialect = Toy, name = "demo")]
struct Demo {
    rows: u32,
}

fn main() {}
