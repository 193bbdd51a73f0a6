use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    count: i64,
}

fn read(op: DemoOp, ir: &Ir) {
    let _ = op.count(ir);
}

fn make(b: &mut Builder<'_>) {
    DemoOp::build(3).insert(b);
}

fn main() {}
