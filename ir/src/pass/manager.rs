//! How pipelines are run.

use std::io::{self, Write};
use std::sync::Mutex;

use super::runner::{Runner, Settings};
use super::{Instrumentation, Pipeline, Timings};
use crate::{Ir, Op, Result};

/// How far a run has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The passes at work, as in a pipeline's text.
    pub passes: &'a str,
    /// How many ops they are done with.
    pub done: usize,
    /// How many they run on.
    pub total: usize,
}

/// Runs pipelines, and watches them.
///
/// ```
/// # use isogloss::prelude::*;
/// use isogloss::pass::{PassManager, PrintIr};
///
/// #[pass]
/// fn idle(_: Op, _: &mut Ir) {}
///
/// let mut ir = Ir::new(&Context::new());
/// let (module, mut log) = (ir.parse_module("")?, Vec::new());
/// PassManager::new()
///     .instrument(PrintIr::new().after(|_| true))
///     .output(&mut log)
///     .run(&Pipeline::new().then(Idle), *module, &mut ir)?;
/// assert!(log.starts_with(b"// -----// IR Dump After idle //----- //\nmodule {"));
/// # Ok::<(), Diagnostic>(())
/// ```
#[must_use]
pub struct PassManager<'a> {
    settings: Settings<'a>,
    output: Box<dyn Write + 'a>,
}

crate::util::debug_fields!(PassManager<'_>);

impl<'a> PassManager<'a> {
    /// A manager that verifies what each pass has changed, and sends reports to standard error.
    pub fn new() -> Self {
        let settings =
            Settings { verifies: true, hooks: Vec::new(), timings: None, on_progress: None };
        Self { settings, output: Box::new(io::stderr()) }
    }

    /// Whether the IR is verified after each pass that changes it.
    pub fn verify_each(mut self, verifies: bool) -> Self {
        self.settings.verifies = verifies;
        self
    }

    /// Calls `hooks` around each pass.
    pub fn instrument(mut self, hooks: impl Instrumentation + 'a) -> Self {
        self.settings.hooks.push(Box::new(hooks));
        self
    }

    /// Adds the time of each pass to `timings`.
    pub fn time(mut self, timings: &'a Timings) -> Self {
        self.settings.timings = Some(timings);
        self
    }

    /// Calls `report` now and then, to say how far the outermost passes have come.
    pub fn on_progress(mut self, report: impl Fn(Progress<'_>) + Sync + 'a) -> Self {
        self.settings.on_progress = Some(Box::new(report));
        self
    }

    /// Sends here what passes give to [`PassContext::print`](super::PassContext::print).
    pub fn output(mut self, output: impl Write + 'a) -> Self {
        self.output = Box::new(output);
        self
    }

    /// Runs `pipeline` on `op`, which must be valid, and stops at the first error.
    ///
    /// Regions that are still in a file are loaded first. If the pipeline is for any op, its passes
    /// that cannot run on `op` are nested. After an error the IR may be invalid.
    pub fn run(&mut self, pipeline: &Pipeline, op: impl Into<Op>, ir: &mut Ir) -> Result<()> {
        self.run_on(pipeline, op.into(), ir)
    }

    fn run_on(&mut self, pipeline: &Pipeline, op: Op, ir: &mut Ir) -> Result<()> {
        let pipeline = pipeline.fitted_to(op, ir)?;
        if pipeline.is_empty() {
            return Ok(());
        }
        op.load_and_verify(ir)?;
        pipeline.load_dialects(ir);
        let symbols = Mutex::default();
        Runner::new(&self.settings, &mut self.output, &symbols).run_steps(&pipeline.steps, op, ir)
    }
}

impl Default for PassManager<'_> {
    fn default() -> Self {
        Self::new()
    }
}
