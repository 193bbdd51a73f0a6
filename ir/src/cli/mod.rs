//! The `opt` tool as a library. A tool of your own, with your dialects, is three lines:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     isogloss::cli::opt_main()
//! }
//! ```
//!
//! It knows every dialect whose crate the program names, as in `use my_dialect as _;`.
//! [`translate_main`] does the same for the `translate` tool.

mod arguments;
mod expectations;
mod files;
mod flags;
mod job;
mod passes;
mod progress;
mod reproducer;
mod roundtrip;
mod translate;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Read, Write};
use std::process::ExitCode;

use self::arguments::Stop;
use self::flags::Flags;
use self::job::Job;
use self::progress::{Beside, StatusLine};
use self::reproducer::Recipe;
pub use self::translate::{run_translate, translate_main};
use crate::bytecode::is_bytecode;
use crate::pass::Timings;
use crate::{Blob, Diagnostic, Ir, Source, rewrite};

const SPLIT_MARKER: &[u8] = b"// -----";

/// The streams that a run uses in place of the process's own.
pub struct Streams<'a> {
    /// Read when the input is `-`.
    pub input: &'a mut dyn Read,
    /// Written when the output is `-`.
    pub output: &'a mut dyn Write,
    /// Gets diagnostics.
    pub errors: &'a mut dyn Write,
}

crate::util::debug_fields!(Streams<'_>);

/// Runs the tool on the process's arguments and streams. It leaves freeing the IR to the exit.
pub fn opt_main() -> ExitCode {
    in_process(|streams| run(std::env::args_os(), streams, true))
}

fn in_process(run: impl FnOnce(Streams<'_>) -> bool) -> ExitCode {
    let streams = Streams {
        input: &mut io::stdin(),
        output: &mut io::stdout().lock(),
        errors: &mut io::stderr(),
    };
    if run(streams) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Runs the tool in this process, and says whether it succeeded. The first argument is its name.
#[must_use]
pub fn run_opt(args: impl IntoIterator<Item = impl Into<OsString>>, streams: Streams<'_>) -> bool {
    run(args.into_iter().map(Into::into), streams, false)
}

fn run(args: impl Iterator<Item = OsString>, streams: Streams<'_>, owns_process: bool) -> bool {
    let Streams { input, output, errors } = streams;
    finish(Flags::read(args), output, errors, |flags, output, errors| {
        Session { flags, errors, owns_process }.run(input, output)
    })
}

/// Does the `work` that the flags ask for, or writes the help, or reports why neither can be done.
fn finish<F>(
    flags: Result<F, Stop>,
    output: &mut dyn Write,
    errors: &mut dyn Write,
    work: impl FnOnce(F, &mut dyn Write, &mut dyn Write) -> crate::Result<bool>,
) -> bool {
    let outcome = match flags {
        Ok(flags) => work(flags, output, errors),
        Err(Stop::Show(text)) => {
            files::write("-".as_ref(), output, |out| out.write_all(&text).map(|()| true))
        }
        Err(Stop::Mistake(mistake)) => {
            write!(errors, "{mistake}").map(|()| false).map_err(Diagnostic::error)
        }
    };
    outcome.unwrap_or_else(|error| {
        // There is nowhere left to say that this failed too.
        let _ = writeln!(errors, "{error}");
        false
    })
}

struct Session<'a> {
    flags: Flags,
    errors: &'a mut dyn Write,
    owns_process: bool,
}

impl Session<'_> {
    /// Faults of the input are reported as they are found; an error here is one of the run itself.
    fn run(&mut self, stdin: &mut dyn Read, stdout: &mut dyn Write) -> crate::Result<bool> {
        let destination = self.flags.output.clone();
        if self.flags.show_dialects {
            let names: Vec<_> =
                self.flags.context()?.dialects().map(|dialect| dialect.name()).collect();
            return files::write(&destination, stdout, |out| {
                writeln!(out, "Available Dialects: {}", names.join(",")).map(|()| true)
            });
        }
        if let Some(name) = &self.flags.dialect_doc {
            let cx = self.flags.context()?;
            let Some(dialect) = cx.load_dialect(name) else {
                let names: Vec<_> = cx.dialects().map(|dialect| dialect.name()).collect();
                crate::bail!("there is no dialect '{name}': expected one of {}", names.join(", "));
            };
            return files::write(&destination, stdout, |out| {
                out.write_all(dialect.reference(&cx).as_bytes()).map(|()| true)
            });
        }
        if self.flags.passes.list_passes {
            return files::write(&destination, stdout, |out| {
                out.write_all(passes::listing().as_bytes()).map(|()| true)
            });
        }
        // The switch is the whole process's, which may go on after this run.
        let switches_debug = self.flags.passes.debug && !rewrite::is_debug();
        if switches_debug {
            rewrite::set_debug(true);
        }
        let outcome = self.process_input(stdin, stdout);
        if switches_debug {
            rewrite::set_debug(false);
        }
        outcome
    }

    fn process_input(
        &mut self,
        stdin: &mut dyn Read,
        stdout: &mut dyn Write,
    ) -> crate::Result<bool> {
        let (flags, timings) = (&self.flags, self.flags.passes.mlir_timing.then(Timings::new));
        let recipe = Recipe {
            pipeline: flags.passes.pipeline()?,
            uses_threads: !flags.mlir_disable_threading,
            verifies_each: flags.passes.verify_each,
        };
        let files::Input { name, bytes, mapping } = files::read(&flags.input, stdin)?;
        let chunks = split(bytes, flags.split_input_file);
        let last = chunks.len() - 1;
        let mut cx = Some(flags.context()?);
        let status = self.owns_process.then(StatusLine::start).flatten();
        let status = status.as_ref();
        let errors = &mut Beside(status, self.errors);
        let stdout = &mut Beside(status.filter(|_| io::stdout().is_terminal()), stdout);
        let outcome = files::write(&flags.output, stdout, |out| {
            let mut all_succeeded = true;
            for (index, (chunk, first_line)) in chunks.into_iter().enumerate() {
                if index > 0 {
                    out.write_all(&[SPLIT_MARKER, b"\n"].concat())?;
                }
                let cx = cx.take().map_or_else(|| flags.context(), Ok).map_err(io::Error::other)?;
                let (mut ir, timings) = (Ir::new(&cx), timings.as_ref());
                let mut job = Job {
                    flags,
                    recipe: &recipe,
                    errors,
                    timings,
                    status,
                    name: &name,
                    first_line,
                    mapping: mapping.as_ref().filter(|_| index == last),
                };
                all_succeeded &= job.run(chunk, &mut ir, out)?;
                if self.owns_process && index == last {
                    std::mem::forget(ir);
                }
            }
            Ok(all_succeeded)
        });
        if let Some(timings) = timings {
            let _ = errors.write_all(timings.to_string().as_bytes());
        }
        outcome
    }
}

/// The parts between lines that hold the marker, each with the number of its first line.
fn split(input: Blob, is_split: bool) -> Vec<(Blob, u32)> {
    if !is_split || is_bytecode(input.bytes()) {
        return vec![(input, 1)];
    }
    let (mut chunks, mut start, mut first_line, mut offset) = (Vec::new(), 0, 1, 0);
    for (number, line) in (1..).zip(input.bytes().split_inclusive(|byte| *byte == b'\n')) {
        // As a source, the first line loses any byte-order mark.
        if Source::new("", line).bytes.trim_ascii_start().starts_with(SPLIT_MARKER) {
            chunks.push((input.part(start..offset, 1), first_line));
            (start, first_line) = (offset + line.len(), number + 1);
        }
        offset += line.len();
    }
    chunks.push((input.part(start..offset, 1), first_line));
    chunks
}
