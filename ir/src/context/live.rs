//! The contexts that exist, by the id in their handles, so that a handle can display itself.

use std::sync::{Arc, LazyLock, Mutex, PoisonError, Weak};

use super::raw::MAX_CONTEXT_ID;
use super::{Context, Registry, Shared};
use crate::{Diagnostic, Result};

struct Live {
    /// Indexed by id less one.
    contexts: Vec<Weak<Shared>>,
    next: usize,
}

static LIVE: Mutex<Live> = Mutex::new(Live { contexts: Vec::new(), next: 0 });

/// Makes a context with a free id. Ids go round, so a dropped context's stays unused for long.
pub(super) fn admit(make: impl FnOnce(u16) -> Shared) -> Result<Context> {
    let mut live = LIVE.lock().unwrap_or_else(PoisonError::into_inner);
    let capacity = usize::from(MAX_CONTEXT_ID);
    let slot = (0..capacity)
        .map(|step| (live.next + step) % capacity)
        .find(|slot| live.contexts.get(*slot).is_none_or(|taken| taken.strong_count() == 0))
        .ok_or_else(|| {
            Diagnostic::error(format!("at most {capacity} contexts can exist at once"))
        })?;
    let shared = Arc::new(make(slot as u16 + 1));
    if slot == live.contexts.len() {
        live.contexts.push(Weak::new());
    }
    live.contexts[slot] = Arc::downgrade(&shared);
    live.next = slot + 1;
    Ok(Context(shared))
}

/// The context with this id. Any will do for id 0, that of handles which hold their whole value.
pub(super) fn find(id: u16) -> Option<Context> {
    static SPARE: LazyLock<Option<Context>> =
        LazyLock::new(|| Context::with_registry(&Registry::empty()).ok());
    let Some(slot) = usize::from(id).checked_sub(1) else {
        return SPARE.clone();
    };
    let live = LIVE.lock().unwrap_or_else(PoisonError::into_inner);
    live.contexts.get(slot)?.upgrade().map(Context)
}
