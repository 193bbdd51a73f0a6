use isogloss_linalg::formula;

fn main() {
    let _ = formula!((x: T) -> (y: T) { y[i] = select(x[i], x[i], y[i]) });
}
