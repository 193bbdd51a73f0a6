use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo")]
struct DemoOp {
    #[prop]
    shared: std::rc::Rc<i64>,
}

fn main() {}
