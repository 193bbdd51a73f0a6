//! The files in `tests/fuzzed`: inputs that once made a check panic, and seeds for the fuzzers.

mod checks;

use std::fs;

use crate::driver::{errors, opt};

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

#[test]
fn a_name_that_starts_with_an_escape_gets_an_underscore() {
    let text = r#"spirv.module Logical GLSL450 {
      spirv.GlobalVariable @"!x" : !spirv.ptr<i32, Input>
      spirv.func @f() "None" {
        %0 = spirv.mlir.addressof @"!x" : !spirv.ptr<i32, Input>
        spirv.Return
      }
    }"#;
    let run = opt(&["--verify-roundtrip"], text);
    assert!(run.output.contains("%_21x_addr = "), "{run:?}");
}

#[test]
fn a_spirv_variable_starts_with_a_value_of_its_type() {
    let text = r#"spirv.func @f() "None" {
      %0 = spirv.Constant 4 : i32
      %1 = "spirv.Variable"(%0) {storage_class = #spirv.storage_class<Function>}
        : (i32) -> !spirv.ptr<i16, Function>
      spirv.Return
    }"#;
    assert!(errors(&[], text).contains("its initializer must be i16, but is i32"));
}

#[test]
fn an_implied_argument_is_placed_at_the_use_of_a_value_defined_later() {
    let text = include_str!("../../fuzzed/text/operand-defined-later.mlir");
    let flags = ["--mlir-print-op-generic", "--mlir-print-debuginfo", "--mlir-print-local-scope"];
    assert!(opt(&flags, text).output.contains(r#"%arg1: f32 loc("<stdin>":1:27)"#));
}
