use isogloss_linalg::formula;

fn main() {
    let _ = formula!((x: T) -> (y: T) { y[i] = cast(U, x[i]) });
}
