//! The `.mlir` files under `cases/`.

use std::fs;
use std::path::PathBuf;

use regex::Regex;

use crate::support::lenient_ir;

#[test]
fn every_file_passes() {
    isogloss::testing::run_file_tests("cases");
}

/// With every definition renamed, each parse hook gets operands that are yet to be defined.
#[test]
fn no_parser_needs_the_definition_of_an_operand() {
    let definition = Regex::new(r"(%[a-z_]\w*)(:| = [a-z_]+\.)").unwrap();
    let (mut pending, mut undefined) = (vec![PathBuf::from("cases")], 0);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "mlir") {
            for case in fs::read_to_string(path).unwrap().split("// -----") {
                let text = definition.replace_all(case, "${1}_renamed$2");
                let error = lenient_ir().parse_module(&*text).err();
                undefined +=
                    usize::from(error.is_some_and(|e| e.message().contains("not defined")));
            }
        }
    }
    assert!(undefined > 300, "{undefined}");
}
