//! The handles of things that their maker owns, and that are no part of the IR.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use crate::error::lock;
use crate::handles::{dangling, new_bits};
use crate::{Bits, Result, orphans};
pub(crate) use sealed::Holds;

static OBJECTS: Mutex<BTreeMap<u64, Arc<dyn Any + Send + Sync>>> = Mutex::new(BTreeMap::new());

mod sealed {
    pub trait Holds: crate::Bits {
        type State: Send + 'static;
    }
}

/// Names something that lasts until it is destroyed, even if its context does not.
pub trait Object: Holds {
    /// Whether it has not been destroyed.
    fn exists(self) -> bool {
        state(self).is_ok()
    }

    /// Frees it.
    fn destroy(self) -> Result<()> {
        let state = state(self)?;
        lock(&OBJECTS).remove(&self.bits());
        // Last, since that may call back.
        drop(state);
        Ok(())
    }
}

impl<H: Holds> Object for H {}

/// Declares the handle of an object.
macro_rules! object {
    ($(#[$doc:meta])* $name:ident, $noun:literal, $state:ty) => {
        $crate::handles::c_struct!($(#[$doc])* $name, *mut, $noun);

        impl $crate::objects::Holds for $name {
            type State = $state;
        }
    };
}
pub(crate) use object;

pub(crate) fn create<H: Holds>(state: H::State) -> H {
    create_in(orphans::ID, state)
}

/// Makes an object whose handle leads to the context with this number.
pub(crate) fn create_in<H: Holds>(owner: u16, state: H::State) -> H {
    let bits = new_bits(owner);
    lock(&OBJECTS).insert(bits, Arc::new(Mutex::new(state)));
    H::from_bits(bits)
}

pub(crate) fn state<H: Holds>(handle: H) -> Result<Arc<Mutex<H::State>>> {
    let found = lock(&OBJECTS).get(&Bits::bits(handle)).cloned();
    found.and_then(|found| found.downcast().ok()).ok_or_else(|| dangling(handle))
}

/// Lends an object's state to `work`, which must neither call back nor lock a context.
pub(crate) fn edit<H: Holds, R>(handle: H, work: impl FnOnce(&mut H::State) -> R) -> Result<R> {
    let state = state(handle)?;
    Ok(work(&mut lock(&state)))
}

/// Takes an object's state, and ends its handle.
pub(crate) fn take<H: Holds>(handle: H) -> Result<H::State> {
    let state = state(handle)?;
    handle.destroy()?;
    let owned = Arc::into_inner(state).and_then(|state| state.into_inner().ok());
    owned.ok_or_else(|| dangling(handle))
}
