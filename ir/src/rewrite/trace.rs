//! The debug switch.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::{Diagnostic, Ir, Location, Op, OpName, Severity};

static DEBUG: AtomicBool = AtomicBool::new(false);

/// Whether drivers trace their work.
pub fn is_debug() -> bool {
    DEBUG.load(Ordering::Relaxed)
}

/// Makes every driver in the process emit a remark for each op that it folds or erases, and for
/// each pattern that it tries.
pub fn set_debug(enable: bool) {
    DEBUG.store(enable, Ordering::Relaxed);
}

/// What a remark needs of an op, taken before a rewrite erases it.
#[derive(Clone, Copy)]
pub(crate) struct Trace(Option<(OpName, Location)>);

impl Trace {
    #[inline]
    pub fn of(op: Op, ir: &Ir) -> Self {
        Self(is_debug().then(|| (op.name(ir), op.location(ir))))
    }

    #[inline]
    pub fn say(self, ir: &Ir, event: impl Display) {
        if let Some((name, location)) = self.0 {
            ir.emit(Diagnostic::new(Severity::Remark, format!("'{name}': {event}")).at(location));
        }
    }
}
