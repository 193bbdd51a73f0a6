//! `tallyc FILE [PIPELINE]` runs a Tally program or, given a pipeline, prints the IR after that.

use std::io::stdout;
use std::process::ExitCode;

use isogloss::Source;
use isogloss::prelude::*;

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let (file, pipeline) = match &args[..] {
        [file] => (file, None),
        [file, pipeline] => (file, Some(pipeline)),
        _ => return fail("usage: tallyc FILE [PIPELINE]\n"),
    };
    let text = match std::fs::read_to_string(file) {
        Ok(text) => text,
        Err(cause) => return fail(&format!("error: cannot read '{file}': {cause}\n")),
    };
    let outcome = match pipeline {
        Some(pipeline) => print_ir(file, &text, pipeline),
        None => run(file, &text),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => fail(&error.render(Some(Source::new(file, &text)))),
    }
}

fn run(file: &str, text: &str) -> Result<()> {
    tally::compile(file, text)?.call("main", &mut [], &mut stdout())?;
    Ok(())
}

fn print_ir(file: &str, text: &str, pipeline: &str) -> Result<()> {
    let mut ir = Ir::new(&Context::new());
    let module = tally::parse(file, text, &mut ir)?;
    pipeline.parse::<Pipeline>()?.run(*module, &mut ir)?;
    module.write_text(&ir, &PrintOptions::new(), &mut stdout())
}

fn fail(message: &str) -> ExitCode {
    eprint!("{message}");
    ExitCode::FAILURE
}
