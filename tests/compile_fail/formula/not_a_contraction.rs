use isogloss_linalg::{Contraction, Linalg, named_ops};

named_ops! {
    dialect = Linalg;

    pub op SumOp "sum" (x: T) -> (y: T) implements(Contraction) { y[] += x[i] }
}

fn main() {}
