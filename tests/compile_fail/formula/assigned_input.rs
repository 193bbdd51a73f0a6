use isogloss_linalg::formula;

fn main() {
    let _ = formula!((x: T) -> (y: T) { x[i] = y[i] });
}
