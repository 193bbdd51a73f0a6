use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[type_def(dialect = Toy, name = "demo", format = "`<` custom<Rows>($rows) `>`")]
struct Demo {
    rows: u32,
}

fn main() {}
