//! Holding back what a thread reports, so that it can be passed on in an order that does not depend
//! on threads.

use std::cell::RefCell;
use std::io;

use crate::Diagnostic;

pub(crate) enum Report {
    Diagnostic(Diagnostic),
    Text(Vec<u8>),
}

thread_local! {
    /// The context whose diagnostics are held, and all that has been.
    static HELD: RefCell<Option<(u16, Vec<Report>)>> = const { RefCell::new(None) };
}

/// Returns what `work` emits to this context or writes to [`HeldText`]. It must not unwind.
pub(crate) fn hold_reports<R>(cx: &super::Context, work: impl FnOnce() -> R) -> (R, Vec<Report>) {
    let outer = HELD.replace(Some((cx.id(), Vec::new())));
    let result = work();
    (result, HELD.replace(outer).map(|(_, reports)| reports).unwrap_or_default())
}

/// Gives `diagnostic` back, unless it is held.
pub(super) fn offer(cx: &super::Context, diagnostic: Diagnostic) -> Option<Diagnostic> {
    HELD.with_borrow_mut(|held| match held {
        Some((id, reports)) if *id == cx.id() => {
            reports.push(Report::Diagnostic(diagnostic));
            None
        }
        _ => Some(diagnostic),
    })
}

/// Writes to the reports of the innermost [`hold_reports`].
pub(crate) struct HeldText;

impl io::Write for HeldText {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        HELD.with_borrow_mut(|held| {
            let (_, reports) = held.as_mut().ok_or(io::ErrorKind::NotConnected)?;
            reports.push(Report::Text(bytes.into()));
            Ok(bytes.len())
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
