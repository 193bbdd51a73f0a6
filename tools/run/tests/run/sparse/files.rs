//! `sparse_tensor.new`, and the files that it reads.

use isogloss::prelude::*;
use isogloss_run::{Compiler, Program};

const CSR: &str = "(i, j) -> (i : dense, j : compressed)";

/// A program that gives the tensor in file 0 as a dense one.
fn reader(shape_and_element: &str, map: &str) -> Program {
    let text = format!(
        "!sparse = tensor<{shape_and_element}, #sparse_tensor.encoding<{{map = {map}}}>>
         func.func private @getTensorFilename(index) -> !llvm.ptr
         func.func @main() -> tensor<{shape_and_element}> {{
           %c0 = arith.constant 0 : index
           %name = call @getTensorFilename(%c0) : (index) -> !llvm.ptr
           %t = sparse_tensor.new %name : !llvm.ptr to !sparse
           %dense = sparse_tensor.convert %t : !sparse to tensor<{shape_and_element}>
           return %dense : tensor<{shape_and_element}>
         }}"
    );
    Compiler::new().compile_source(text.as_str()).unwrap()
}

/// The tensor, or the error from its line on.
fn read(program: &mut Program, contents: impl AsRef<[u8]>) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    program.set_tensor_file(0, file.path());
    match program.call("main", &mut [], &mut std::io::sink()) {
        Ok(results) => results[0].to_string(),
        Err(error) => {
            let report = error.render(None).replace(&format!("{}:", file.path().display()), "");
            report.lines().next().unwrap().into()
        }
    }
}

#[test]
fn untidy_files_give_what_a_clean_one_does() {
    let clean = "%%MatrixMarket matrix coordinate integer general\n2 3 3\n1 1 4\n1 3 -5\n2 2 6\n";
    let untidy = [
        clean.replace('\n', "\r\n"),
        clean.to_uppercase(),
        clean.to_lowercase(),
        clean.replace('\n', "\n% a note\n\n  \n"),
        clean.replace(' ', " \t ").trim_end().into(),
        clean.replace("1 1 4\n1 3 -5\n2 2 6", "2 2 6\n1 3 -5\n1 1 +4.0"),
        clean.replace("2 3 3\n", "2 3 4\n2 2 1\n").replace("2 2 6", "2 2 5"),
        format!("\u{feff}{clean}"),
        "# FROSTT, extended\n2 3\n2 3\n1 1 4\n1 3 -5\n2 2 6\n".into(),
        "2 2 6\n1 1 4\n1 3 -5\n".into(),
    ];
    let formats = [
        ("2x3xi32", CSR),
        ("?x?xi32", "(i, j) -> (j : compressed, i : compressed)"),
        ("?x3xi8", "(i, j) -> (i : compressed(nonunique), j : singleton)"),
        ("2x3xi64", "(i, j) -> (i floordiv 2 : dense, j : compressed, i mod 2 : dense)"),
    ];
    for (ty, map) in formats {
        let mut program = reader(ty, map);
        for text in untidy.iter().map(String::as_str).chain([clean]) {
            assert_eq!(read(&mut program, text), "[[4, 0, -5], [0, 6, 0]]", "{ty}, from {text:?}");
        }
        program.check_leaks().unwrap();
    }
}

#[test]
fn each_kind_of_file_is_read() {
    let mut matrix = reader("?x?xi32", CSR);
    let banner = "%%MatrixMarket matrix coordinate";
    for (text, expected) in [
        (format!("{banner} integer symmetric\n2 2 2\n2 1 7\n2 2 8"), "[[0, 7], [7, 8]]"),
        (format!("{banner} pattern general\n1 2 1\n1 2"), "[[0, 1]]"),
        (format!("{banner} pattern symmetric\n2 2 1\n2 1"), "[[0, 1], [1, 0]]"),
        (format!("{banner} real general\n1 2 0"), "[[0, 0]]"),
    ] {
        assert_eq!(read(&mut matrix, &text), expected, "from {text:?}");
    }
    let real = format!("{banner} real general\n1 2 2\n1 1 -.5\n1 2 2.5E+1");
    assert_eq!(read(&mut reader("1x2xf32", CSR), real), "[[-5.000000e-01, 2.500000e+01]]");
    let mut vector = reader("?xi32", "(i) -> (i : compressed)");
    assert_eq!(read(&mut vector, "1 2\n3 4"), "[2, 0, 4]");
    assert_eq!(read(&mut vector, "1 2\n4\n1 2\n3 4"), "[2, 0, 4, 0]");
    let mut cube = reader("?x?x?xi32", "(i, j, k) -> (k : compressed, i : dense, j : compressed)");
    assert_eq!(read(&mut cube, "2 1 1 5\n1 1 2 6"), "[[[0, 6]], [[5, 0]]]");
}

#[test]
fn a_wrong_file_gets_an_error_with_its_line() {
    let mut program = reader("2x3xi8", CSR);
    let banner = "%%MatrixMarket matrix coordinate integer general\n% a note\n";
    for (rest, expected) in [
        ("3 3 0", "3:1: error: the file has the shape 3x3, but the tensor has 2x3"),
        ("2 3 1\n1 4 1", "4:3: error: the index 4 is out of range: dimension 1 goes from 1 to 3"),
        ("2 3 1\n0 1 1", "4:1: error: the index 0 is out of range: dimension 0 goes from 1 to 2"),
        ("2 3 2\n1 1 1\n", "4:1: error: the file ends after 1 of its 2 entries"),
        (
            "2 3 999999999999999\n",
            "3:1: error: the file ends after 0 of its 999999999999999 entries",
        ),
        ("2 3 1\n1 1 1\n1 2 1", "5:1: error: the header promises only 1 entry"),
        ("2 3 1\n1 1", "4:1: error: an entry needs 3 items, not 2"),
        ("2 3 1\n1 1 1.5", "4:5: error: '1.5' is not an integer"),
        ("2 3 1\n1 1 256", "4:5: error: '256' does not fit 8 bits"),
        ("2 -3 1", "3:3: error: '-3' is not a size or an index"),
        ("", "2:1: error: the file ends before the line of sizes"),
    ] {
        assert_eq!(read(&mut program, format!("{banner}{rest}")), expected);
    }
    assert_eq!(read(&mut program, ""), "1:1: error: the file is empty");
    assert_eq!(read(&mut program, b"\xff\xfe1\x00"), "1:1: error: this line is not text");
    assert_eq!(
        read(&mut program, banner.replace("coordinate", "array")),
        "1:23: error: 'array' cannot be read: this must be 'coordinate'"
    );
}

#[test]
fn a_program_reads_only_the_files_that_it_is_given() {
    let mut program = reader("2x3xf64", CSR);
    let mut fault = |path: Option<&str>| {
        path.into_iter().for_each(|path| program.set_tensor_file(0, path));
        let error: Diagnostic = program.call("main", &mut [], &mut std::io::sink()).unwrap_err();
        assert!(error.location().is_some());
        error.message().to_owned()
    };
    assert_eq!(fault(None), "the program reads tensor file 0, but was given none of that number");
    assert!(fault(Some("missing.mtx")).starts_with("cannot read 'missing.mtx': "));
    assert!(fault(Some("tests")).starts_with("cannot read this: "));
}
