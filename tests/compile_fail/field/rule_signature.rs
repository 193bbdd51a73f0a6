use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    input: Operand,
    #[ty(widen(input))]
    output: OpResult,
}

fn widen(ty: Type) -> Type {
    ty
}

fn main() {}
