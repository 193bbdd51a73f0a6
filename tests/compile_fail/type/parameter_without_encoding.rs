use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[type_def(dialect = Toy, name = "demo", format = "`<` custom<Tiling>($tiling) `>`", bytecode = 1)]
struct Demo {
    tiling: Tiling,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Tiling;

impl Tiling {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        Ok(Self)
    }

    fn print(_: &mut Printer<'_>, _: Self) {}
}

fn main() {}
