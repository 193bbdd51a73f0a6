use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[type_def(dialect = Toy, name = "demo", format = "`<` params `>`")]
struct Demo {
    layout: Layout,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Layout;

fn main() {}
