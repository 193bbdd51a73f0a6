use isogloss_linalg::formula;

fn main() {
    let _ = formula!((x: u8) -> (y: T) { y[i] = cast(T, x[i]) });
}
