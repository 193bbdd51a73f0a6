use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    operand_segment_sizes: Attr<DenseI32ArrayAttr>,
}

fn main() {}
