use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    input: Operand,
    size: Attr<I64Attr>,
    exact: Flag,
}

#[deny(unused_must_use)]
fn make(input: Value) {
    DemoOp::build(input, 3);
}

fn main() {}
