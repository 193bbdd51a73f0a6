use isogloss_linalg::{Convolution, Linalg, named_ops};

named_ops! {
    dialect = Linalg;

    pub op InnerOp "inner" (x: T, w: T) -> (y: T) implements(Convolution) { y[] += x[i] * w[i] }
}

fn main() {}
