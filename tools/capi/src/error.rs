//! What can go wrong, and how a panic becomes one of those things.

use std::cell::Cell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use isogloss::Diagnostic;

/// The result of anything that takes a handle.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call did not work.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input or the IR is at fault.
    Failed(Diagnostic),
    /// An [`ExternalPass`](crate::ExternalPass) failed, and has said why in its own way.
    PassFailed,
    /// A handle to this kind of thing names nothing: that, or its context, is gone.
    Stale(&'static str),
    /// The caller broke a rule, as with a null handle or a position out of range.
    Misuse(String),
}

impl Error {
    /// An [`Error::Misuse`].
    pub fn misuse(message: impl fmt::Display) -> Self {
        Self::Misuse(message.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed(diagnostic) => diagnostic.fmt(f),
            Self::PassFailed => f.write_str("a pass failed"),
            Self::Stale(noun) => write!(f, "the {noun} no longer exists"),
            Self::Misuse(message) => f.write_str(message),
        }
    }
}

impl std::error::Error for Error {}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Failed(diagnostic)
    }
}

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, and makes a panic in it a silent [`Error::Misuse`].
pub(crate) fn catch_panic(work: &mut dyn FnMut()) -> Result<()> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_CATCHING.get() {
                usual(info);
            }
        }));
    });
    let was_catching = IS_CATCHING.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    outcome.map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        Error::misuse(text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("it panicked"))
    })
}

/// A panic has been reported as an error already, so it does not spoil the lock.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
