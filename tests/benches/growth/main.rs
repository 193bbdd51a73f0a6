//! How time and memory grow when an input is ten times as large.
//!
//! `cargo bench -p isogloss-tests --bench growth [-- SHAPE ..]`. Each run is a process of its own,
//! whose peak memory Linux reports.

#[path = "../../../tools/opt/src/bin/allocator/mod.rs"]
mod allocator;
mod shapes;

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs, io};

use isogloss::bytecode::WriteOptions;
use isogloss::prelude::*;
use isogloss::{ParseOptions, Source};
use isogloss_tools as _;

type Outcome<T> = std::result::Result<T, Box<dyn Error>>;

const COLUMNS: [&str; 9] =
    ["parse", "verify", "print", "encode", "decode", "canonicalize", "cse", "all", "memory"];
const TURNS: usize = 5;

type Figures = [f64; COLUMNS.len()];

/// Takes a file through every stage, and returns a figure for each column: seconds, or megabytes.
fn measure(path: &str) -> Outcome<Vec<f64>> {
    let (text, cx, mut bytes) = (fs::read(path)?, Context::new(), Vec::new());
    let (mut figures, mut start) = (Vec::new(), Instant::now());
    let mut lap =
        || figures.push(std::mem::replace(&mut start, Instant::now()).elapsed().as_secs_f64());
    let (ir, options) = (&mut Ir::new(&cx), ParseOptions::new().wrap_in_module(true).verify(false));
    let root = ir.parse(Source::new(path, &text), &options)?.root;
    lap();
    root.verify(ir)?;
    lap();
    root.write_text(ir, &PrintOptions::new().assume_valid(true), &mut io::sink())?;
    lap();
    root.write_bytecode(ir, &WriteOptions::new(), &mut bytes)?;
    lap();
    *ir = Ir::new(&cx);
    let root = ir.parse(Source::new(path, &bytes), &options)?.root;
    lap();
    for pass in ["canonicalize", "cse"] {
        Pipeline::new().then_named(pass, "")?.run(root, ir)?;
        lap();
    }
    let status = fs::read_to_string("/proc/self/status")?;
    let peak = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1);
    figures.extend([figures.iter().sum(), peak.ok_or("no peak memory")?.parse::<f64>()? / 1024.0]);
    Ok(figures)
}

/// The mean of each column, over `count` processes.
fn mean(file: &Path, count: usize) -> Outcome<Figures> {
    let mut means = [0.0; COLUMNS.len()];
    for _ in 0..count {
        let run = Command::new(env::current_exe()?).arg("--measure").arg(file).output()?;
        if !run.status.success() {
            return Err(String::from_utf8(run.stderr)?.into());
        }
        for (mean, figure) in means.iter_mut().zip(String::from_utf8(run.stdout)?.lines()) {
            *mean += figure.parse::<f64>()? / count as f64;
        }
    }
    Ok(means)
}

/// The least figure of each column, for the small text and the large one. They take turns, and a turn
/// of the small one is ten runs, so that the machine's slow and fast spells fall on both alike.
fn best(texts: [String; 2]) -> Outcome<[Figures; 2]> {
    let folder = tempfile::tempdir()?;
    let files = ["small", "large"].map(|name| folder.path().join(name));
    files.iter().zip(texts).try_for_each(|(file, text)| fs::write(file, text))?;
    let mut least = [[f64::INFINITY; COLUMNS.len()]; 2];
    for _ in 0..TURNS {
        for ((least, file), count) in least.iter_mut().zip(&files).zip([10, 1]) {
            least
                .iter_mut()
                .zip(mean(file, count)?)
                .for_each(|(least, new)| *least = least.min(new));
        }
    }
    Ok(least)
}

fn main() -> Outcome<()> {
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if let [flag, path] = &args[..]
        && flag == "--measure"
    {
        measure(path)?.iter().for_each(|figure| println!("{figure}"));
        return Ok(());
    }
    println!("{:<11}{}", "", COLUMNS.map(|name| format!("{name:>13}")).concat());
    for shape in shapes::SHAPES {
        if args.is_empty() || args.iter().any(|arg| arg == shape.name) {
            let [small, large] = best([shape.size / 10, shape.size].map(shape.text))?;
            let ratios = small.iter().zip(large).map(|(small, large)| large / small);
            let ratios: String = ratios.map(|ratio| format!("{ratio:>12.1}x")).collect();
            let [.., seconds, megabytes] = large;
            println!("{:<11}{ratios}   ({seconds:.2} s, {megabytes:.0} MB)", shape.name);
        }
    }
    Ok(())
}
