//! The tables of a file being written.

use std::hash::{BuildHasher, Hash};
use std::hint::black_box;

use hashbrown::HashTable;
use smallvec::SmallVec;

use crate::OpName;
use crate::context::{Raw, kinds};
use crate::util::{HashMap, sort_by_small_key};

/// How many keys are worth prefetching together.
pub(super) const PREFETCH_BATCH: usize = 64;

/// What a table numbers.
pub(super) trait Key: Copy + Eq + Hash {
    /// Whether it is of a sort that comes in great numbers, each met about once.
    fn is_bulk(self) -> bool;
}

impl Key for Raw {
    #[inline]
    fn is_bulk(self) -> bool {
        self.kind() == kinds::FILE_LOC
    }
}

impl Key for (OpName, bool) {
    fn is_bulk(self) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
pub(super) struct Item<K> {
    pub key: K,
    pub dialect: u32,
    /// How often it was met; after [`Table::assign_numbers`], its number.
    tally: u32,
}

/// Op names, attributes or types, in the order that they were first met.
pub(super) struct Table<K> {
    pub items: Vec<Item<K>>,
    /// The places of the keys that are not bulk. Apart from those, it stays in the cache.
    common: HashMap<K, u32>,
    /// The bulk, in a hash table with linear probing, which unlike a library's can be prefetched. Its
    /// length is a power of two. A slot is 0, or an item's place plus one, with bits of its hash above.
    slots: Vec<u32>,
    /// How many of the items are an old file's, and keep their places.
    pub kept: usize,
}

impl<K: Key> Default for Table<K> {
    fn default() -> Self {
        Self { items: Vec::new(), common: HashMap::default(), slots: vec![0; 64], kept: 0 }
    }
}

impl<K: Key> Table<K> {
    /// Makes room for this many more items. Growing touches every item again.
    #[inline(never)]
    pub fn reserve(&mut self, count: usize) {
        self.items.reserve(count);
        let length = ((self.items.len() + count) * 3 / 2 + 1).next_power_of_two();
        if length > self.slots.len() {
            let id_bits = self.id_bits();
            // Written now: a page that the system zeroed would fault when read, and again when written.
            let old = std::mem::replace(&mut self.slots, vec![0; length]);
            black_box(&mut self.slots).fill(0);
            for slot in old.into_iter().filter(|slot| *slot != 0) {
                self.index((slot & id_bits) - 1);
            }
        }
    }

    #[inline(always)]
    fn id_bits(&self) -> u32 {
        (self.slots.len() - 1) as u32
    }

    /// The slot where the search for a key starts, and the high bits that its own slot has.
    #[inline(always)]
    fn home(&self, key: K) -> (u32, u32) {
        let hash = foldhash::fast::FixedState::default().hash_one(key);
        (hash as u32 & self.id_bits(), (hash >> 32) as u32 & !self.id_bits())
    }

    #[inline(always)]
    pub fn find(&self, key: K) -> Option<u32> {
        if !key.is_bulk() {
            return self.common.get(&key).copied();
        }
        let ((mut place, tag), id_bits) = (self.home(key), self.id_bits());
        loop {
            let slot = self.slots[place as usize];
            let id = (slot & id_bits).checked_sub(1)?;
            if slot & !id_bits == tag && self.items[id as usize].key == key {
                return Some(id);
            }
            place = place.wrapping_add(1) & id_bits;
        }
    }

    /// Reads the slots of these keys, and then their items, so that the cache misses overlap.
    #[inline]
    pub fn prefetch(&self, keys: impl Iterator<Item = K>) {
        let homes = SmallVec::<[_; PREFETCH_BATCH]>::from_iter(keys.map(|key| self.home(key)));
        let slot = |place: u32| self.slots[place as usize];
        black_box(homes.iter().fold(0, |all, (place, _)| all | slot(*place)));
        let tally = |(place, tag): &(u32, u32)| {
            // With another key's tag, this is out of range.
            let id = (slot(*place) ^ tag).wrapping_sub(1) as usize;
            self.items.get(id.min(self.items.len().wrapping_sub(1))).map_or(0, |item| item.tally)
        };
        black_box(homes.iter().map(tally).fold(0, |all, tally| all | tally));
    }

    /// Counts a meeting, and returns the item, unless this is the first.
    #[inline(always)]
    pub fn meet(&mut self, key: K) -> Option<u32> {
        self.find(key).inspect(|id| self.tally(*id))
    }

    #[inline]
    pub fn add(&mut self, key: K, dialect: u32) -> u32 {
        let id = self.items.len() as u32;
        if key.is_bulk() && self.items.len() * 3 >= self.slots.len() * 2 {
            self.reserve(1);
        }
        self.items.push(Item { key, dialect, tally: 1 });
        if key.is_bulk() {
            self.index(id)
        } else {
            _ = self.common.insert(key, id)
        }
        id
    }

    #[inline]
    fn index(&mut self, id: u32) {
        let (mut place, tag) = self.home(self.items[id as usize].key);
        while self.slots[place as usize] != 0 {
            place = place.wrapping_add(1) & self.id_bits();
        }
        self.slots[place as usize] = tag | (id + 1);
    }

    /// Adds an item whose meetings are all counted by [`Self::tally`].
    pub fn add_unmet(&mut self, key: K, dialect: u32) -> u32 {
        let id = self.add(key, dialect);
        self.items[id as usize].tally = 0;
        id
    }

    #[inline]
    pub fn tally(&mut self, id: u32) {
        self.items[id as usize].tally += 1;
    }

    /// Appends an old file's item. Unless it `is_findable`, it only holds its place.
    pub fn keep(&mut self, key: K, dialect: usize, is_findable: bool) {
        if is_findable && self.find(key).is_none() {
            self.add(key, dialect as u32);
        } else {
            self.items.push(Item { key, dialect: dialect as u32, tally: 1 });
        }
        self.kept += 1;
    }

    #[inline]
    pub fn number(&self, id: u32) -> usize {
        self.items[id as usize].tally as usize
    }

    /// Gives the shortest numbers to what is met most, and returns the items in that order. Among
    /// numbers of one length, each dialect's items stay together.
    pub fn assign_numbers(&mut self) -> Vec<u32> {
        let items = &mut self.items;
        let (mut order, new) =
            (Vec::with_capacity(items.len()), self.kept as u32..items.len() as u32);
        let tally = |id: &u32| items[*id as usize].tally;
        order.extend(0..self.kept as u32);
        order.extend(new.clone().filter(|id| tally(id) > 1));
        order[self.kept..].sort_by_key(|id| std::cmp::Reverse(tally(id)));
        order.extend(new.filter(|id| tally(id) <= 1));
        let (mut rest, mut chunk_size, mut leading) = (&mut order[self.kept..], 0u64, 0);
        for length in 1..9 {
            chunk_size = (1 << (7 * length)) - chunk_size;
            let (chunk, later) = rest.split_at_mut(chunk_size.min(rest.len() as u64) as usize);
            sort_by_small_key(chunk, |id| match items[id as usize].dialect {
                dialect if dialect == leading => 0,
                dialect => dialect as usize + 1,
            });
            leading = chunk.last().map_or(0, |id| items[*id as usize].dialect);
            rest = later;
        }
        (0..).zip(&order).for_each(|(number, id)| items[*id as usize].tally = number);
        order
    }

    /// Frees the bulk, if that is most of the items. Only other keys may then be looked for.
    pub fn drop_bulk(&mut self) {
        if self.items.len() < 2 * self.common.len() {
            return;
        }
        let mut items = Vec::with_capacity(self.common.len());
        for id in self.common.values_mut() {
            items.push(self.items[std::mem::replace(id, items.len() as u32) as usize]);
        }
        (self.items, self.slots) = (items, vec![0; 64]);
    }

    /// The runs of one dialect in `order`.
    pub fn groups<'o>(&self, order: &'o [u32]) -> Vec<(u32, &'o [u32])> {
        let dialect = |id: &u32| self.items[*id as usize].dialect;
        order.chunk_by(|a, b| dialect(a) == dialect(b)).map(|run| (dialect(&run[0]), run)).collect()
    }
}

/// Strings, dialect names or encoded properties, numbered at first use.
#[derive(Default)]
pub(super) struct ByteTable {
    data: Vec<u8>,
    ends: Vec<usize>,
    index: HashTable<u32>,
    hasher: foldhash::fast::FixedState,
}

fn item<'a>(data: &'a [u8], ends: &[usize], number: usize) -> &'a [u8] {
    &data[number.checked_sub(1).map_or(0, |previous| ends[previous])..ends[number]]
}

impl ByteTable {
    #[inline]
    pub fn number(&mut self, bytes: &[u8]) -> usize {
        let known = self.index.find(self.hasher.hash_one(bytes), |number| {
            item(&self.data, &self.ends, *number as usize) == bytes
        });
        known.map(|number| *number as usize).unwrap_or_else(|| self.push(bytes))
    }

    /// Appends even what is there already, as an old file's table may repeat itself.
    pub fn push(&mut self, bytes: &[u8]) -> usize {
        self.data.extend_from_slice(bytes);
        self.ends.push(self.data.len());
        let rehash =
            |number: &u32| self.hasher.hash_one(item(&self.data, &self.ends, *number as usize));
        self.index.insert_unique(self.hasher.hash_one(bytes), self.ends.len() as u32 - 1, rehash);
        self.ends.len() - 1
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[u8]> + ExactSizeIterator {
        (0..self.ends.len()).map(|number| item(&self.data, &self.ends, number))
    }
}
