use isogloss_linalg::formula;

fn main() {
    let _ = formula!((x: T) -> (y: T) attrs(strides) { y[i] = x[i] });
}
