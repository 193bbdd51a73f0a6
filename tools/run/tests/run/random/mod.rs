//! Random tensor programs, after random passes, against a direct evaluation.

mod arrays;
mod flow;
mod generator;
mod shapes;
mod structured;

use generator::Generator;
use isogloss::prelude::*;
use isogloss_run::{Compiler, Datum};

use crate::support::Random;

fn some_passes(random: &mut Random, most: usize) -> Vec<String> {
    let count = random.below(most + 1);
    let pass = |_| {
        let sizes = [0; 4].map(|_| random.pick(&["0", "1", "2", "2", "3", "4"])).join(",");
        let (kind, pad) = (random.pick(&["for", "forall"]), random.pick(&[false, true]));
        let tile = format!("linalg-tile{{sizes={sizes} loop={kind} pad={pad}}}");
        let choices = [
            &tile,
            &tile,
            "convert-elementwise-to-linalg,linalg-generalize-named-ops,linalg-fuse-elementwise-ops",
            "linalg-generalize-named-ops",
            "linalg-fuse-elementwise-ops",
            "linalg-fold-unit-extent-dims",
            "resolve-shaped-type-result-dims",
            "canonicalize",
            "cse",
            "inline",
            "loop-invariant-code-motion",
        ];
        random.pick(&choices).to_owned()
    };
    (0..count).map(pass).collect()
}

/// What it leaves undone, the runner does.
fn pipeline(random: &mut Random) -> String {
    let mut passes = some_passes(random, 6);
    if random.below(2) == 0 {
        let layouts = random.pick(&["infer", "identity", "fully-dynamic"]);
        let options = format!("function-boundary-type-conversion={layouts}-layout-map");
        passes.push("convert-elementwise-to-linalg".into());
        passes.push(format!("one-shot-bufferize{{bufferize-function-boundaries {options}}}"));
        passes.extend(some_passes(random, 2));
        passes.push(
            random
                .pick(&["convert-linalg-to-loops", "convert-linalg-to-parallel-loops", "cse"])
                .into(),
        );
        let options = random.pick(&["", "private-function-dynamic-ownership"]);
        passes.push(format!("buffer-deallocation-pipeline{{{options}}}"));
        passes.extend(some_passes(random, 2));
    }
    format!("builtin.module({})", passes.join(","))
}

fn check(text: &str, pipeline: &str, arguments: &mut [Datum], expected: &[Datum]) -> Result<()> {
    let mut ir = Ir::new(&Context::new());
    let module = ir.parse_module(text)?;
    pipeline.parse::<Pipeline>()?.run(*module, &mut ir)?;
    let mut program = Compiler::new().compile(module, &mut ir)?;
    let found = program.call("main", arguments, &mut std::io::sink())?;
    for (at, (found, expected)) in found.iter().zip(expected).enumerate() {
        ensure!(found == expected, "result {at} is {found}, not {expected}");
    }
    ensure!(found.len() == expected.len(), "there are {} results", found.len());
    program.check_leaks()
}

#[test]
fn passes_keep_what_a_program_computes() {
    let mut failures = Vec::new();
    for seed in crate::seeds(60) {
        let pipeline = pipeline(&mut Random(!seed));
        let (text, mut arguments, expected) = Generator::program(Random(seed));
        let outcome = std::panic::catch_unwind(move || {
            (check(&text, &pipeline, &mut arguments, &expected), text, pipeline)
        });
        match outcome {
            Ok((Ok(()), ..)) => continue,
            Ok((Err(error), text, pipeline)) => {
                println!("seed {seed}: {error}\n// {pipeline}\n{text}")
            }
            Err(_) => println!("seed {seed}: a panic"),
        }
        failures.push(seed);
    }
    assert!(failures.is_empty(), "these seeds fail: {failures:?}");
}
