use isogloss::prelude::*;

struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp;

fn main() {}
