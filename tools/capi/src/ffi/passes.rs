//! Pass managers, the shipped passes, and passes written in C.

use isogloss::def::Dialect;

use super::prelude::*;
use super::printing::{MlirOpPrintingFlags, options};
use crate::passes::{known_passes, register_pass};

/// How statistics are laid out. Both give a row for each pass.
#[repr(C)]
#[derive(Clone, Copy)]
#[allow(non_camel_case_types, dead_code, reason = "C names and makes them")]
pub enum MlirPassDisplayMode {
    /// As a list.
    MLIR_PASS_DISPLAY_MODE_LIST,
    /// In the order of the pipeline.
    MLIR_PASS_DISPLAY_MODE_PIPELINE,
}

object! {
    /// A pass written in C, for as long as it runs on one op.
    MlirExternalPass, "running pass", bool
}

/// The functions of a pass written in C. `initialize` may be null, and `clone` is never called.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct MlirExternalPassCallbacks {
    construct: Option<extern "C" fn(data: *mut c_void)>,
    destruct: Option<extern "C" fn(data: *mut c_void)>,
    initialize: Option<extern "C" fn(context: MlirContext, data: *mut c_void) -> MlirLogicalResult>,
    clone: Option<extern "C" fn(data: *mut c_void) -> *mut c_void>,
    run: Option<extern "C" fn(op: MlirOperation, pass: MlirExternalPass, data: *mut c_void)>,
}

struct CPass {
    name: String,
    argument: String,
    anchor: String,
    dialects: Vec<Dialect>,
    callbacks: MlirExternalPassCallbacks,
    data: UserData,
}

impl ExternalPass for CPass {
    fn name(&self) -> &str {
        &self.name
    }

    fn argument(&self) -> &str {
        &self.argument
    }

    fn anchor(&self) -> Option<&str> {
        Some(self.anchor.as_str()).filter(|anchor| !anchor.is_empty())
    }

    fn dialects(&self) -> &[Dialect] {
        &self.dialects
    }

    fn initialize(&self, context: MlirContext) -> Result<()> {
        let outcome = self.callbacks.initialize.map(|call| call(context, self.data.get()));
        outcome.is_none_or(MlirLogicalResult::is_success).then_some(()).ok_or(Error::PassFailed)
    }

    fn run(&self, op: MlirOperation) -> Result<()> {
        let run = require(self.callbacks.run, "the pass has nothing to run")?;
        let has_failed: MlirExternalPass = objects::create(false);
        run(op, has_failed, self.data.get());
        if objects::take(has_failed)? { Err(Error::PassFailed) } else { Ok(()) }
    }
}

impl Drop for CPass {
    fn drop(&mut self) {
        self.callbacks.destruct.into_iter().for_each(|call| call(self.data.get()));
    }
}

/// Gives the text of a fault in a pipeline to `callback`.
fn parsed(
    result: Result<()>,
    callback: MlirStringCallback,
    data: *mut c_void,
) -> Result<MlirLogicalResult> {
    match result {
        Err(Error::Failed(error)) => {
            send(format!("{error}\n"), callback, data);
            Ok(MlirLogicalResult::of(false))
        }
        other => other.map(|()| MlirLogicalResult::of(true)),
    }
}

plain! {
    /// Makes a pass manager for any op, which the caller owns.
    fn mlirPassManagerCreate(context: MlirContext) -> MlirPassManager { MlirPassManager::create(context, "any")? }
    /// The same, for the ops named `anchor`.
    fn mlirPassManagerCreateOnOperation(context: MlirContext, anchor: MlirStringRef) -> MlirPassManager {
        MlirPassManager::create(context, &anchor.text()?)?
    }
    /// Frees it, with its passes.
    fn mlirPassManagerDestroy(manager: MlirPassManager) { destroy(manager)? }
    /// Its outermost pipeline.
    fn mlirPassManagerGetAsOpPassManager(manager: MlirPassManager) -> MlirOpPassManager { manager.root()? }
    /// Runs it on `op`, and stops at the first failure.
    fn mlirPassManagerRunOnOp(manager: MlirPassManager, op: MlirOperation) -> MlirLogicalResult {
        MlirLogicalResult::of(reported(manager.context()?, manager.run(op))?.is_some())
    }

    /// Prints the IR around passes: to standard error, or to files under `directory` if that is not empty.
    fn mlirPassManagerEnableIRPrinting(
        manager: MlirPassManager, before: bool, after: bool, whole_module: bool,
        only_after_change: bool, only_after_failure: bool, flags: MlirOpPrintingFlags, directory: MlirStringRef,
    ) {
        let options = options(flags)?;
        let directory = Some(directory.text()?).filter(|path| !path.is_empty()).map(Into::into);
        let printing =
            IrPrinting { before, after, only_after_change, only_after_failure, whole_module, options, directory };
        manager.configure(|settings| settings.ir_printing = Some(printing))?
    }
    /// Verifies the IR after each pass, or not. At first it does.
    fn mlirPassManagerEnableVerifier(manager: MlirPassManager, enable: bool) {
        manager.configure(|settings| settings.verifies = enable)?
    }
    /// Reports the time of each pass when the manager is destroyed.
    fn mlirPassManagerEnableTiming(manager: MlirPassManager) {
        manager.configure(|settings| settings.reports_timing = true)?
    }
    /// Reports, after each run, how many ops each pass was given and left.
    fn mlirPassManagerEnableStatistics(manager: MlirPassManager, _mode: MlirPassDisplayMode) {
        manager.configure(|settings| settings.reports_statistics = true)?
    }

    /// Appends a pipeline for the ops named `anchor` that are directly inside. The manager owns it.
    fn mlirPassManagerGetNestedUnder(manager: MlirPassManager, anchor: MlirStringRef) -> MlirOpPassManager {
        manager.root()?.nest(&anchor.text()?)?
    }
    /// The same, inside a pipeline.
    fn mlirOpPassManagerGetNestedUnder(pipeline: MlirOpPassManager, anchor: MlirStringRef) -> MlirOpPassManager {
        pipeline.nest(&anchor.text()?)?
    }
    /// Appends a pass, and takes it over.
    fn mlirPassManagerAddOwnedPass(manager: MlirPassManager, pass: MlirPass) { manager.root()?.add_pass(pass)? }
    /// The same, to a pipeline.
    fn mlirOpPassManagerAddOwnedPass(pipeline: MlirOpPassManager, pass: MlirPass) { pipeline.add_pass(pass)? }
    /// Appends the steps in `text`, such as `cse,canonicalize`. `callback` gets any error.
    fn mlirOpPassManagerAddPipeline(
        pipeline: MlirOpPassManager, text: MlirStringRef, callback: MlirStringCallback, data: *mut c_void,
    ) -> MlirLogicalResult {
        parsed(pipeline.add_pipeline(&text.text()?), callback, data)?
    }
    /// Makes it the pipeline in `text`, such as `builtin.module(cse)`. `callback` gets any error.
    fn mlirParsePassPipeline(
        pipeline: MlirOpPassManager, text: MlirStringRef, callback: MlirStringCallback, data: *mut c_void,
    ) -> MlirLogicalResult {
        parsed(pipeline.replace_with(&text.text()?), callback, data)?
    }
    /// Gives its text to `callback`.
    fn mlirPrintPassPipeline(pipeline: MlirOpPassManager, callback: MlirStringCallback, data: *mut c_void) {
        send(pipeline.text()?, callback, data)
    }
    /// Lets the text of a pipeline name every pass.
    fn mlirRegisterAllPasses() { register_all_passes() }

    /// Makes a pass of C functions, for the ops named `anchor`, or for any if that is empty.
    fn mlirCreateExternalPass(
        _id: MlirTypeID, name: MlirStringRef, argument: MlirStringRef, _description: MlirStringRef,
        anchor: MlirStringRef, dialect_count: isize, dialects: *mut MlirDialectHandle [dialect_count],
        callbacks: MlirExternalPassCallbacks, data: *mut c_void,
    ) -> MlirPass {
        let (name, argument, anchor) = (name.text()?, argument.text()?, anchor.text()?);
        let dialects = dialects.iter().map(|handle| handle.dialect()).collect::<Result<_>>()?;
        callbacks.construct.into_iter().for_each(|call| call(data));
        MlirPass::external(CPass { name, argument, anchor, dialects, callbacks, data: UserData::new(data) })
    }
    /// Makes the running pass fail when it returns.
    fn mlirExternalPassSignalFailure(pass: MlirExternalPass) {
        objects::edit(pass, |has_failed| *has_failed = true)?
    }
}

macro_rules! export_passes {
    ($($condition:meta, $group:ident { $($name:literal $class:literal $create:ident $register:ident)* })*) => {$(
        #[cfg($condition)]
        plain! {
            /// Lets the text of a pipeline name the passes of this group.
            fn $group() { $(register_pass($name);)* }
            $(
                #[doc = concat!(" Makes the pass `", $name, "`, which the caller owns.")]
                fn $create() -> MlirPass { MlirPass::named($name)? }
                #[doc = concat!(" Lets the text of a pipeline name `", $name, "`.")]
                fn $register() { register_pass($name) }
            )*
        }
    )*};
}
known_passes!(export_passes);
