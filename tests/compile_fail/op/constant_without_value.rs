use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", traits(ConstantLike))]
struct DemoOp {
    number: Attr<I64Attr>,
    result: OpResult<I64>,
}

fn main() {}
