use isogloss_linalg::formula;

fn main() {
    let _ = formula!((x: T, w) -> (y: T) { y[i] = x[i] });
}
