//! Append-only tables that give equal parameters one handle.

use std::any::Any;
use std::hash::{BuildHasher, Hash};
use std::sync::{OnceLock, PoisonError, RwLock};

use hashbrown::HashTable;

use super::{Context, Kind, Raw};

/// The table of one kind, made when first needed.
#[derive(Default)]
pub(super) struct AnyTable(OnceLock<Box<dyn Any + Send + Sync>>);

struct Table<S> {
    entries: boxcar::Vec<S>,
    /// Holds each hash, so that growing never hashes large data again.
    index: RwLock<HashTable<Indexed>>,
}

#[derive(Clone, Copy)]
struct Indexed {
    hash: u32,
    entry: u32,
}

/// The hash table takes its control bytes from the top bits and its bucket from the bottom ones.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Context {
    /// Finds the entry that `matches`, among those of this `key`, or adds the one from `make`.
    #[doc(hidden)]
    #[inline]
    pub fn intern<S: Send + Sync + 'static>(
        &self,
        kind: Kind,
        key: impl Hash,
        matches: impl Fn(&S) -> bool,
        make: impl Fn() -> S,
    ) -> Raw {
        let hash = self.0.hasher.hash_one(key) as u32;
        let table = self.0.tables[usize::from(kind)].0.get_or_init(|| {
            self.load_dialect_of(kind);
            Box::new(Table::<S> { entries: boxcar::Vec::new(), index: RwLock::default() })
        });
        let table: &Table<S> = table.downcast_ref().expect("a kind has one storage type");
        let is_wanted =
            |found: &Indexed| found.hash == hash && matches(&table.entries[found.entry as usize]);
        let known = table
            .index
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .find(spread(hash), is_wanted)
            .copied();
        let indexed = known.unwrap_or_else(|| {
            let mut index = table.index.write().unwrap_or_else(PoisonError::into_inner);
            let entry = index.entry(spread(hash), is_wanted, |other| spread(other.hash));
            *entry
                .or_insert_with(|| {
                    let entry = table.entries.push(make());
                    Indexed {
                        hash,
                        entry: u32::try_from(entry).expect("fewer than 2^32 entries of a kind"),
                    }
                })
                .get()
        });
        Raw::interned(self, kind, indexed.entry)
    }

    /// The entry that [`Self::intern`] gave `raw` for.
    #[doc(hidden)]
    #[inline]
    #[track_caller]
    pub fn entry<S: 'static>(&self, raw: Raw) -> &S {
        self.check_owns(raw);
        let table = self.0.tables[usize::from(raw.kind())].0.get();
        let entry = table.and_then(|table| {
            table.downcast_ref::<Table<S>>()?.entries.get(raw.payload() as usize)
        });
        entry.unwrap_or_else(|| foreign_handle())
    }

    #[inline]
    #[track_caller]
    pub(crate) fn check_owns(&self, raw: Raw) {
        if raw.context_id() != self.id() && !raw.is_inline() {
            foreign_handle()
        }
    }

    /// Whether anything of this kind has been interned.
    pub(crate) fn has_interned(&self, kind: Kind) -> bool {
        self.0.tables[usize::from(kind)].0.get().is_some()
    }
}

#[cold]
#[track_caller]
fn foreign_handle() -> ! {
    panic!("this type, attribute or location belongs to another context")
}
