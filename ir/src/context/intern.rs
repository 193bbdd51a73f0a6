//! Append-only tables that give equal parameters one handle, or one result.

use std::any::Any;
use std::cell::Cell;
use std::hash::{BuildHasher, Hash};
use std::sync::{OnceLock, PoisonError, RwLock};

use hashbrown::HashTable;

use super::{Context, Kind, Raw};
use crate::util::spread;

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

const HINT_COUNT: usize = 2048;

thread_local! {
    /// Entries that this thread found lately, in any table. They spare it a lock that all threads share.
    static HINTS: [Cell<Indexed>; HINT_COUNT] = const { [const { Cell::new(Indexed { hash: 0, entry: 0 }) }; _] };
}

impl<S> Table<S> {
    fn new() -> Self {
        Self { entries: boxcar::Vec::new(), index: RwLock::default() }
    }

    #[inline]
    fn find(&self, hash: u32, matches: impl Fn(&S) -> bool) -> Option<u32> {
        let is_wanted = |found: &Indexed| {
            found.hash == hash && self.entries.get(found.entry as usize).is_some_and(&matches)
        };
        let place = hash as usize % HINT_COUNT;
        let hint = HINTS.with(|hints| hints[place].get());
        if is_wanted(&hint) {
            return Some(hint.entry);
        }
        let found = *self
            .index
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .find(spread(hash), is_wanted)?;
        HINTS.with(|hints| hints[place].set(found));
        Some(found.entry)
    }

    /// Another thread may have added it meanwhile.
    fn add(&self, hash: u32, matches: impl Fn(&S) -> bool, make: impl FnOnce() -> S) -> u32 {
        let is_wanted =
            |found: &Indexed| found.hash == hash && matches(&self.entries[found.entry as usize]);
        let mut index = self.index.write().unwrap_or_else(PoisonError::into_inner);
        let place = index.entry(spread(hash), is_wanted, |other| spread(other.hash));
        let new = || {
            let entry = u32::try_from(self.entries.push(make()))
                .expect("fewer than 2^32 entries of a kind");
            Indexed { hash, entry }
        };
        place.or_insert_with(new).get().entry
    }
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
        let hash = self.0.hasher.hash_one((kind, key)) as u32;
        let table = self.0.tables[usize::from(kind)].0.get_or_init(|| {
            self.load_dialect_of(kind);
            Box::new(Table::<S>::new())
        });
        let table: &Table<S> = table.downcast_ref().expect("a kind has one storage type");
        let entry = table.find(hash, &matches).unwrap_or_else(|| table.add(hash, &matches, make));
        Raw::interned(self, kind, entry)
    }

    /// What `compute` gives for `key`, worked out once and kept as long as the context. It is for costly
    /// results that follow from types and attributes alone. Give each use a key type of its own.
    ///
    /// ```
    /// # use isogloss::prelude::*;
    /// #[derive(PartialEq, Eq, Hash)]
    /// struct Spelling(Type);
    ///
    /// let cx = Context::new();
    /// assert_eq!(cx.memoized(Spelling(Type::F32), |key| key.0.to_string()), "f32");
    /// assert_eq!(cx.memoized(Spelling(Type::F32), |_| String::new()), "f32");
    /// ```
    pub fn memoized<K, V>(&self, key: K, compute: impl FnOnce(&K) -> V) -> &V
    where
        K: Hash + Eq + Send + Sync + 'static,
        V: Send + Sync + 'static,
    {
        let table: &Table<(K, V)> = loop {
            match self.0.memos.iter().find_map(|(_, table)| table.downcast_ref()) {
                Some(table) => break table,
                None => self.0.memos.push(Box::new(Table::<(K, V)>::new())),
            };
        };
        let hash = self.0.hasher.hash_one(&key) as u32;
        let entry = table.find(hash, |known| known.0 == key).unwrap_or_else(|| {
            // No lock is held, so `compute` can intern and memoize. Threads may then add one key twice.
            let value = compute(&key);
            table.add(hash, |_| false, || (key, value))
        });
        &table.entries[entry as usize].1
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
