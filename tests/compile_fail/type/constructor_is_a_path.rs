use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[type_def(dialect = Toy, name = "demo", constructor = Self::new)]
struct DemoType;

fn main() {}
