//! `tallyc FILE [PIPELINE]` compiles a Tally program, and prints the IR.

use std::io::stdout;
use std::process::ExitCode;

use isogloss::Source;
use isogloss::prelude::*;

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let (file, pipeline) = match &args[..] {
        [file] => (file, "builtin.module(compile-tally)"),
        [file, pipeline] => (file, pipeline.as_str()),
        _ => return fail("usage: tallyc FILE [PIPELINE]\n"),
    };
    let text = match std::fs::read_to_string(file) {
        Ok(text) => text,
        Err(cause) => return fail(&format!("error: cannot read '{file}': {cause}\n")),
    };
    match compile(file, &text, pipeline) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => fail(&error.render(Some(Source::new(file, &text)))),
    }
}

fn compile(file: &str, text: &str, pipeline: &str) -> Result<()> {
    let mut ir = Ir::new(&Context::new());
    let module = tally::parse(file, text, &mut ir)?;
    pipeline.parse::<Pipeline>()?.run(*module, &mut ir)?;
    module.write_text(&ir, &PrintOptions::new(), &mut stdout()).map_err(Diagnostic::error)
}

fn fail(message: &str) -> ExitCode {
    eprint!("{message}");
    ExitCode::FAILURE
}
