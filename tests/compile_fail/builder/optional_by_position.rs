use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    input: Operand,
    size: Attr<I64Attr>,
    exact: Flag,
}

fn make(input: Value, b: &mut Builder<'_>) {
    DemoOp::build(input, 3, true).insert(b);
}

fn main() {}
