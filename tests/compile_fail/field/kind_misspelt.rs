use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "$input attr-dict")]
struct DemoOp {
    input: Operant<F32>,
}

fn read(op: DemoOp, ir: &Ir) {
    let _ = op.input(ir);
}

fn main() {}
