//! Pass managers, and passes written in Python.

use std::cell::Cell;
use std::path::PathBuf;

use isogloss_c::{
    ExternalPass, IrPrinting, MlirOpPassManager, MlirPass, MlirPassManager, Object, RunSettings,
};

use crate::bridge::prelude::*;
use crate::text::Flags;

thread_local! {
    /// What the pass that has just failed raised. Passes in Python run on their caller's thread.
    static RAISED: Cell<Option<PyErr>> = const { Cell::new(None) };
}

struct PythonPass {
    name: String,
    argument: String,
    anchor: Option<String>,
    /// Takes the handle of an op, and says whether it has succeeded.
    run: Py<PyAny>,
}

impl ExternalPass for PythonPass {
    fn name(&self) -> &str {
        &self.name
    }

    fn argument(&self) -> &str {
        &self.argument
    }

    fn anchor(&self) -> Option<&str> {
        self.anchor.as_deref()
    }

    fn run(&self, op: MlirOperation) -> Result<()> {
        let outcome = Python::attach(|py| self.run.call1(py, (op.bits(),))?.is_truthy(py));
        let has_succeeded = outcome.map_err(|error| RAISED.set(Some(error))) == Ok(true);
        has_succeeded.then_some(()).ok_or(Error::PassFailed)
    }
}

fn with_root<R>(manager: u64, work: impl FnOnce(MlirOpPassManager) -> Result<R>) -> PyResult<R> {
    MlirPassManager::from_bits(manager).root().and_then(work).or_raise()
}

fn configure(manager: u64, change: impl FnOnce(&mut RunSettings)) -> PyResult<()> {
    MlirPassManager::from_bits(manager).configure(change).or_raise()
}

plain! {
    fn manager_create(context: u64, anchor: &str) -> u64 {
        MlirPassManager::create(MlirContext::from_bits(context), anchor).map(Bits::bits).or_raise()
    }
    fn manager_destroy(manager: u64) -> () { MlirPassManager::from_bits(manager).destroy().or_raise() }
    fn manager_context(manager: u64) -> u64 { MlirPassManager::from_bits(manager).context().map(Bits::bits).or_raise() }
    fn manager_text(manager: u64) -> String { with_root(manager, MlirOpPassManager::text) }
    fn manager_replace(manager: u64, text: &str) -> () { with_root(manager, |root| root.replace_with(text)) }
    fn manager_add(manager: u64, text: &str) -> () { with_root(manager, |root| root.add_pipeline(text)) }
    fn manager_add_python(manager: u64, run: Py<PyAny>, name: String, argument: String, anchor: Option<String>) -> () {
        with_root(manager, |root| root.add_pass(MlirPass::external(PythonPass { name, argument, anchor, run })))
    }

    fn manager_verify(manager: u64, verifies: bool) -> () { configure(manager, |settings| settings.verifies = verifies) }
    fn manager_time(manager: u64) -> () { configure(manager, |settings| settings.reports_timing = true) }
    fn manager_count(manager: u64) -> () { configure(manager, |settings| settings.reports_statistics = true) }
    fn manager_print(manager: u64, when: [bool; 5], flags: Flags, directory: Option<PathBuf>) -> () {
        let mut print = IrPrinting::default();
        [print.before, print.after, print.whole_module, print.only_after_change, print.only_after_failure] = when;
        (print.options, print.directory) = (flags.options(), directory);
        configure(manager, |settings| settings.ir_printing = Some(print))
    }

    // Whether it has succeeded. Why not has gone to the context's handlers.
    fn manager_run(py: Python<'_>, manager: u64, op: u64) -> bool {
        let manager = MlirPassManager::from_bits(manager);
        let outcome = py.detach(|| manager.run(MlirOperation::from_bits(op)));
        RAISED.take().map_or(Ok(()), Err)?;
        match outcome {
            Err(Error::Failed(error)) => manager.context().and_then(|context| context.emit(&error)).map(|()| false),
            Err(Error::PassFailed) => Ok(false),
            other => other.map(|()| true),
        }
        .or_raise()
    }
}
