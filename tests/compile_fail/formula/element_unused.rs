use isogloss_linalg::formula;

fn main() {
    let _ = formula!((x: T) -> (y: T) attrs(strides = [S]) { y[i] = x[i] });
}
