//! The binary.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use isogloss::prelude::*;

fn start(arguments: &[&str], input: &[u8]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_isogloss-run"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child
}

/// The exit status, the output and the errors.
fn finish(child: Child) -> (Option<i32>, String, String) {
    let done = child.wait_with_output().unwrap();
    (
        done.status.code(),
        String::from_utf8(done.stdout).unwrap(),
        String::from_utf8(done.stderr).unwrap(),
    )
}

fn run(arguments: &[&str], input: &str) -> (Option<i32>, String, String) {
    finish(start(arguments, input.as_bytes()))
}

const PROGRAM: &str = "func.func private @printI64(i64)
func.func @main() {
  %c7 = arith.constant 7 : i64
  %c3 = arith.constant 3 : index
  %m = memref.alloc() : memref<4xi64>
  %part = memref.subview %m[0] [2] [1] : memref<4xi64> to memref<2xi64, strided<[1]>>
  call @printI64(%c7) : (i64) -> ()
  memref.store %c7, %part[%c3] : memref<2xi64, strided<[1]>>
  return
}
func.func @results() -> (i32, f32) {
  %a = arith.constant -3 : i32
  %b = arith.constant 1.5 : f32
  return %a, %b : i32, f32
}
func.func @forever() {
  %c7 = arith.constant 7 : i64
  cf.br ^again
^again:
  call @printI64(%c7) : (i64) -> ()
  cf.br ^again
}";

#[test]
fn output_comes_before_an_error_that_quotes_the_source() {
    let (status, output, errors) = run(&["-"], PROGRAM);
    assert_eq!((status, output.as_str()), (Some(1), "7"));
    let start =
        "<stdin>:8:3: error: index 3 is out of bounds for dimension 0, of size 2\n  memref.store";
    assert!(errors.starts_with(start), "{errors}");
}

#[test]
fn flags_choose_the_function_and_the_checks() {
    assert_eq!(
        run(&["-e", "results"], PROGRAM),
        (Some(0), "-3\n1.500000e+00\n".into(), String::new())
    );
    assert_eq!(run(&["--unchecked"], PROGRAM), (Some(0), "7".into(), String::new()));
    let (status, _, errors) = run(&["--unchecked", "--check-leaks"], PROGRAM);
    assert!(
        status == Some(1) && errors.starts_with("<stdin>:5:8: error: a buffer that is"),
        "{errors}"
    );
    assert_eq!(run(&["-e", "other"], PROGRAM).2, "error: the program defines no function @other\n");
}

#[test]
fn input_is_a_file_or_bytecode() -> Result<()> {
    assert_eq!(run(&["tests/programs/control.mlir"], "").0, Some(0));
    assert!(run(&["missing.mlir"], "").2.starts_with("error: cannot read 'missing.mlir'"));
    let mut ir = Ir::new(&Context::new());
    let mut bytes = Vec::new();
    ir.parse_module(PROGRAM)?.write_bytecode(&ir, &Default::default(), &mut bytes)?;
    assert_eq!(finish(start(&["-e", "results"], &bytes)).1, "-3\n1.500000e+00\n");
    Ok(())
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = start(&["-e", "forever"], PROGRAM.as_bytes());
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    assert_eq!(finish(child), (Some(0), String::new(), String::new()));
}

#[test]
fn a_tensor_file_is_named_by_a_flag_or_by_the_environment() {
    let (program, matrix) = ("../../examples/spmv.mlir", "../../examples/spmv.mtx");
    let product = "[-2.000000e+00, 1.000000e+00, 0.000000e+00, 8.750000e+00]\n";
    let printed = |arguments: &[&str], variable| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_isogloss-run"));
        command.args(arguments).env("TENSOR0", variable).output().unwrap().stdout
    };
    assert_eq!(printed(&[program, "--tensor", matrix], "missing.mtx"), product.as_bytes());
    assert_eq!(printed(&[program], matrix), product.as_bytes());
}

#[test]
fn no_flag_goes_or_changes() {
    let (_, help, _) = run(&["--help"], "");
    let lines = help.lines().map(str::trim).filter(|line| line.starts_with('-'));
    let flags: Vec<_> = lines.filter_map(|line| line.split("  ").next()).collect();
    let released = [
        "-e, --entry <FUNCTION>",
        "--tensor <FILE>",
        "--unchecked",
        "--check-leaks",
        "--completions <SHELL>",
        "-h, --help",
        "-V, --version",
    ];
    assert_eq!(flags, released);
}

#[test]
fn the_example_of_the_manual_runs() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/matmul.mlir");
    let (status, output, _) = run(&[path, "--check-leaks"], "");
    let elements: String = output.lines().skip(1).flat_map(str::split_whitespace).collect();
    assert_eq!((status, &*elements), (Some(0), "[[2,6,4],[0,2,6],[0,0,2]]"));
}
