use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[type_def(dialect = Toy, name = "demo", format = "`<` params `>`")]
struct Demo {
    #[param(default = "one")]
    rows: u32,
}

fn main() {}
