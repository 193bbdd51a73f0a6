//! The driver's flags for passes.

use crate::driver::{errors, opt};

const TWICE: &str = "func.func @f(%a: i8) -> (i8, i8) {
  %0 = arith.addi %a, %a : i8
  %1 = arith.addi %a, %a : i8
  return %0, %1 : i8, i8
}";

#[test]
fn flags_make_a_pipeline_in_their_order() {
    let flags = [
        "-cse",
        "--test-visit-func",
        "--test-visit-func",
        "--canonicalize=max-iterations=3 top-down=0",
        "--cse",
    ];
    let run = opt(&[&flags[..], &["--dump-pass-pipeline"]].concat(), TWICE);
    let pipeline = "builtin.module(cse,func.func(test-visit-func,test-visit-func),canonicalize{top-down=false max-iterations=3},cse)";
    assert_eq!(run.errors, format!("{pipeline}\nf\nf\n"));
    assert!(run.output.contains("return %0, %0"));
    assert_eq!(opt(&["--pass-pipeline", pipeline], TWICE).output, run.output);
}

#[test]
fn mistakes_are_found_before_the_input_is_read() {
    for (flags, expected) in [
        (&["--csee"][..], "a similar argument exists: '--cse'"),
        (&["--cse=fast"], "the pass 'cse': it has no option 'fast'"),
        (&["--cse", "--pass-pipeline=any(cse)"], "in one way only"),
        (&["--pass-pipeline=cse"], "as in 'builtin.module(cse)'"),
        (&["--mlir-print-ir-after=cse,cs"], "there is no pass 'cs'"),
    ] {
        let found = errors(&[flags, &["missing.mlir"]].concat(), "");
        assert!(found.contains(expected), "{found}");
    }
}

#[test]
fn the_ir_is_printed_where_asked() {
    let headers = |flags: &[&str]| {
        let run = opt(&[flags, &["--cse", "--symbol-dce", "--cse"]].concat(), TWICE);
        let lines = run.errors.lines().filter_map(|line| line.strip_prefix("// -----// IR Dump "));
        lines.map(|line| line.trim_end_matches(" //----- //")).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(headers(&["--mlir-print-ir-after-all"]), "After cse, After symbol-dce, After cse");
    assert_eq!(
        headers(&["--mlir-print-ir-before-all"]),
        "Before cse, Before symbol-dce, Before cse"
    );
    let both = ["--mlir-print-ir-before=symbol-dce", "--mlir-print-ir-after=cse"];
    assert_eq!(headers(&both), "After cse, Before symbol-dce, After cse");
    assert_eq!(
        headers(&["--mlir-print-ir-after-all", "--mlir-print-ir-after-change"]),
        "After cse"
    );
    assert_eq!(headers(&["--mlir-print-ir-after-failure"]), "");
}

#[test]
fn passes_are_listed_and_timed() {
    let listing = opt(&["--list-passes"], "").output;
    assert!(listing.contains("test-options (on builtin.module)\n    Has an option of each type.\n    max-count=10\n        How many.\n"));
    assert!(listing.contains("\n    default-pipeline=canonicalize\n"));
    let report = opt(&["--cse", "--mlir-timing"], TWICE).errors;
    assert!(
        ["(reading)", "  cse", "(writing)"].iter().all(|name| report.contains(name)),
        "{report}"
    );
}

#[test]
fn ir_that_is_not_verified_prints_in_the_generic_form_if_it_is_broken() {
    let text = r#"func.func @f() attributes {ext.do = "break"} { return }"#;
    let run = opt(&["-p", "any(func.func(test-obey))", "--verify-each=false"], text);
    assert!(run.succeeded && run.output.starts_with("\"builtin.module\""), "{run:?}");
}

#[test]
fn a_reproducer_holds_the_input_and_fails_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("again.mlir").display().to_string();
    let flag = format!("--mlir-pass-pipeline-crash-reproducer={path}");
    let flags = ["-p", "any(cse,func.func(test-obey))", &flag];
    assert!(opt(&flags, TWICE).succeeded && !std::fs::exists(&path).unwrap());
    for (order, message) in [("panic", "a pass panicked"), ("fail", "it was told to fail")] {
        let text = format!("{TWICE}\nfunc.func private @g() attributes {{ext.do = \"{order}\"}}");
        let found = errors(&flags, &text);
        assert!(found.contains(message) && found.contains("with --run-reproducer"), "{found}");
        assert_eq!(std::fs::read_to_string(&path).unwrap().matches("arith.addi").count(), 2);
    }
    assert!(
        errors(&[&path, "--run-reproducer"], "")
            .contains("<stdin>:6:1: error: 'func.func': it was")
    );
    assert!(errors(&["--run-reproducer"], TWICE).contains("this is no reproducer"));
}
