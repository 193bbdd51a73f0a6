use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[type_def(dialect = Toy, name = "demo", format = "`<` $rows `>`")]
struct Demo {
    rows: Option<u32>,
}

fn main() {}
