use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[derive(Clone, Property)]
enum Edges {
    Clamp,
}

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    #[prop]
    edges: Edges,
}

fn main() {}
