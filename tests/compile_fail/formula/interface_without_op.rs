use isogloss_linalg::formula;

fn main() {
    let _ = formula!((x: T) -> (y: T) implements(Marker) { y[i] = x[i] });
}
