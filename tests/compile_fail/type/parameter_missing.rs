use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[type_def(dialect = Toy, name = "demo", format = "`<` $rows `>`")]
struct Demo {
    rows: u32,
    columns: u32,
}

fn main() {}
