//! Diagnostics and their handlers.

use isogloss::Severity;

use super::prelude::*;

/// How serious a diagnostic is.
#[repr(C)]
#[derive(Clone, Copy)]
#[allow(clippy::enum_variant_names)]
pub enum MlirDiagnosticSeverity {
    /// The work failed.
    MlirDiagnosticError,
    /// The work went on, but perhaps not as meant.
    MlirDiagnosticWarning,
    /// Detail attached to another diagnostic.
    MlirDiagnosticNote,
    /// Information that was asked for.
    MlirDiagnosticRemark,
}

/// Names a handler within its context.
pub type MlirDiagnosticHandlerID = u64;

/// Succeeds if it has dealt with the diagnostic. If not, the handler attached before it is asked.
pub type MlirDiagnosticHandler =
    Option<extern "C" fn(diagnostic: MlirDiagnostic, data: *mut c_void) -> MlirLogicalResult>;

object! {
    /// A message about IR or input. It lasts while its handler runs.
    MlirDiagnostic, "diagnostic", Shown
}

pub struct Shown {
    message: String,
    severity: MlirDiagnosticSeverity,
    location: MlirLocation,
    notes: Vec<Lent>,
}

struct Lent(MlirDiagnostic);

impl Drop for Lent {
    fn drop(&mut self) {
        // C has no way to destroy it first.
        _ = self.0.destroy();
    }
}

/// One with no place of its own is at `outer`.
fn lend(s: &Scope, diagnostic: &Diagnostic, outer: Location) -> Lent {
    let location = diagnostic.location().unwrap_or(outer);
    Lent(objects::create(Shown {
        message: diagnostic.message().into(),
        severity: match diagnostic.severity() {
            Severity::Error => MlirDiagnosticSeverity::MlirDiagnosticError,
            Severity::Warning => MlirDiagnosticSeverity::MlirDiagnosticWarning,
            Severity::Note => MlirDiagnosticSeverity::MlirDiagnosticNote,
            _ => MlirDiagnosticSeverity::MlirDiagnosticRemark,
        },
        location: s.handle(location),
        notes: diagnostic.notes().iter().map(|note| lend(s, note, location)).collect(),
    }))
}

struct OwnedData(UserData, Option<extern "C" fn(*mut c_void)>);

impl Drop for OwnedData {
    fn drop(&mut self) {
        self.1.into_iter().for_each(|delete| delete(self.0.get()));
    }
}

plain! {
    /// Gives its message, without place or notes, to `callback`.
    fn mlirDiagnosticPrint(diagnostic: MlirDiagnostic, callback: MlirStringCallback, data: *mut c_void) {
        send(objects::edit(diagnostic, |shown| shown.message.clone())?, callback, data)
    }
    /// What it points at.
    fn mlirDiagnosticGetLocation(diagnostic: MlirDiagnostic) -> MlirLocation {
        objects::edit(diagnostic, |shown| shown.location)?
    }
    /// How serious it is.
    fn mlirDiagnosticGetSeverity(diagnostic: MlirDiagnostic) -> MlirDiagnosticSeverity {
        objects::edit(diagnostic, |shown| shown.severity)?
    }
    /// How many notes it has.
    fn mlirDiagnosticGetNumNotes(diagnostic: MlirDiagnostic) -> isize {
        objects::edit(diagnostic, |shown| shown.notes.len() as isize)?
    }
    /// One note.
    fn mlirDiagnosticGetNote(diagnostic: MlirDiagnostic, position: isize) -> MlirDiagnostic {
        objects::edit(diagnostic, |shown| nth(&shown.notes, position).map(|note| note.0))??
    }

    /// Adds a handler. `delete_data`, unless null, is called when that is detached or the context destroyed.
    fn mlirContextAttachDiagnosticHandler(
        context: MlirContext, handler: MlirDiagnosticHandler, data: *mut c_void,
        delete_data: Option<extern "C" fn(data: *mut c_void)>,
    ) -> MlirDiagnosticHandlerID {
        let handler = require(handler, "the handler is null")?;
        let data = OwnedData(UserData::new(data), delete_data);
        context.attach_handler(move |context, diagnostic| {
            let data = &data;
            let lent = context.with(|s, ()| Ok(lend(s, diagnostic, Location::UNKNOWN)));
            lent.is_ok_and(|lent| handler(lent.0, data.0.get()).is_success())
        })?
    }
    /// Removes a handler.
    fn mlirContextDetachDiagnosticHandler(context: MlirContext, id: MlirDiagnosticHandlerID) {
        context.detach_handler(id)?
    }
    /// Reports an error to the handlers.
    fn mlirEmitError(location: MlirLocation, message: *const c_char) {
        // SAFETY: the caller promises that it ends in a zero.
        let error = Diagnostic::error(unsafe { MlirStringRef::of_c_string(message) }?.text()?);
        location.context()?.emit(&location.with(|_, location| Ok(error.at(location)))?)?
    }
}
