//! The number of threads changes nothing: not the IR, its use lists, the reports or the error.

use std::fmt::Write;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use isogloss::bytecode::WriteOptions;
use isogloss::pass::{PassManager, PrintIr};
use isogloss::prelude::*;

use crate::support::{Random, find, panic_message, parsed};

#[dialect(name = "threads")]
struct Threads;

/// Has a native property, which lives outside the op's own slots.
#[op(dialect = Threads, name = "note", format = "$words attr-dict")]
struct NoteOp {
    #[prop]
    words: Vec<i64>,
}

/// Edits nothing but native properties.
#[pass(name = "test-extend-notes", local)]
fn extend_notes(root: Op, ir: &mut Ir) {
    let notes = root.walk(ir).filter_map(|op| op.cast::<NoteOp>(ir));
    for note in notes.filter(|note| note.parent(ir) == Some(root)).collect::<Vec<_>>() {
        note.words_mut(ir).push(7);
    }
}

fn function(number: usize, order: Option<&str>, size: usize, random: &mut Random) -> String {
    let attrs = order.map_or(String::new(), |order| format!("attributes {{ext.do = \"{order}\"}}"));
    let visibility = random.pick(&["", "private"]);
    let mut text =
        format!("func.func {visibility} @f{number}(%v0: i32, %c: i1) -> i32 {attrs} {{\n");
    for new in 1..=size {
        let [a, b] = [(); 2].map(|()| new - 1 - random.below(new.min(4)));
        let _ = match random.below(14) {
            0 | 1 => writeln!(text, "%v{new} = arith.constant {} : i32", random.below(3)),
            2 => writeln!(text, "%v{new} = \"ext.op\"(%v{a}) <{{p = {b}}}> : (i32) -> i32"),
            3 => writeln!(text, "threads.note [{a}]\n%v{new} = call @callee(%v{a}) : (i32) -> i32"),
            4 => writeln!(
                text,
                "cf.cond_br %c, ^b{new}(%v{a} : i32), ^b{new}(%v{b} : i32)\n^b{new}(%v{new}: i32):"
            ),
            5 => writeln!(
                text,
                "%v{new} = scf.for %i = %v0 to %v{a} step %v{b} iter_args(%s = %v0) -> i32 : i32 {{
                   %x = arith.muli %v{a}, %v{b} : i32
                   %y = arith.addi %s, %x : i32
                   scf.yield %y : i32 }}"
            ),
            _ => {
                let name = random.pick(&["addi", "subi", "muli", "xori"]);
                writeln!(text, "%v{new} = arith.{name} %v{a}, %v{b} : i32")
            }
        };
    }
    text + &format!("return %v{size} : i32 }}\n")
}

/// Enough functions for threads to be used. Some get one of `orders`, for the pass `test-obey`.
fn program(seed: u64, count: usize, orders: &[&str]) -> String {
    let random = &mut Random(seed);
    let mut text = String::from(
        "module attributes {ext.target = 64} {
         func.func @callee(%x: i32) -> i32 attributes {ext.tag = 5} { return %x : i32 }\n",
    );
    for number in 0..count {
        let order = (!orders.is_empty() && number % 16 == 9).then(|| random.pick(orders));
        text += &function(number, order, 20 + random.below(80), random);
        text += match random.below(12) {
            0 => "module { func.func @inner() { %0 = arith.constant 1 : i8\nreturn } }\n",
            1 => "\"ext.box\"() ({ module { %0 = arith.constant 1 : i8 } }) : () -> ()\n",
            _ => "",
        };
    }
    text + "}"
}

fn on_threads<R: Send>(count: usize, work: impl FnOnce() -> R + Send) -> R {
    rayon_core::ThreadPoolBuilder::new().num_threads(count).build().unwrap().install(work)
}

#[derive(PartialEq)]
struct Seen {
    /// Bytecode, as that records use lists.
    ir: Vec<u8>,
    reports: String,
    diagnostics: Vec<String>,
    error: Option<String>,
}

fn observe(threads: usize, pipeline: &str, text: &str, prints_ir: bool) -> Seen {
    let ((mut ir, module), mut reports) = (parsed(text), Vec::new());
    let diagnostics = Arc::new(Mutex::new(Vec::new()));
    let sink = Arc::clone(&diagnostics);
    ir.on_diagnostic(move |diagnostic| sink.lock().unwrap().push(diagnostic.to_string()));
    let result = on_threads(threads, || {
        let mut manager = PassManager::new().output(&mut reports);
        if prints_ir {
            manager = manager.instrument(PrintIr::new().after(|_| true).only_after_change(true));
        }
        manager.run(&pipeline.parse().unwrap(), *module, &mut ir)
    });
    let mut bytes = Vec::new();
    match module.verify(&ir) {
        Ok(()) => module.write_bytecode(&ir, &WriteOptions::new(), &mut bytes).unwrap(),
        Err(_) => bytes = module.display(&ir).to_string().into(),
    }
    let (reports, diagnostics) = (String::from_utf8(reports).unwrap(), diagnostics.lock().unwrap());
    Seen {
        ir: bytes,
        reports,
        diagnostics: diagnostics.clone(),
        error: result.err().map(|e| e.to_string()),
    }
}

#[track_caller]
fn same_on_any_threads(pipeline: &str, text: &str, prints_ir: bool) -> Seen {
    let (one, eight) =
        (observe(1, pipeline, text, prints_ir), observe(8, pipeline, text, prints_ir));
    assert_eq!((&one.error, &one.diagnostics), (&eight.error, &eight.diagnostics), "{pipeline}");
    assert!(one == eight, "{pipeline}");
    one
}

#[test]
fn random_pipelines_give_one_outcome() {
    let anywhere =
        ["cse", "canonicalize", "loop-invariant-code-motion", "test-extend-notes", "sccp"];
    let outermost = ["inline", "symbol-dce", "convert-scf-to-cf", "strip-debuginfo"];
    for seed in 0..6 {
        let random = &mut Random(seed);
        let [a, b, c, d] = [(); 4].map(|()| random.pick(&anywhere));
        let (nest, last) = (random.pick(&["func.func", "any"]), outermost[seed as usize % 4]);
        let pipeline = format!("builtin.module({nest}({a},test-obey,{b}),{last},{c},{d})");
        let text = program(seed, 80, &["read-parent", "outer-symbol"]);
        let seen = same_on_any_threads(&pipeline, &text, seed == 0);
        assert_eq!(seen.error, None);
        assert!(seen.diagnostics.len() > 80);
    }
}

#[test]
fn passes_that_fail_or_stray_give_one_outcome() {
    for (order, error) in [
        ("fail", Some("'func.func': it was told to fail")),
        ("break", Some("this is what 'test-obey' left")),
        ("vanish", Some("erased the 'func.func' that it ran on")),
        ("rename", Some("@renamed is defined twice")),
        ("add-sibling", None),
        ("mark-parent", None),
        ("leak", None),
        ("plain-lookup", None),
    ] {
        let pipeline = "builtin.module(func.func(test-extend-notes,test-obey))";
        let seen = same_on_any_threads(pipeline, &program(1, 70, &[order]), false);
        assert_eq!(seen.error.is_some(), error.is_some(), "{order}: {:?}", seen.error);
        assert!(seen.error.unwrap_or_default().contains(error.unwrap_or_default()), "{order}");
    }
}

#[test]
fn a_panic_reaches_the_caller() {
    let text = program(2, 70, &["panic"]);
    let message = panic_message(|| observe(8, "any(func.func(test-obey))", &text, false));
    assert_eq!(message, "it was told to panic");
}

#[test]
fn many_waves_give_one_outcome() {
    let (pipeline, text) = ("any(test-extend-notes,cse)", program(3, 520, &[]));
    assert!(observe(1, pipeline, &text, false) == observe(2, pipeline, &text, false));
}

#[test]
fn workers_edit_copies_and_the_anchors_survive() {
    static COPIES: AtomicUsize = AtomicUsize::new(0);

    #[pass]
    fn test_count_copies(op: Op, cx: &mut PassContext) {
        let is_copy = !op.is_valid(cx.outer().unwrap().1);
        COPIES.fetch_add(is_copy.into(), Ordering::Relaxed);
    }

    for (threads, count, copies) in [(1, 70, 0), (8, 3, 0), (8, 70, 71)] {
        let (mut ir, module) = parsed(&program(4, count, &["read-parent"]));
        ir.on_diagnostic(drop);
        let (anchors, untouched) = (module.isolated_ops(&ir), find(&ir, *module, "func.return"));
        let pipeline: Pipeline = "any(func.func(test-count-copies,cse,test-obey))".parse().unwrap();
        on_threads(threads, || {
            PassManager::new().output(std::io::sink()).run(&pipeline, *module, &mut ir)
        })
        .unwrap();
        assert_eq!(COPIES.swap(0, Ordering::Relaxed), copies);
        assert_eq!(module.isolated_ops(&ir), anchors);
        assert!(untouched.is_valid(&ir), "what nothing changed is not copied back");
        assert!(count < 10 || module.display(&ir).to_string().contains("ext.seen = 64"));
    }
}
