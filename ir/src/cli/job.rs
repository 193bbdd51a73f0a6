//! Taking one input, or one part of a split input, from reading to writing.

use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, PoisonError};

use super::files::Mapping;
use super::flags::{FileFlags, Flags};
use super::progress::StatusLine;
use super::reproducer::Recipe;
use super::{expectations, roundtrip};
use crate::bytecode::{WriteOptions, is_bytecode};
use crate::pass::{PassManager, Timings};
use crate::{Blob, Diagnostic, Ir, Location, Op, ParseOptions, Parsed, Result, Source};

/// The diagnostics that a context is given while one input is processed.
pub(super) struct Emitted(Arc<Mutex<Vec<Diagnostic>>>);

impl Emitted {
    pub fn by(ir: &Ir) -> Self {
        let emitted = Arc::new(Mutex::new(Vec::new()));
        let sink = Arc::clone(&emitted);
        ir.on_diagnostic(move |diagnostic| {
            sink.lock().unwrap_or_else(PoisonError::into_inner).push(diagnostic)
        });
        Self(emitted)
    }

    /// Writes them and any error, and says whether the input succeeded.
    pub fn report(
        self,
        outcome: Result<()>,
        source: Source<'_>,
        flags: &FileFlags,
        ir: &Ir,
        errors: &mut dyn Write,
    ) -> bool {
        let mut diagnostics =
            std::mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner));
        diagnostics.extend(
            outcome.clone().err().map(|error| error.at(Location::file(ir, source.name, 0, 0))),
        );
        if flags.verify_diagnostics {
            diagnostics = expectations::mismatches(source, diagnostics, ir);
        }
        for text in source.render_all(&diagnostics) {
            let _ = errors.write_all(text.as_bytes());
        }
        if flags.verify_diagnostics { diagnostics.is_empty() } else { outcome.is_ok() }
    }
}

pub(super) struct Job<'a> {
    pub flags: &'a Flags,
    pub recipe: &'a Recipe,
    pub errors: &'a mut dyn Write,
    pub timings: Option<&'a Timings>,
    pub status: Option<&'a StatusLine>,
    pub name: &'a str,
    pub first_line: u32,
    /// The mapped input, if no later job reads it.
    pub mapping: Option<&'a Mapping>,
}

impl Job<'_> {
    /// Reports the faults of the input, and says whether it succeeded.
    pub fn run(&mut self, input: Blob, ir: &mut Ir, out: &mut dyn Write) -> io::Result<bool> {
        let (flags, emitted) = (self.flags, Emitted::by(ir));
        let parsed = self.stage("(reading)", || self.read(&input, ir));
        self.mapping.inspect(|mapping| mapping.evict());
        // Diagnostics quote text, but never bytecode, so that need not stay in memory.
        let may_reproduce = flags.passes.mlir_pass_pipeline_crash_reproducer.is_some();
        let input = Some(input).filter(|input| may_reproduce || !is_bytecode(input.bytes()));
        let outcome = match parsed.and_then(|parsed| self.transform(parsed, input.as_ref(), ir)) {
            Ok(parsed) => self.stage("(writing)", || self.write(parsed, ir, out))?,
            Err(error) => Err(error),
        };
        let source = Source::new(self.name, input.as_ref().map_or(&[][..], Blob::bytes))
            .starting_at_line(self.first_line);
        Ok(emitted.report(outcome, source, flags, ir, self.errors))
    }

    fn stage<R>(&self, name: &'static str, work: impl FnOnce() -> R) -> R {
        self.status.inspect(|status| status.say(name.trim_matches(['(', ')'])));
        Timings::measure_if(self.timings, name, work)
    }

    fn read(&self, input: &Blob, ir: &mut Ir) -> Result<Parsed> {
        ir.parse(
            Source::shared(self.name, input).starting_at_line(self.first_line),
            &ParseOptions::new().wrap_in_module(!self.flags.no_implicit_module),
        )
    }

    fn transform(
        &mut self,
        mut parsed: Parsed,
        input: Option<&Blob>,
        ir: &mut Ir,
    ) -> Result<Parsed> {
        let flags = &self.flags.passes;
        let mut recipe = match flags.run_reproducer {
            true => self.recipe.overridden_by(&mut parsed)?,
            false => self.recipe.clone(),
        };
        recipe.pipeline = recipe.pipeline.fitted_to(parsed.root, ir)?;
        ir.use_threads(recipe.uses_threads);
        if flags.dump_pass_pipeline {
            let _ = self.errors.write_all(format!("{}\n", recipe.pipeline).as_bytes());
        }
        let Some((path, input)) = flags.mlir_pass_pipeline_crash_reproducer.as_ref().zip(input)
        else {
            return self.run_passes(&recipe, parsed.root, ir).map(|()| parsed);
        };
        let outcome = catch_unwind(AssertUnwindSafe(|| self.run_passes(&recipe, parsed.root, ir)));
        let Err(error) = outcome.unwrap_or_else(|_| Err(Diagnostic::error("a pass panicked")))
        else {
            return Ok(parsed);
        };
        // Read again, so that a run that succeeds pays nothing.
        let fresh = &mut Ir::new(&self.flags.context()?);
        fresh.on_diagnostic(drop);
        Err(match self.read(input, fresh).and_then(|read| recipe.write_with(read, fresh, path)) {
            Ok(()) => error.note(format_args!(
                "to see this again, run '{}' with --run-reproducer",
                path.display()
            )),
            Err(fault) => error.note(fault.message()),
        })
    }

    fn run_passes(&mut self, recipe: &Recipe, root: Op, ir: &mut Ir) -> Result<()> {
        let mut manager =
            PassManager::new().verify_each(recipe.verifies_each).output(&mut *self.errors);
        if let Some(printer) = self.flags.passes.ir_printer(self.flags.print_options()) {
            manager = manager.instrument(printer);
        }
        if let Some(timings) = self.timings {
            manager = manager.time(timings);
        }
        if let Some(status) = self.status {
            manager = manager.on_progress(|progress| status.show(progress));
        }
        manager.run(&recipe.pipeline, root, ir)
    }

    /// The inner error is a fault of the IR, and the outer one of the output.
    fn write(&self, parsed: Parsed, ir: &Ir, out: &mut dyn Write) -> io::Result<Result<()>> {
        let (flags, Parsed { root, external_resources }) = (self.flags, parsed);
        let encoding = WriteOptions::new().version(flags.emit_bytecode_version);
        if flags.verify_roundtrip
            && let Err(error) = roundtrip::verify(root, ir, &encoding, || flags.context())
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
        let is_verified = self.recipe.verifies_each && !flags.passes.run_reproducer;
        let options =
            flags.print_options().external_resources(external_resources).assume_valid(is_verified);
        root.write_printable(ir, &options, out)?;
        out.write_all(if flags.mlir_print_local_scope { b"" } else { b"\n" }).map(Ok)
    }
}
