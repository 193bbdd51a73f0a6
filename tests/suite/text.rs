//! Parsing and printing, where a `.mlir` file cannot reach.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use isogloss::MAX_NESTING;
use isogloss::prelude::*;

use crate::support::{find, lenient_ir, parsed};

const FUNCTION: &str = r#"func.func @f(%n: index, %c: i1) -> index {
  cf.cond_br %c, ^define, ^define
^use:
  %r = scf.for %i = %n to %late step %n iter_args(%sum = %n) -> index {
    %next = arith.addi %sum, %late {map = affine_map<(d0) -> (d0 + 1)>} : index
    scf.yield %next : index
  } loc(#later)
  return %r : index
^define:
  %late = "t.define"() {data = dense_resource<blob> : tensor<1xi8>} : () -> index
  cf.br ^use
}
"#;
const FOOTER: &str = r#"#later = loc("a.c":1:2)
{-# dialect_resources: {builtin: {blob: "0x0100000007"}} #-}"#;

#[test]
fn invalid_ir_prints_in_the_generic_form() {
    let (mut ir, module) = parsed(&format!("{FUNCTION}{FOOTER}"));
    let add = find(&ir, *module, "arith.addi");
    add.erase_operands(&mut ir, 0..2);
    let text = module.display(&ir).to_string();
    assert!(text.contains("\"builtin.module\"()") && text.contains("\"arith.addi\"()"), "{text}");
    assert!(add.display(&ir).to_string().contains("\"arith.addi\"()"));
}

#[test]
fn a_failed_parse_leaves_the_ir_as_it_was() {
    let whole = format!("{FUNCTION}{FOOTER}");
    let (mut ir, module) = parsed(&whole);
    let before = (module.display(&ir).to_string(), format!("{ir:?}"));
    let cut_short = (1..FUNCTION.len()).map(|end| FUNCTION[..end].to_owned());
    for text in cut_short.chain([whole.replace("return %r : index", "return")]) {
        assert!(ir.parse_module(&text).unwrap_err().position().is_some(), "{text}");
        assert_eq!(format!("{ir:?}"), before.1, "{text}");
    }
    assert_eq!(module.display(&ir).to_string(), before.0);
}

#[test]
fn finding_the_line_of_an_error_repeats_no_warning() {
    let (mut ir, warnings) = (lenient_ir(), Arc::new(AtomicUsize::new(0)));
    let counter = Arc::clone(&warnings);
    ir.on_diagnostic(move |_| _ = counter.fetch_add(1, Ordering::Relaxed));
    let error =
        ir.parse_module("\n\"builtin.module\"() <{odd}> : () -> () loc(unknown)").unwrap_err();
    assert_eq!((error.position().unwrap().line, warnings.load(Ordering::Relaxed)), (2, 1));
}

#[test]
fn threads_change_neither_text_nor_errors() {
    let filler: String = (0..100).map(|n| format!("%{n} = arith.addi %n, %n : index\n")).collect();
    let function = FUNCTION.replace("  cf.cond_br", &format!("{filler}cf.cond_br"));
    let numbered =
        |n: usize| function.replace("@f", &format!("@f{n}")).replace("+ 1", &format!("+ {n}"));
    let (mut ir, module) = parsed(&((0..200).map(numbered).collect::<String>() + FOOTER));
    let both_ways = |ir: &Ir, job: &dyn Fn() -> String| {
        let [with, without] = [true, false].map(|threads| {
            ir.use_threads(threads);
            job()
        });
        assert!(with == without);
        with
    };
    let text = both_ways(&ir, &|| {
        module.display(&ir).with(PrintOptions::new().locations(true)).to_string()
    });
    assert!(text.contains("@f199") && text.contains("0x0100000007"));

    let functions: Vec<_> = module.block(&ir).ops(&ir).collect();
    let first = find(&ir, functions[90], "arith.addi");
    for add in [first, find(&ir, functions[101], "arith.addi")] {
        add.erase_operands(&mut ir, 0..1);
    }
    let error = both_ways(&ir, &|| module.verify(&ir).unwrap_err().to_string());
    assert!(error.starts_with(&first.location(&ir).file_position(&ir).unwrap().to_string()));
}

/// What surrounds the nest, what opens and closes a level, and what is innermost.
struct Nest {
    around: &'static str,
    level: [&'static str; 2],
    core: &'static str,
}

impl Nest {
    fn text(&self, depth: usize) -> String {
        let [open, close] = self.level.map(|part| part.repeat(depth));
        self.around.replace('$', &format!("{open}{}{close}", self.core))
    }

    /// `marker` is printed once for each level.
    fn check(&self, marker: &str) {
        const DEPTH: usize = 65_536;
        let (mut ir, module) = parsed(&self.text(DEPTH));
        let copy = module.deep_clone(&mut ir, &mut Mapping::new());
        module.erase(&mut ir);
        let (mut text, options) =
            (Vec::new(), PrintOptions::new().locations(true).assume_valid(true));
        copy.write_text(&ir, &options, &mut Unindented(&mut text)).unwrap();
        assert!(String::from_utf8(text).unwrap().matches(marker).count() >= DEPTH);

        let error = ir.parse_module(&self.text(MAX_NESTING + 1)).unwrap_err();
        assert_eq!(error.message(), "the input nests more than 100000 levels deep");
        assert!(error.position().is_some());
    }
}

/// Drops indentation, which is most of the text of deep regions.
struct Unindented<'a>(&'a mut Vec<u8>);

impl std::io::Write for Unindented<'_> {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        const SPACES: &[u8] = &[b' '; 500];
        bytes
            .chunks(SPACES.len())
            .filter(|chunk| *chunk != SPACES)
            .for_each(|chunk| self.0.extend(chunk));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

const IN_ATTRIBUTE: &str = r#""t.a"() {a = $} : () -> ()"#;

#[test]
fn regions_nest_deeply() {
    let around = "func.func @f(%c: i1) { $ return }";
    Nest { around, level: ["scf.if %c {\n", "}\n"], core: "func.call @f(%c) : (i1) -> ()" }
        .check("scf.if");
}

#[test]
fn types_nest_deeply() {
    Nest { around: IN_ATTRIBUTE, level: ["tuple<", ">"], core: "i1" }.check("tuple<");
}

#[test]
fn attributes_nest_deeply() {
    Nest { around: IN_ATTRIBUTE, level: ["{k = ", "}"], core: "1" }.check("{k = ");
}

#[test]
fn locations_nest_deeply() {
    let around = r#""t.a"() : () -> () loc($)"#;
    Nest { around, level: ["callsite(unknown at ", ")"], core: "unknown" }.check("callsite(");
}

#[test]
fn affine_expressions_nest_deeply() {
    let around = r#""t.a"() {a = affine_map<(d0) -> ($)>} : () -> ()"#;
    Nest { around, level: ["(", " floordiv 3)"], core: "d0" }.check("floordiv");
}

/// MLIR prints these so that they do not read back, or read back as something else.
#[test]
fn sparse_constants_keep_their_places() {
    let cx = Context::new();
    for text in ["sparse<[[1], [1]], [5, 6]> : tensor<2xi8>", "sparse<[[]], 5> : tensor<i8>"] {
        assert_eq!(cx.parse_attribute(text).unwrap().to_string(), text);
    }
}

#[test]
fn only_trailing_locations_name_aliases_that_are_defined_later() {
    let (mut ir, module) = parsed(
        r#""t.a"() <{p = loc("x")}> : () -> () loc("x")
        func.func @f(%a: i1 {t.a = loc("x")}) { return }"#,
    );
    let text = module.display(&ir).with(PrintOptions::new().locations(true)).to_string();
    assert!(text.contains(r#"<{p = loc("x")}> : () -> () loc(#loc1)"#), "{text}");
    ir.parse_module(&text).unwrap();
}

#[test]
fn fused_locations_nest_deeply() {
    const DEPTH: u32 = 65_536;
    let (cx, open) = (Context::new(), |line| format!("fused[\"f\":{line}:1, "));
    let levels: String = (0..DEPTH).map(open).collect();
    let fused = cx.parse_attribute(&format!("loc({levels}unknown{})", "]".repeat(DEPTH as usize)));
    assert_eq!(fused.unwrap().cast::<FusedLoc>().unwrap().locations(&cx).len(), DEPTH as usize);
}

#[test]
fn the_least_affine_constant_reads_back() {
    let cx = Context::new();
    let text = "affine_map<(d0, d1) -> ($, d0 + $, d0 + d1 * $)>"
        .replace('$', "(-9223372036854775807 - 1)");
    assert_eq!(cx.parse_attribute(&text).unwrap().to_string(), text);
}

#[test]
fn verifying_a_typed_handle_checks_all_inside_it() {
    let (mut ir, module) = parsed(&format!("{FUNCTION}{FOOTER}"));
    find(&ir, *module, "arith.addi").erase_operands(&mut ir, 0..1);
    assert!(module.verify(&ir).unwrap_err().message().contains("needs 2 operands"));
}

#[test]
fn an_op_whose_format_would_lose_a_type_prints_in_the_generic_form() {
    let and = r#""arith.andi"(%arg0, %arg1) : (tensor<4xi8>, tensor<?xi8>) -> tensor<4xi8>"#;
    let (ir, module) = parsed(&format!(
        "func.func @f(%arg0: tensor<4xi8>, %arg1: tensor<?xi8>) {{ {and} return }}"
    ));
    assert!(module.display(&ir).to_string().contains(and));
}

#[test]
fn a_negative_64_bit_case_keeps_its_sign() {
    let (ir, module) =
        parsed("func.func @f(%x: i64) { cf.switch %x : i64, [default: ^a, -2: ^a] ^a: return }");
    assert!(module.display(&ir).to_string().contains(" -2: ^bb1"));
}
