//! The handlers of a context's diagnostics.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use isogloss::{Context, Diagnostic, Location, Severity};

use crate::error::lock;
use crate::owner::{self, Owner};
use crate::{Bits, Error, Handle, MlirContext, Result};

type Handler = Arc<dyn Fn(MlirContext, &Diagnostic) -> bool + Send + Sync>;

pub(crate) struct Handlers {
    /// Oldest first.
    attached: Mutex<Vec<(u64, Handler)>>,
    last_id: AtomicU64,
    /// What waits for the context to be unlocked.
    emitted: Arc<Mutex<Vec<Diagnostic>>>,
}

impl Handlers {
    pub fn listening_to(cx: &Context) -> Self {
        let emitted = Arc::<Mutex<Vec<_>>>::default();
        let queue = emitted.clone();
        cx.on_diagnostic(move |diagnostic| lock(&queue).push(diagnostic));
        Self { attached: Mutex::default(), last_id: AtomicU64::new(0), emitted }
    }

    pub fn take_emitted(&self) -> Vec<Diagnostic> {
        std::mem::take(&mut lock(&self.emitted))
    }

    pub fn deliver(&self, context: MlirContext, diagnostic: &Diagnostic) {
        // One at a time, since a handler may detach others.
        let mut below = u64::MAX;
        while let Some((id, handler)) = self.newest_below(below) {
            if handler(context, diagnostic) {
                return;
            }
            below = id;
        }
        if diagnostic.severity() == Severity::Error || isogloss::rewrite::is_debug() {
            let place = diagnostic.location().filter(|place| *place != Location::UNKNOWN);
            let place = place.map(|place| format!("{place}: ")).unwrap_or_default();
            eprintln!("{place}{}: {}", diagnostic.severity(), diagnostic.message());
        }
    }

    fn newest_below(&self, bound: u64) -> Option<(u64, Handler)> {
        lock(&self.attached).iter().rfind(|(id, _)| *id < bound).cloned()
    }

    pub fn clear(&self) {
        let attached = std::mem::take(&mut *lock(&self.attached));
        attached.into_iter().rev().for_each(drop);
    }
}

impl MlirContext {
    /// Adds a handler, which returns whether it has dealt with a diagnostic, and returns its id.
    ///
    /// The newest is asked first. An error that none deals with goes to standard error.
    pub fn attach_handler(
        self,
        handler: impl Fn(MlirContext, &Diagnostic) -> bool + Send + Sync + 'static,
    ) -> Result<u64> {
        let owner = self.owner()?;
        let mut attached = lock(&owner.handlers.attached);
        let id = owner.handlers.last_id.fetch_add(1, Relaxed) + 1;
        attached.push((id, Arc::new(handler)));
        Ok(id)
    }

    /// Drops the handler with this id, if there is one.
    pub fn detach_handler(self, id: u64) -> Result<()> {
        let owner = self.owner()?;
        let detached = lock(&owner.handlers.attached).extract_if(.., |each| each.0 == id).next();
        drop(detached);
        Ok(())
    }

    /// Gives a diagnostic to the handlers.
    pub fn emit(self, diagnostic: &Diagnostic) -> Result<()> {
        self.owner().map(|owner| owner.handlers.deliver(self, diagnostic))
    }

    fn owner(self) -> Result<Arc<Owner>> {
        self.with(|_, ()| owner::find(&[self.bits()]).ok_or(Error::Stale(Self::NOUN)))
    }
}
