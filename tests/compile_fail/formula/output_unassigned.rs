use isogloss_linalg::formula;

fn main() {
    let _ = formula!((x: T) -> (y: T, z: T) { y[i] = x[i] });
}
