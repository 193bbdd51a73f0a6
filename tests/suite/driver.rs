//! The `opt` tool, run in this process.

use std::{fs, io};

use isogloss::cli::{Streams, run_opt};

const CONSTANT: &str = "%0 = arith.constant dense<[1, 2]> : tensor<2xi8>\n";
const PRINTED: &str = "module {\n  %cst = arith.constant dense<[1, 2]> : tensor<2xi8>\n}\n\n";

#[derive(Debug, PartialEq)]
pub struct Run {
    pub succeeded: bool,
    pub output: String,
    pub errors: String,
}

pub fn opt(args: &[&str], input: &str) -> Run {
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let streams =
        Streams { input: &mut input.as_bytes(), output: &mut output, errors: &mut errors };
    let succeeded = run_opt(["opt"].iter().chain(args), streams);
    let [output, errors] = [output, errors].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { succeeded, output, errors }
}

#[track_caller]
pub fn errors(args: &[&str], input: &str) -> String {
    let run = opt(args, input);
    assert!(!run.succeeded, "{run:?}");
    run.errors
}

#[test]
fn standard_input_is_the_default() {
    for args in [
        &[][..],
        &["-"],
        &["-", "-o", "-"],
        &["-mlir-disable-threading"],
        &["--mlir-disable-threading"],
    ] {
        assert_eq!(
            opt(args, CONSTANT),
            Run { succeeded: true, output: PRINTED.into(), errors: "".into() }
        );
    }
}

#[test]
fn each_flag_works_with_one_dash_or_two() {
    let map = "module attributes {t.m = affine_map<() -> ()>} {}";
    for (flag, input, expected) in [
        ("allow-unregistered-dialect", r#""t.a"() : () -> ()"#, "\"t.a\"()"),
        ("mlir-print-op-generic", CONSTANT, "\"arith.constant\"()"),
        ("mlir-print-op-generic=true", CONSTANT, "\"arith.constant\"()"),
        ("mlir-print-debuginfo", CONSTANT, "loc(\"<stdin>\":1:6)"),
        ("mlir-print-local-scope", map, "{t.m = affine_map<() -> ()>}"),
        ("mlir-elide-elementsattrs-if-larger=1", CONSTANT, "dense_resource<__elided__>"),
        ("no-implicit-module", "func.func private @f()", "@f()\n\n"),
        ("split-input-file", "module {}\n// -----\nmodule {}", "\n// -----\nmodule"),
        ("verify-diagnostics", "module {}\n// expected-error @below {{no op}}\nbad", ""),
        ("show-dialects", "", ",arith,"),
        ("help", "", "--split-input-file"),
    ] {
        let does_it = |run: &Run| run.succeeded && run.output.contains(expected);
        assert!(!does_it(&opt(&[], input)), "{flag} should be needed");
        for dashes in ["-", "--"] {
            let run = opt(&[&format!("{dashes}{flag}")], input);
            assert!(does_it(&run), "{dashes}{flag}: {run:?}");
        }
    }
    assert_eq!(opt(&["-mlir-print-op-generic=false"], CONSTANT).output, PRINTED);
    assert_eq!(opt(&["-mlir-elide-elementsattrs-if-larger", "2"], CONSTANT).output, PRINTED);
    assert!(errors(&["--mlir-print-generic"], "").contains("--mlir-print-op-generic"));
}

#[test]
fn the_tool_describes_itself_under_its_own_name() {
    assert_eq!(opt(&["-version"], "").output, concat!("opt ", env!("CARGO_PKG_VERSION"), "\n"));
    assert!(opt(&["--help"], "").output.contains("--split-input-file\n"));
    let script = opt(&["--completions", "bash"], "").output;
    assert!(script.starts_with("_opt()") && script.contains(" --canonicalize "), "{script}");
}

#[test]
fn only_a_successful_run_changes_the_output_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.mlir");
    let (name, contents) = (path.to_str().unwrap(), || fs::read_to_string(&path).unwrap());
    errors(&["-o", name], "bad");
    assert!(!path.exists());
    assert_eq!(opt(&["-o", name], CONSTANT).output, "");
    assert_eq!(contents(), PRINTED);
    errors(&["--split-input-file", "-o", name], "module {}\n// -----\nbad");
    assert_eq!(contents(), PRINTED);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

    // Large enough to be mapped rather than read.
    fs::write(&path, CONSTANT.to_owned() + &"// padding\n".repeat(10_000)).unwrap();
    assert!(opt(&[name, &format!("-o={name}")], "").succeeded);
    assert_eq!(contents(), PRINTED);
}

#[test]
#[cfg(unix)]
fn a_device_is_written_and_not_replaced() {
    assert!(opt(&["-o", "/dev/null"], CONSTANT).succeeded);
    assert!(!fs::metadata("/dev/null").unwrap().is_file());
}

#[test]
fn missing_files_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("absent").join("a.mlir");
    let name = path.to_str().unwrap();
    assert!(errors(&[name], "").starts_with(&format!("error: cannot read '{name}': ")));
    assert!(errors(&["-o", name], "").starts_with(&format!("error: cannot write '{name}': ")));
}

#[test]
fn a_folder_is_no_input_or_output() {
    let folder = tempfile::tempdir().unwrap();
    let name = folder.path().to_str().unwrap();
    for (args, start) in
        [(&[name][..], "error: cannot read"), (&["-o", name], "error: cannot write")]
    {
        let message = errors(args, "");
        assert!(message.starts_with(start) && message.lines().count() == 1, "{message}");
    }
}

#[test]
fn a_full_disk_or_closed_pipe_gets_one_line() {
    struct Failing(io::ErrorKind);
    impl io::Write for Failing {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            Err(self.0.into())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    for cause in [io::ErrorKind::StorageFull, io::ErrorKind::BrokenPipe] {
        for args in [&["opt"][..], &["opt", "--emit-bytecode"]] {
            let (input, output, mut errors) =
                (&mut CONSTANT.as_bytes(), &mut Failing(cause), Vec::new());
            assert!(!run_opt(args, Streams { input, output, errors: &mut errors }));
            let message = String::from_utf8(errors).unwrap();
            assert!(message.ends_with(&format!(": {cause}\n")), "{message}");
            assert_eq!(message.lines().count(), 1);
        }
    }
}

#[test]
fn utf_16_is_named_as_the_cause() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let name = file.path().to_str().unwrap();
    for text in [CONSTANT.to_owned(), format!("\u{FEFF}{CONSTANT}")] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            fs::write(name, text.encode_utf16().flat_map(order).collect::<Vec<_>>()).unwrap();
            let wanted = format!("{name}:0:0: error: the input is UTF-16: save it as UTF-8\n");
            assert_eq!(errors(&[name], ""), wanted);
        }
    }
}

#[test]
fn an_error_shows_its_line_and_a_suggestion() {
    assert_eq!(
        errors(&["--split-input-file"], "// -----\n\n\t%0 = arith.constnat 1 : i8\n"),
        "<stdin>:3:7: error: the dialect 'arith' has no op 'constnat'\n\
         \t%0 = arith.constnat 1 : i8\n\
         \t     ^\n\
         note: did you mean 'arith.constant'?\n"
    );
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    for input in ["\"\x1b[2J.a\"() : () -> ()", r#""func.return"() : () -> () loc("\1B[2J":1:1)"#] {
        assert!(!errors(&[], input).contains('\x1b'));
    }
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    let args = ["--split-input-file", "--allow-unregistered-dialect", "--mlir-print-debuginfo"];
    let valid = "module {} // note\n// -----\n\"t.a\"() {a = #t<x,\n y>} : () -> ()\n";
    for input in [valid, "module {\n  bad\n}\n", "%0 = arith.constant\n", "\"open\n", "module {\n"]
    {
        let plain = opt(&args, input);
        assert_eq!(plain.succeeded, input == valid);
        for variant in
            [input.replace('\n', "\r\n"), format!("\u{FEFF}{input}"), input.trim_end().into()]
        {
            assert_eq!(opt(&args, &variant), plain, "{variant:?}");
        }
    }
}

#[test]
fn diagnostics_must_be_just_those_announced() {
    let faults = |input| errors(&["--verify-diagnostics"], input);
    assert!(faults("bad").contains("unexpected error: there is no op 'bad' here"));
    assert!(faults("module {} // expected-error {{gone}}").contains("\"gone\" did not come"));
    for wrong in [
        "bad // expected-error {{other text}}",
        "bad // expected-warning {{no op}}",
        "// expected-error {{no op}}\nbad",
    ] {
        assert!(
            faults(wrong).contains("unexpected error") && faults(wrong).contains("did not come")
        );
    }
    assert!(
        opt(&["--verify-diagnostics"], "bad\r\n// expected-error-re @-1 {{no {{.p}} 'bad'}}\r\n")
            .succeeded
    );
}

#[test]
fn each_of_several_warnings_quotes_its_own_line() {
    let line = |key| format!("\"builtin.module\"() <{{{key}}}> ({{^b:}}) : () -> ()");
    let run = opt(&[], &[line("a"), line("b"), line("c")].join("\n\n"));
    let quoted: Vec<_> = run.errors.lines().skip(1).step_by(3).collect();
    assert!(run.succeeded && quoted == [line("a"), line("b"), line("c")], "{run:?}");
}
