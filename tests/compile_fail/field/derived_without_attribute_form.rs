use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    layout: Derived<Layout>,
}

struct Layout;

impl DemoOp {
    fn layout(self, _: &Ir) -> Layout {
        Layout
    }
}

fn main() {}
