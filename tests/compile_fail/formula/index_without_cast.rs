use isogloss_linalg::formula;

fn main() {
    let _ = formula!(() -> (y: index) { y[i] = index(i) + index(i) });
}
