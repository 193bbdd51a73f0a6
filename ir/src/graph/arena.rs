//! Flat storage whose slots are reused a page at a time.
//!
//! Allocation always bumps through a page, so things made together stay together however much
//! was erased before. A page gets a new stamp whenever it is reused, and no two pages in the
//! process share one: that is how a stale or foreign handle is caught.

use std::ops::{Index, IndexMut, Range};
use std::sync::atomic::{AtomicU32, Ordering};

/// The index that links to nothing.
pub(crate) const NONE: u32 = u32::MAX;

pub(super) const PAGE_SIZE: u32 = 64;
/// The top bit of an index is free for tags.
const MAX_SLOTS: usize = 1 << 31;

/// What an arena holds. The default value marks a vacant slot.
pub(crate) struct Arena<T> {
    slots: Vec<T>,
    pages: Vec<Page>,
    free_pages: Vec<u32>,
    /// What is left of the page being filled. That page counts one extra live slot.
    room: Range<u32>,
    /// Set by every write, so that no edit can go unnoticed; see `Ir::revision`.
    pub(super) is_edited: bool,
}

#[derive(Clone, Copy)]
struct Page {
    /// Zero while the page is free.
    stamp: u32,
    live: u32,
}

fn check_slot_count(count: usize) {
    assert!(count < MAX_SLOTS, "an `Ir` holds fewer than 2^31 ops, values and uses");
}

fn new_stamp() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed).max(1)
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self {
            slots: Vec::new(),
            pages: Vec::new(),
            free_pages: Vec::new(),
            room: 0..0,
            is_edited: false,
        }
    }
}

impl<T: Default> Arena<T> {
    /// Takes `count` adjacent vacant slots, and returns the first.
    #[inline(always)]
    pub fn allocate(&mut self, count: usize) -> u32 {
        if count == 0 {
            return 0;
        }
        if count > self.room.len() {
            return self.allocate_in_new_pages(count);
        }
        let first = self.room.start;
        self.room.start += count as u32;
        self.pages[(first / PAGE_SIZE) as usize].live += count as u32;
        first
    }

    #[inline]
    pub fn insert(&mut self, item: T) -> u32 {
        let index = self.allocate(1);
        self[index] = item;
        index
    }

    #[cold]
    fn allocate_in_new_pages(&mut self, count: usize) -> u32 {
        if self.room.end != 0 {
            self.release(self.room.end - 1);
        }
        let needed = count.div_ceil(PAGE_SIZE as usize);
        let first_page = self.reuse_pages(needed).unwrap_or_else(|| {
            let first_page = self.pages.len();
            let slot_count = (first_page + needed) * PAGE_SIZE as usize;
            check_slot_count(slot_count);
            self.pages.resize(first_page + needed, Page { stamp: 0, live: 0 });
            self.slots.resize_with(slot_count, T::default);
            first_page
        });
        let pages = &mut self.pages[first_page..first_page + needed];
        pages.fill(Page { stamp: new_stamp(), live: PAGE_SIZE });
        pages[needed - 1].live = (count as u32 - 1) % PAGE_SIZE + 2;
        let first = first_page as u32 * PAGE_SIZE;
        self.room = first + count as u32..first + needed as u32 * PAGE_SIZE;
        first
    }

    fn reuse_pages(&mut self, needed: usize) -> Option<usize> {
        if needed == 1 {
            return self.free_pages.pop().map(|page| page as usize);
        }
        self.free_pages.sort_unstable();
        let run = self
            .free_pages
            .windows(needed)
            .position(|run| (run[needed - 1] - run[0]) as usize == needed - 1)?;
        self.free_pages.drain(run..run + needed).next().map(|page| page as usize)
    }

    /// Puts the pages of `other` after its own, calling `relocate` for each slot, vacant or not.
    #[inline]
    pub fn append(&mut self, mut other: Self, relocate: impl Fn(&mut T)) {
        check_slot_count(self.slots.len() + other.slots.len());
        if other.room.end != 0 {
            other.release(other.room.end - 1);
        }
        let first_page = self.pages.len() as u32;
        self.free_pages.extend(other.free_pages.iter().map(|page| first_page + page));
        self.pages.append(&mut other.pages);
        other.slots.iter_mut().for_each(relocate);
        self.slots.append(&mut other.slots);
        self.is_edited = true;
    }

    /// Vacates a slot, and returns what it held.
    #[inline]
    pub fn remove(&mut self, index: u32) -> T {
        self.release(index);
        std::mem::take(&mut self[index])
    }

    #[inline]
    fn release(&mut self, index: u32) {
        let page = &mut self.pages[(index / PAGE_SIZE) as usize];
        page.live -= 1;
        if page.live == 0 {
            page.stamp = 0;
            self.free_pages.push(index / PAGE_SIZE);
        }
    }
}

impl<T> Arena<T> {
    #[inline]
    pub fn stamp(&self, index: u32) -> u32 {
        self.pages[(index / PAGE_SIZE) as usize].stamp
    }

    /// The slot, if its page still has this stamp. It may be vacant.
    #[inline]
    pub fn stamped(&self, index: u32, stamp: u32) -> Option<&T> {
        let page = self.pages.get((index / PAGE_SIZE) as usize)?;
        if page.stamp == stamp { self.slots.get(index as usize) } else { None }
    }

    #[inline]
    pub fn run(&self, first: u32, count: u32) -> &[T] {
        &self.slots[first as usize..][..count as usize]
    }

    #[inline]
    pub fn run_mut(&mut self, first: u32, count: u32) -> &mut [T] {
        self.is_edited = true;
        &mut self.slots[first as usize..][..count as usize]
    }

    /// The number of slots in use.
    pub fn live_count(&self) -> u32 {
        self.pages.iter().map(|page| page.live).sum::<u32>() - u32::from(self.room.end != 0)
    }

    /// Greater than every index in use.
    pub fn bound(&self) -> usize {
        self.slots.len()
    }

    /// Sets memory aside, which costs nothing until it is written, so that growth need not copy.
    pub fn reserve(&mut self, additional: usize) {
        // Only a hint: under a memory cap, growing step by step may still succeed.
        let _ = self.slots.try_reserve(additional);
    }
}

impl<T> Index<u32> for Arena<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u32) -> &T {
        &self.slots[index as usize]
    }
}

impl<T> IndexMut<u32> for Arena<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut T {
        self.is_edited = true;
        &mut self.slots[index as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn churn_reuses_pages_under_new_stamps() {
        let mut arena = Arena::<u64>::default();
        let first = arena.insert(7);
        let stamp = arena.stamp(first);
        arena.remove(first);
        for round in 0..1000 {
            let count = [1, 3, 64, 65, 200][round % 5];
            let start = arena.allocate(count);
            (start..start + count as u32).for_each(|index| _ = arena.remove(index));
        }
        assert!(arena.bound() <= 16 * PAGE_SIZE as usize);
        assert!(arena.stamped(first, stamp).is_none());
    }
}
