//! Which of the linked dialects a context can see.

use super::catalog;
use crate::def::{DefinedDialect, Dialect};

/// A set of dialects that a context may load.
///
/// [`Context::new`](crate::Context::new) uses all that are linked, so this is only needed to leave
/// some out.
///
/// ```standalone_crate
/// # use isogloss::prelude::*;
/// # use isogloss::Registry;
/// #[dialect(name = "toy")]
/// struct Toy;
///
/// let cx = Context::with_registry(&Registry::linked().without::<Toy>())?;
/// assert!(cx.load_dialect("toy").is_none());
/// cx.extend(&Registry::empty().with::<Toy>())?;
/// assert!(cx.load_dialect("toy").is_some());
/// # Ok::<(), Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
pub struct Registry {
    dialects: Vec<Dialect>,
}

impl Registry {
    /// Every dialect that is linked into the program.
    pub fn linked() -> Self {
        Self { dialects: catalog().dialects[1..].iter().map(|def| Dialect(def)).collect() }
    }

    /// Only builtin, which every context has.
    pub fn empty() -> Self {
        Self { dialects: Vec::new() }.with::<crate::builtin::Builtin>()
    }

    /// Adds a dialect, and those that it depends on.
    #[must_use]
    pub fn with<D: DefinedDialect>(mut self) -> Self {
        self.insert(Dialect::of::<D>());
        self
    }

    /// Removes a dialect. It still loads if another one depends on it.
    #[must_use]
    pub fn without<D: DefinedDialect>(mut self) -> Self {
        self.dialects.retain(|dialect| *dialect != Dialect::of::<D>());
        self
    }

    /// Adds a dialect, and those that it depends on.
    pub fn insert(&mut self, dialect: Dialect) {
        if !self.dialects.contains(&dialect) {
            let place = self.dialects.partition_point(|other| other.name() < dialect.name());
            self.dialects.insert(place, dialect);
            dialect.dependencies().for_each(|needed| self.insert(needed));
        }
    }

    /// The dialects, sorted by name.
    pub fn dialects(&self) -> &[Dialect] {
        &self.dialects
    }
}
