//! The tables of a file being written.

use std::hash::BuildHasher;

use hashbrown::HashTable;

use crate::OpName;
use crate::context::Raw;

const RECENT: usize = 512;

/// A key that is one word.
pub(super) trait Key: Copy + Eq {
    fn word(self) -> u64;

    #[inline]
    fn hash(self) -> u64 {
        mix(self.word())
    }
}

#[inline]
fn mix(word: u64) -> u64 {
    foldhash::fast::FixedState::default().hash_one(word)
}

impl Key for Raw {
    #[inline]
    fn word(self) -> u64 {
        self.bits()
    }

    /// The low bits choose the bucket. Ops come roughly in the order of their lines, so keeping
    /// near lines in near buckets saves a cache miss for each location.
    #[inline]
    fn hash(self) -> u64 {
        const BUCKETS_PER_LINE: u32 = 61;
        const LINES_PER_RUN: u32 = 64;
        let Some((file, line, column)) = self.unpack_file_loc() else { return mix(self.bits()) };
        let run = mix(u64::from(file.payload()) << 32 | u64::from(line / LINES_PER_RUN)) as u32;
        mix(self.bits()) << 32
            | u64::from(run.wrapping_add(line % LINES_PER_RUN * BUCKETS_PER_LINE + column))
    }
}

impl Key for (OpName, bool) {
    fn word(self) -> u64 {
        self.0.attr().raw().bits()
    }
}

pub(super) struct Item<K> {
    pub key: K,
    pub dialect: u32,
    /// How often it was met; after [`Table::assign_numbers`], its number.
    tally: u32,
}

/// Op names, attributes or types, in the order that they were first met.
pub(super) struct Table<K> {
    pub items: Vec<Item<K>>,
    index: HashTable<u32>,
    /// Items that were found lately, by a cheap hash. A few make up most of all lookups.
    recent: Box<[Option<(K, u32)>; RECENT]>,
    /// How many of the items are an old file's, and keep their places.
    pub kept: usize,
}

impl<K: Key> Default for Table<K> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            index: HashTable::new(),
            recent: Box::new([None; RECENT]),
            kept: 0,
        }
    }
}

impl<K: Key> Table<K> {
    /// Growing would touch every item again.
    pub fn reserve(&mut self, count: usize) {
        self.items.reserve(count);
        self.index.reserve(count, |id| self.items[*id as usize].key.hash());
    }

    #[inline]
    pub fn find(&self, key: K) -> Option<u32> {
        self.index.find(key.hash(), |id| self.items[*id as usize].key == key).copied()
    }

    /// As [`Self::find`], and quicker for what is asked for often.
    #[inline(always)]
    pub fn recall(&mut self, key: K) -> Option<u32> {
        let place = (key.word().wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - RECENT.ilog2()))
            as usize;
        match self.recent[place] {
            Some((known, id)) if known == key => Some(id),
            _ => self.find(key).inspect(|id| self.recent[place] = Some((key, *id))),
        }
    }

    /// Counts a meeting, and returns the item, unless this is the first.
    #[inline(always)]
    pub fn meet(&mut self, key: K) -> Option<u32> {
        self.recall(key).inspect(|id| self.tally(*id))
    }

    #[inline]
    pub fn add(&mut self, key: K, dialect: u32) -> u32 {
        let id = self.items.len() as u32;
        self.items.push(Item { key, dialect, tally: 1 });
        self.index.insert_unique(key.hash(), id, |id| self.items[*id as usize].key.hash());
        id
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
        let (mut order, once): (Vec<u32>, Vec<u32>) =
            (self.kept as u32..items.len() as u32).partition(|id| items[*id as usize].tally > 1);
        order.sort_by_key(|id| std::cmp::Reverse(items[*id as usize].tally));
        order.extend(once);
        let (mut rest, mut chunk_size, mut leading) = (&mut order[..], 0u64, 0);
        for length in 1..9 {
            chunk_size = (1 << (7 * length)) - chunk_size;
            let (chunk, later) = rest.split_at_mut(chunk_size.min(rest.len() as u64) as usize);
            chunk.sort_by_key(|id| {
                Some(items[*id as usize].dialect).filter(|dialect| *dialect != leading)
            });
            leading = chunk.last().map_or(0, |id| items[*id as usize].dialect);
            rest = later;
        }
        order.splice(0..0, 0..self.kept as u32);
        (0..).zip(&order).for_each(|(number, id)| items[*id as usize].tally = number);
        order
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
