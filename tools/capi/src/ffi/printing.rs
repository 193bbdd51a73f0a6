//! Writing ops, as text or bytecode.

use std::sync::Arc;

use isogloss::bytecode::WriteOptions;
use isogloss::text::{Naming, PrintOptions};

use super::prelude::*;

object! {
    /// How ops are printed.
    MlirOpPrintingFlags, "set of printing flags", PrintOptions
}

object! {
    /// The names of the values in one op, worked out once for many calls.
    MlirAsmState, "printing state", Arc<Naming>
}

object! {
    /// How bytecode is written.
    MlirBytecodeWriterConfig, "bytecode configuration", Option<i64>
}

pub(super) fn options(flags: MlirOpPrintingFlags) -> Result<PrintOptions> {
    if flags.is_null() { Ok(PrintOptions::new()) } else { objects::edit(flags, |own| own.clone()) }
}

fn change(
    flags: MlirOpPrintingFlags,
    how: impl FnOnce(PrintOptions) -> PrintOptions,
) -> Result<()> {
    objects::edit(flags, |options| *options = how(std::mem::take(options)))
}

/// IR that has no text gives a diagnostic, and prints nothing.
fn text(op: MlirOperation, options: &PrintOptions) -> Result<Vec<u8>> {
    let text = op.with(|s, op| Ok(op_text(s, op, options)?));
    Ok(reported(op.context()?, text)?.unwrap_or_default())
}

fn write_bytecode(
    op: MlirOperation,
    version: Option<i64>,
    callback: MlirStringCallback,
    data: *mut c_void,
) -> Result<bool> {
    let bytes = op.with(|s, op| {
        let negative = |_| Diagnostic::error("a bytecode version cannot be negative");
        let version = version.map(u64::try_from).transpose().map_err(negative);
        let mut bytes = Vec::new();
        let write =
            |version| op.write_bytecode(s, &WriteOptions::new().version(version), &mut bytes);
        version.and_then(write).map_err(|error| error.at(op.location(s)))?;
        Ok(bytes)
    });
    Ok(reported(op.context()?, bytes)?.map(|bytes| send(bytes, callback, data)).is_some())
}

fn naming(state: MlirAsmState) -> Result<Arc<Naming>> {
    objects::edit(state, |naming| naming.clone())
}

plain! {
    /// Makes the default flags, which the caller owns.
    fn mlirOpPrintingFlagsCreate() -> MlirOpPrintingFlags { objects::create(PrintOptions::new()) }
    /// Frees them.
    fn mlirOpPrintingFlagsDestroy(flags: MlirOpPrintingFlags) { destroy(flags)? }
    /// Leaves out the data of constants with more elements than `limit`.
    fn mlirOpPrintingFlagsElideLargeElementsAttrs(flags: MlirOpPrintingFlags, limit: isize) {
        change(flags, |options| options.elide_elements_over(Some(limit.max(0) as u64)))?
    }
    /// Leaves out resources whose text is longer than `limit`.
    fn mlirOpPrintingFlagsElideLargeResourceString(flags: MlirOpPrintingFlags, limit: isize) {
        change(flags, |options| options.elide_resources_over(limit.try_into().ok()))?
    }
    /// Prints locations, perhaps in a short form that cannot be parsed.
    fn mlirOpPrintingFlagsEnableDebugInfo(flags: MlirOpPrintingFlags, enable: bool, pretty: bool) {
        change(flags, |options| options.locations(enable).pretty_locations(pretty))?
    }
    /// Prints every op in the generic form.
    fn mlirOpPrintingFlagsPrintGenericOpForm(flags: MlirOpPrintingFlags) {
        change(flags, |options| options.generic(true))?
    }
    /// Calls values by the names in their locations.
    fn mlirOpPrintingFlagsPrintNameLocAsPrefix(flags: MlirOpPrintingFlags) {
        change(flags, |options| options.name_values_by_location(true))?
    }
    /// Looks no further out than the nearest isolated op, and prints no aliases.
    fn mlirOpPrintingFlagsUseLocalScope(flags: MlirOpPrintingFlags) {
        change(flags, |options| options.local_scope(true))?
    }
    /// Does not verify first. The IR must be valid.
    fn mlirOpPrintingFlagsAssumeVerified(flags: MlirOpPrintingFlags) {
        change(flags, |options| options.assume_valid(true))?
    }
    /// Leaves out what is in regions.
    fn mlirOpPrintingFlagsSkipRegions(flags: MlirOpPrintingFlags) {
        change(flags, |options| options.skip_regions(true))?
    }

    /// Gives its text to `callback`. An invalid op is in the generic form.
    fn mlirOperationPrint(op: MlirOperation, callback: MlirStringCallback, data: *mut c_void) {
        send(text(op, &PrintOptions::new())?, callback, data)
    }
    /// The same, as `flags` say.
    fn mlirOperationPrintWithFlags(
        op: MlirOperation, flags: MlirOpPrintingFlags, callback: MlirStringCallback, data: *mut c_void,
    ) {
        send(text(op, &options(flags)?)?, callback, data)
    }
    /// The same, with the names and flags of `state`, which may be null.
    fn mlirOperationPrintWithState(
        op: MlirOperation, state: MlirAsmState, callback: MlirStringCallback, data: *mut c_void,
    ) {
        let naming = (!state.is_null()).then(|| naming(state)).transpose()?;
        let options = naming.as_ref().map(|naming| naming.options().clone()).unwrap_or_default();
        let part = op.with(|s, op| {
            Ok(naming.filter(|_| !options.prints_as_file(op, s)).map(|naming| naming.op(s, op)))
        })?;
        send(part.map_or_else(|| text(op, &options), Ok)?, callback, data)
    }
    /// Writes its text, in its local scope, to standard error.
    fn mlirOperationDump(op: MlirOperation) {
        let text = [text(op, &PrintOptions::new().local_scope(true))?, vec![b'\n']].concat();
        send(text, Some(to_stderr), std::ptr::null_mut())
    }

    /// Frees it.
    fn mlirAsmStateDestroy(state: MlirAsmState) { destroy(state)? }
    /// Gives `callback` the name that the value has in `state`.
    fn mlirValuePrintAsOperand(
        value: MlirValue, state: MlirAsmState, callback: MlirStringCallback, data: *mut c_void,
    ) {
        let naming = naming(state)?;
        send(value.with(|s, value| Ok(naming.value(s, value)))?, callback, data)
    }

    /// Makes the default configuration, which the caller owns.
    fn mlirBytecodeWriterConfigCreate() -> MlirBytecodeWriterConfig { objects::create(None) }
    /// Frees it.
    fn mlirBytecodeWriterConfigDestroy(config: MlirBytecodeWriterConfig) { destroy(config)? }
    /// Asks for a version of the format.
    fn mlirBytecodeWriterConfigDesiredEmitVersion(config: MlirBytecodeWriterConfig, version: i64) {
        objects::edit(config, |wanted| *wanted = Some(version))?
    }
    /// Gives its bytecode to `callback`.
    fn mlirOperationWriteBytecode(op: MlirOperation, callback: MlirStringCallback, data: *mut c_void) {
        write_bytecode(op, None, callback, data)?;
    }
    /// The same, as `config` says. Fails if that version cannot hold the op.
    fn mlirOperationWriteBytecodeWithConfig(
        op: MlirOperation, config: MlirBytecodeWriterConfig, callback: MlirStringCallback, data: *mut c_void,
    ) -> MlirLogicalResult {
        MlirLogicalResult::of(write_bytecode(op, objects::edit(config, |wanted| *wanted)?, callback, data)?)
    }
}

scoped! { s;
    /// Names the values in `op`, counting from there. The caller owns the state.
    fn mlirAsmStateCreateForOperation(op: MlirOperation, flags: MlirOpPrintingFlags) -> MlirAsmState {
        objects::create::<MlirAsmState>(Arc::new(Naming::new(s, op, options(flags)?)?))
    }
    /// Names the values around `value`. Null for an argument of a block that is in no op.
    fn mlirAsmStateCreateForValue(value: MlirValue, flags: MlirOpPrintingFlags) -> MlirAsmState {
        let options = options(flags)?;
        match value.defining_op(s).or_else(|| value.block(s)?.parent(s)) {
            Some(op) => objects::create(Arc::new(Naming::new(s, options.naming_scope(op, s), options)?)),
            None => MlirAsmState::NULL,
        }
    }
}
