//! The files in `tests/fuzzed`: inputs that once made a check panic, and seeds for the fuzzers.

mod checks;

use std::fs;

fn check_each(folder: &str, check: fn(&[u8])) {
    for entry in fs::read_dir(format!("{}/fuzzed/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap() {
        let path = entry.unwrap().path();
        println!("{}", path.display());
        check(&fs::read(path).unwrap());
    }
}

#[test]
fn text() {
    check_each("text", checks::mlir);
}

#[test]
fn bytecode() {
    check_each("bytecode", checks::mlir);
}

#[test]
fn spirv() {
    check_each("spirv", checks::spirv);
}

#[test]
fn matrix() {
    check_each("matrix", checks::matrix);
}
