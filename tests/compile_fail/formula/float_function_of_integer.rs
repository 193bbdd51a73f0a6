use isogloss_linalg::formula;

fn main() {
    let _ = formula!((x: i32) -> (y: i32) { y[i] = exp(x[i]) });
}
