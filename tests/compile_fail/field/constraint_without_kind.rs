use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    label: Option<StringAttr>,
}

fn make(label: StringAttr, b: &mut Builder<'_>) {
    DemoOp::build().label(label).insert(b);
}

fn main() {}
