//! Files that are large enough for several threads to read.

use std::sync::{Arc, Mutex};

use isogloss::Source;
use isogloss::bytecode::WriteOptions;
use isogloss::prelude::*;

use crate::support::lenient_ir;

const FUNCTIONS: usize = 260;

/// About 4 kB, mostly of comment, since a debug build reads ops slowly.
fn function(number: usize) -> String {
    let padding = "-".repeat(3500);
    format!(
        r#"func.func @f{number}(%x: !word loc(#late), %go: i1) -> i32 {{ // {padding}
  cf.br ^test
^done(%r: i32):
  "t.use"(%sum) {{map = #map}} : (i32) -> () loc(#later)
  return %r : i32
^test:
  %c = arith.constant {number} : i32
  props.all {number} exact <sizes = [{number}], scale = 0.5, label = some<"a">>
  %sum = arith.addi %x, %c : i32
  cf.cond_br %go, ^done(%sum : i32), ^test
}}
"#
    )
}

/// A module with `extra` before the function of each number.
fn module(extra: impl Fn(usize) -> &'static str) -> String {
    let body: String = (0..FUNCTIONS).map(|n| format!("{}{}", extra(n), function(n))).collect();
    format!(
        "!word = i32\n#map = affine_map<(i) -> (i + 1)>\nmodule {{\n{body}}}\n\
         #late = loc(\"a.c\":1:2)\n#later = loc(\"b.c\":3:4)\n"
    )
}

/// The bytecode of the input or its error, and its warnings, which threads must not change.
fn read_both_ways(input: &[u8]) -> (Result<Vec<u8>, String>, Vec<String>) {
    let pool = rayon_core::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let [with, without] = [true, false].map(|threads| {
        let (mut ir, warnings) = (lenient_ir(), Arc::new(Mutex::new(Vec::new())));
        let sink = Arc::clone(&warnings);
        ir.on_diagnostic(move |warning| sink.lock().unwrap().push(warning.to_string()));
        ir.use_threads(threads);
        let read = pool.install(|| ir.parse_module(Source::new("big", input)));
        let written = read.map_err(|error| error.to_string()).map(|module| {
            let mut bytes = Vec::new();
            module.write_bytecode(&ir, &WriteOptions::new(), &mut bytes).unwrap();
            module.erase(&mut ir);
            bytes
        });
        assert_eq!(format!("{ir:?}"), format!("{:?}", lenient_ir()));
        (written, warnings.lock().unwrap().clone())
    });
    assert!(with == without);
    with
}

#[test]
fn text_reads_the_same_whatever_its_parts_share() {
    let shared: [fn(usize) -> &'static str; 6] = [
        |_| "",
        |_| "\"t.op\"() {id = distinct[0]<>, data = dense_resource<r> : tensor<1xi8>} : () -> ()\n",
        |n| ["%v = \"t.def\"() : () -> i8\n", "\"t.use\"(%v) : (i8) -> ()\n"][n.min(1)],
        |n| match n {
            10 => "\"t.use\"(%v) : (i8) -> ()\n",
            250 => "%v = \"t.def\"() : () -> i8\n",
            _ => "",
        },
        // Lines that only look like the start of an op.
        |_| "module\nattributes {t.a = [\nunit]} {\nmodule {}\n}\n",
        |n| if n == 100 { "}\nmodule {\n" } else { "" },
    ];
    for extra in shared {
        assert_eq!(read_both_ways(module(extra).as_bytes()).0.err(), None);
    }
}

#[test]
fn the_first_fault_and_the_warnings_before_it_are_reported() {
    let text = module(|n| match n {
        70 | 140 | 250 => "\"builtin.module\"() <{odd}> ({^bb:}) : () -> ()\n",
        150 | 220 => "func.func @\n",
        _ => "",
    });
    let (read, warnings) = read_both_ways(text.as_bytes());
    assert!(read.unwrap_err().starts_with(&format!("big:{}:", 3 + 150 * 11 + 3)));
    assert_eq!(warnings.len(), 2);

    let clash = module(|n| if n == 150 { "%c = \"t.def\"() : () -> i8\n" } else { "" });
    assert!(read_both_ways(clash.as_bytes()).0.unwrap_err().contains("defined twice"));
}

#[test]
fn symbols_of_inner_modules_are_checked_after_every_op() {
    fn inner(callee: &str, value: &str) -> String {
        let constants = (0..60).map(|n| format!("%{n} = arith.constant 1 : i8\n"));
        format!(
            "module {{ func.func @f() {{\n{}call @{callee}() : () -> ()\nreturn {value}\n}} }}\n",
            String::from_iter(constants)
        )
    }
    let error = |last: String| {
        let (sound, stray) = (inner("f", "").repeat(170), inner("missing", ""));
        read_both_ways([sound.clone(), stray, sound, last].concat().as_bytes()).0.unwrap_err()
    };
    assert!(error(inner("absent", "")).contains("@missing"));
    assert!(!error(inner("f", "%0 : i8")).contains("@missing"));
}

#[test]
fn bytecode_reads_the_same_whole_or_damaged() {
    let operands = ["%a"; 1500].join(",");
    let types = ["i8"; 1500].join(",");
    let function = |n| {
        format!(
            "func.func @f{n}(%a: i8) {{\n\
             \"t.use\"({operands}) {{id = distinct[{}]<>}} : ({types}) -> ()\n\
             props.all {n} fast <sizes = [{n}], scale = 0.5, label = none>\nreturn\n}}\n",
            n % 3
        )
    };
    let text = format!("module {{ module {{ {} }} }}", String::from_iter((0..140).map(function)));
    let bytes = read_both_ways(text.as_bytes()).0.unwrap();
    assert!(read_both_ways(&bytes).0.unwrap() == bytes);

    let mut damaged = bytes.clone();
    for place in [bytes.len() / 2, bytes.len() * 3 / 4] {
        damaged[place..place + 8].fill(0xFF);
    }
    assert!(read_both_ways(&damaged).0.unwrap_err().contains("at byte"));
}
