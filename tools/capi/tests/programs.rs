//! Compiles the C programs in `tests/c` against our header, and checks what they print.
//!
//! `.ci/capi` holds the same expected output against MLIR. `BLESS=1` rewrites it.

#![cfg(unix)]

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

use tempfile::TempDir;

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

/// Where cargo has put the libraries for this test.
fn built() -> PathBuf {
    env::current_exe().unwrap().parent().unwrap().into()
}

fn shared(folder: &Path, name: &str) -> Vec<OsString> {
    let library = folder.join(format!("{DLL_PREFIX}{name}{DLL_SUFFIX}"));
    vec![library.into(), format!("-Wl,-rpath,{}", folder.display()).into()]
}

fn ours() -> Vec<OsString> {
    shared(&built(), "isogloss_c")
}

fn source(name: &str) -> PathBuf {
    Path::new(CRATE).join("tests/c").join(name).with_extension("c")
}

struct Program(TempDir);

impl Program {
    fn compile(source: &Path, libraries: &[OsString]) -> Self {
        let folder = TempDir::new().unwrap();
        let compiled = Command::new(env::var_os("CC").unwrap_or("cc".into()))
            .args(["-std=c11", "-Wall", "-Wextra", "-Werror", &format!("-I{CRATE}/include")])
            .arg(source)
            .args(libraries)
            .arg("-o")
            .arg(folder.path().join("program"))
            .output()
            .expect("a C compiler is installed");
        assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
        Self(folder)
    }

    fn run(&self, arguments: &[&str]) -> Output {
        let mut command = Command::new(self.0.path().join("program"));
        command.args(arguments).current_dir(self.0.path()).output().unwrap()
    }
}

fn check(name: &str, libraries: &[OsString]) {
    let output = Program::compile(&source(name), libraries).run(&[]);
    let (printed, expected) =
        (String::from_utf8_lossy(&output.stderr), source(name).with_extension("expected"));
    assert!(output.status.success(), "{name} failed:\n{printed}");
    if env::var_os("BLESS").is_some() {
        fs::write(&expected, &*printed).unwrap();
    }
    let expected = fs::read_to_string(expected).unwrap();
    for (number, (printed, expected)) in (1..).zip(printed.lines().zip(expected.lines())) {
        assert_eq!(printed, expected, "at line {number} of {name}.expected");
    }
    assert_eq!(printed, expected);
}

macro_rules! programs {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            check(stringify!($name), &ours());
        }
    )*};
}

programs!(affine attributes building contexts diagnostics elements interfaces passes printing types);

#[test]
fn what_goes_beyond_mlir() {
    check("own/beyond", &ours());
}

#[test]
fn a_downstream_dialect() {
    // `cargo test` builds the example, unless it is told to build only some targets.
    check("own/downstream", &shared(&built().with_file_name("examples"), "toy"));
}

#[test]
fn timing_has_a_row_for_each_pass() {
    let report = Program::compile(&source("own/timing"), &ours()).run(&[]).stderr;
    let words: Vec<_> = str::from_utf8(&report).unwrap().split_whitespace().collect();
    assert!(matches!(words[..], ["seconds", "pass", time, "CSE"] if time.parse::<f64>().is_ok()));
}

/// The program and the flags in the manual.
#[test]
#[cfg(target_os = "linux")]
fn the_static_library() {
    let manual = fs::read_to_string(format!("{CRATE}/../../docs/c-api.md")).unwrap();
    let block = |language: &str| {
        manual.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap()
    };
    let flags = block("sh").lines().find(|line| line.contains("libisogloss_c.a")).unwrap();
    let flags = flags
        .split_whitespace()
        .map(|flag| flag.replace("target/release", built().to_str().unwrap()));
    let folder = TempDir::new().unwrap();
    let source = folder.path().join("hello.c");
    fs::write(&source, block("c")).unwrap();
    for libraries in [flags.chain(["-s".into()]).map(Into::into).collect(), ours()] {
        let output = Program::compile(&source, &libraries).run(&[]);
        assert_eq!(String::from_utf8_lossy(&output.stderr).trim_end(), block("mlir").trim_end());
    }
}

#[test]
fn mistakes_stop_the_program_with_a_message() {
    let program = Program::compile(&source("own/mistakes"), &ours());
    for (mistake, message) in [
        ("erased", "mlirOperationGetName: the op no longer exists"),
        ("value", "mlirValueGetType: the value no longer exists"),
        (
            "used",
            "mlirOperationDestroy: cannot erase a value or block that is still used by a 'arith.addi'",
        ),
        ("context", "mlirTypeIsAInteger: the context no longer exists"),
        ("foreign", "mlirValueSetType: the handles belong to different contexts"),
        ("null", "mlirOperationGetNumResults: the op is null"),
        ("range", "mlirOperationGetOperand: position 2 is out of range"),
        ("kind", "mlirTupleTypeGetNumTypes: expected a tuple type, found i8"),
        ("twice", "mlirOpPrintingFlagsDestroy: the set of printing flags no longer exists"),
        ("cycle", "mlirOperationMoveBefore: an op cannot move into itself"),
    ] {
        let output = program.run(&[mistake]);
        assert_eq!(String::from_utf8_lossy(&output.stderr), format!("isogloss: {message}\n"));
        assert_eq!(output.status.code(), None, "'{mistake}' should end in a signal");
    }
}
