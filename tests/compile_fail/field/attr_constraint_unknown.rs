use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    label: Attr<StrignAttr>,
}

fn read(op: DemoOp, ir: &Ir) {
    let _ = op.label(ir);
}

fn main() {}
