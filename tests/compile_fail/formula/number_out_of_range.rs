use isogloss_linalg::formula;

fn main() {
    let _ = formula!(() -> (y: i8) { y[i] = 300i8 });
}
