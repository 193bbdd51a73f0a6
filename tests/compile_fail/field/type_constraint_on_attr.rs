use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    scale: Attr<F32>,
}

fn read(op: DemoOp, ir: &Ir) {
    let _ = op.scale(ir);
}

fn main() {}
