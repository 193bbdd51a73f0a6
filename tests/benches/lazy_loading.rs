//! Compares reading a whole bytecode file with opening it lazily and loading one function.
//!
//! `cargo bench -p isogloss-tests --bench lazy_loading [-- FILE.mlirbc]`; with no file, it makes one
//! of a million ops in 2,000 functions.

use std::fmt::Write;
use std::time::{Duration, Instant};

use isogloss::bytecode::WriteOptions;
use isogloss::prelude::*;
use isogloss::{Blob, ParseOptions, Source};
use isogloss_tools as _;

fn generated_file() -> Result<Vec<u8>> {
    let mut text = String::new();
    for function in 0..2000 {
        let _ = writeln!(text, "func.func @f{function}(%0: i32) -> i32 {{");
        (0..500).for_each(|n| _ = writeln!(text, "%{} = arith.muli %{n}, %{} : i32", n + 1, n / 2));
        text.push_str("return %500 : i32 }\n");
    }
    let (mut ir, mut bytes) = (Ir::new(&Context::new()), Vec::new());
    ir.parse_module(&text)?.write_bytecode(&ir, &WriteOptions::new(), &mut bytes).map(|()| bytes)
}

fn median_time(read: impl Fn(&mut Ir) -> Result<()>) -> Result<Duration> {
    let mut times = Vec::new();
    for _ in 0..9 {
        let (mut ir, start) = (Ir::new(&Context::new()), Instant::now());
        read(&mut ir)?;
        times.push(start.elapsed());
    }
    times.sort();
    Ok(times[times.len() / 2])
}

fn main() -> Result<()> {
    let file = Blob::owning(match std::env::args().skip(1).find(|arg| !arg.starts_with("--")) {
        Some(path) => std::fs::read(path).map_err(Diagnostic::error)?,
        None => generated_file()?,
    });
    let source = Source::shared("input.mlirbc", &file);
    let whole = median_time(|ir| ir.parse(source, &ParseOptions::new()).map(drop))?;
    let lazy = median_time(|ir| {
        ir.parse(source, &ParseOptions::new().lazy(true))?;
        let functions = ir.unloaded_ops();
        let one = *functions
            .get(functions.len() / 2)
            .ok_or_else(|| Diagnostic::error("nothing in the file is lazy"))?;
        one.load(ir)?;
        one.verify(ir)
    })?;
    println!(
        "whole file {whole:.1?}, one function {lazy:.1?}: {:.3} of the time",
        lazy.div_duration_f64(whole)
    );
    Ok(())
}
