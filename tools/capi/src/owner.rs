//! Finding and locking the context that a handle belongs to.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use isogloss::Context;

use crate::diagnostics::Handlers;
use crate::error::{catch_panic, lock};
use crate::handles::owner_of;
use crate::{Error, MlirContext, Result, Scope, orphans};

/// A context, as handles find it.
pub(crate) struct Owner {
    /// Empty once it is destroyed.
    scope: Mutex<Option<Scope>>,
    /// The thread that has the lock, or zero.
    holder: AtomicUsize,
    pub handlers: Handlers,
}

struct Owners {
    by_id: BTreeMap<u16, Arc<Owner>>,
    last_id: u16,
}

static OWNERS: RwLock<Owners> = RwLock::new(Owners { by_id: BTreeMap::new(), last_id: 0 });

pub(crate) fn admit(cx: &Context) -> MlirContext {
    let mut owners = OWNERS.write().unwrap_or_else(PoisonError::into_inner);
    // `isogloss` allows fewer contexts at once than there are ids.
    let mut id = owners.last_id;
    loop {
        id = id.wrapping_add(1);
        if id != orphans::ID && !owners.by_id.contains_key(&id) {
            break;
        }
    }
    let scope = Scope::new(cx, id);
    let handle = scope.context_handle();
    owners.by_id.insert(id, Arc::new(Owner::new(scope)));
    owners.last_id = id;
    handle
}

pub(crate) fn destroy(id: u16) -> Result<()> {
    let owner = OWNERS.write().unwrap_or_else(PoisonError::into_inner).by_id.remove(&id);
    let owner = owner.ok_or(Error::Stale("context"))?;
    let scope = lock(&owner.scope).take();
    // Both may run the caller's deleters, so no lock is held.
    drop(scope);
    owner.handlers.clear();
    Ok(())
}

/// The context of the first of `handles` that has one, unless it is gone. If none has one, the
/// keeper of regions and blocks that have none.
pub(crate) fn find(handles: &[u64]) -> Option<Arc<Owner>> {
    let id = handles.iter().filter(|bits| **bits != 0).find_map(|bits| match owner_of(*bits) {
        orphans::ID => orphans::adopter_of(*bits),
        id => Some(id),
    });
    match id {
        Some(id) => OWNERS.read().unwrap_or_else(PoisonError::into_inner).by_id.get(&id).cloned(),
        None => Some(orphans::keeper()),
    }
}

fn this_thread() -> usize {
    thread_local!(static MARK: u8 = const { 0 });
    MARK.with(|mark| std::ptr::from_ref(mark).addr())
}

impl Owner {
    pub fn new(scope: Scope) -> Self {
        let handlers = Handlers::listening_to(&scope);
        Self { scope: Mutex::new(Some(scope)), holder: AtomicUsize::new(0), handlers }
    }

    /// Runs `work` under the lock, and then hands out the diagnostics that it emitted.
    pub fn enter<R>(&self, work: impl FnOnce(&mut Scope) -> Result<R>) -> Result<R> {
        let (mut work, mut result) = (Some(work), None);
        self.enter_erased(&mut |scope| result = work.take().map(|work| work(scope)))?;
        result.expect("the work was done")
    }

    /// Compiled once, rather than for each of many hundred callers.
    fn enter_erased(&self, work: &mut dyn FnMut(&mut Scope)) -> Result<()> {
        if self.holder.load(Relaxed) == this_thread() {
            return Err(Error::misuse("this thread has locked the context already"));
        }
        let mut guard = lock(&self.scope);
        let scope = guard.as_mut().ok_or(Error::Stale("context"))?;
        self.holder.store(this_thread(), Relaxed);
        let outcome = catch_panic(&mut || work(scope));
        self.holder.store(0, Relaxed);
        let (context, emitted) = (scope.context_handle(), self.handlers.take_emitted());
        drop(guard);
        emitted.iter().for_each(|diagnostic| self.handlers.deliver(context, diagnostic));
        outcome
    }
}
