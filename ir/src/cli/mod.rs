//! The `opt` tool as a library. A tool of your own, with your dialects, is three lines:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     isogloss::cli::opt_main()
//! }
//! ```
//!
//! It knows every dialect whose crate the program names, as in `use my_dialect as _;`.

mod expectations;
mod files;
mod flags;
mod roundtrip;

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::sync::{Arc, Mutex, PoisonError};

use self::flags::Flags;
use crate::bytecode::{WriteOptions, is_bytecode};
use crate::text::PrintOptions;
use crate::{Blob, Context, Diagnostic, Ir, Location, ParseOptions, Parsed, Registry, Source};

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

/// Runs the tool on the process's arguments and streams. It leaves freeing the IR to the exit.
pub fn opt_main() -> ExitCode {
    let streams = Streams {
        input: &mut io::stdin(),
        output: &mut io::stdout().lock(),
        errors: &mut io::stderr(),
    };
    if run(std::env::args_os(), streams, true) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Runs the tool in this process, and says whether it succeeded. The first argument is its name.
#[must_use]
pub fn run_opt(args: impl IntoIterator<Item = impl Into<OsString>>, streams: Streams<'_>) -> bool {
    run(args.into_iter().map(Into::into), streams, false)
}

fn run(args: impl Iterator<Item = OsString>, streams: Streams<'_>, is_last_job: bool) -> bool {
    let Streams { input, output, errors } = streams;
    let outcome = match Flags::read(args) {
        Ok(flags) => Session { flags, errors, is_last_job }.run(input, output),
        Err(help) if !help.use_stderr() => {
            write!(output, "{help}").map(|()| true).map_err(Diagnostic::error)
        }
        Err(mistake) => write!(errors, "{mistake}").map(|()| false).map_err(Diagnostic::error),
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
    is_last_job: bool,
}

impl Session<'_> {
    /// Faults of the input are reported as they are found; an error here is one of the run itself.
    fn run(&mut self, stdin: &mut dyn Read, stdout: &mut dyn Write) -> crate::Result<bool> {
        let destination = self.flags.output.clone();
        if self.flags.show_dialects {
            let names: Vec<_> = self.context()?.dialects().map(|dialect| dialect.name()).collect();
            return files::write(&destination, stdout, |out| {
                writeln!(out, "Available Dialects: {}", names.join(",")).map(|()| true)
            });
        }
        if let Some(name) = &self.flags.dialect_doc {
            let cx = self.context()?;
            let Some(dialect) = cx.load_dialect(name) else {
                let names: Vec<_> = cx.dialects().map(|dialect| dialect.name()).collect();
                crate::bail!("there is no dialect '{name}': expected one of {}", names.join(", "));
            };
            return files::write(&destination, stdout, |out| {
                out.write_all(dialect.reference(&cx).as_bytes()).map(|()| true)
            });
        }
        let (name, bytes) = files::read(&self.flags.input, stdin)?;
        let chunks = split(bytes, self.flags.split_input_file);
        let last = chunks.len() - 1;
        let mut cx = Some(self.context()?);
        files::write(&destination, stdout, |out| {
            let mut all_succeeded = true;
            for (index, (chunk, first_line)) in chunks.into_iter().enumerate() {
                if index > 0 {
                    out.write_all(&[SPLIT_MARKER, b"\n"].concat())?;
                }
                let cx = cx.take().map_or_else(|| self.context(), Ok).map_err(io::Error::other)?;
                let mut ir = Ir::new(&cx);
                all_succeeded &= self.process(&name, chunk, first_line, &mut ir, out)?;
                if self.is_last_job && index == last {
                    std::mem::forget(ir);
                }
            }
            Ok(all_succeeded)
        })
    }

    fn context(&self) -> crate::Result<Context> {
        let cx = Context::with_registry(&Registry::linked())?;
        cx.allow_unregistered_dialects(self.flags.allow_unregistered_dialect);
        cx.use_threads(!self.flags.mlir_disable_threading);
        Ok(cx)
    }

    fn process(
        &mut self,
        name: &str,
        input: Blob,
        first_line: u32,
        ir: &mut Ir,
        out: &mut dyn Write,
    ) -> io::Result<bool> {
        let (flags, emitted) = (&self.flags, Arc::new(Mutex::new(Vec::new())));
        let sink = Arc::clone(&emitted);
        ir.on_diagnostic(move |diagnostic| {
            sink.lock().unwrap_or_else(PoisonError::into_inner).push(diagnostic)
        });
        let parsed = ir.parse(
            Source::shared(name, &input).starting_at_line(first_line),
            &ParseOptions::new().wrap_in_module(!flags.no_implicit_module),
        );
        // Diagnostics quote text, but never bytecode, so that need not stay in memory.
        let text = Some(input).filter(|input| !is_bytecode(input.bytes()));
        let source = Source::new(name, text.as_ref().map_or(&[][..], Blob::bytes))
            .starting_at_line(first_line);
        let outcome = match parsed {
            Ok(parsed) => self.write(parsed, ir, out)?,
            Err(error) => Err(error),
        };
        let mut diagnostics =
            std::mem::take(&mut *emitted.lock().unwrap_or_else(PoisonError::into_inner));
        diagnostics.extend(
            outcome.clone().err().map(|error| error.at(Location::file(ir, source.name, 0, 0))),
        );
        if flags.verify_diagnostics {
            diagnostics = expectations::mismatches(source, diagnostics, ir);
        }
        for text in source.render_all(&diagnostics) {
            let _ = self.errors.write_all(text.as_bytes());
        }
        Ok(if flags.verify_diagnostics { diagnostics.is_empty() } else { outcome.is_ok() })
    }

    /// The inner error is a fault of the IR, and the outer one of the output.
    fn write(&self, parsed: Parsed, ir: &Ir, out: &mut dyn Write) -> io::Result<crate::Result<()>> {
        let (flags, Parsed { root, external_resources }) = (&self.flags, parsed);
        let encoding = WriteOptions::new().version(flags.emit_bytecode_version);
        if flags.verify_roundtrip
            && let Err(error) = roundtrip::verify(root, ir, &encoding, || self.context())
        {
            return Ok(Err(error));
        }
        if flags.emit_bytecode {
            let options =
                flags.emit_bytecode_producer.iter().fold(encoding, WriteOptions::producer);
            let options = options.elide_resource_data(flags.elide_resource_data_from_bytecode);
            return Ok(root.write_bytecode(
                ir,
                &options.external_resources(external_resources),
                out,
            ));
        }
        if let Err(error) = root.check_printable(ir) {
            return Ok(Err(error.note("pass --emit-bytecode to write it as bytecode")));
        }
        let options = PrintOptions::new()
            .generic(flags.mlir_print_op_generic)
            .locations(flags.mlir_print_debuginfo)
            .local_scope(flags.mlir_print_local_scope)
            .elide_elements_over(flags.mlir_elide_elementsattrs_if_larger)
            .external_resources(external_resources)
            .assume_valid(true);
        root.write_text(ir, &options, out)?;
        out.write_all(if flags.mlir_print_local_scope { b"" } else { b"\n" }).map(Ok)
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
