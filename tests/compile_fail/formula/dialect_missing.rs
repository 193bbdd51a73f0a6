use isogloss_linalg::named_ops;

named_ops! {
    pub op CopyOp "copy" (x: T) -> (y: T) { y[i] = x[i] }
}

fn main() {}
