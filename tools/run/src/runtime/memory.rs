//! The buffers of a program.
//!
//! A [`View`] is sound if, whenever its id is that of a live allocation, all its elements lie inside
//! that allocation. Each op that makes a view keeps it so, by spoiling the id if need be. So a load
//! or store has only to check its subscripts and the id.

use std::alloc;
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use isogloss::Location;
use isogloss::prelude::*;

use crate::layout::{Layout, Numbers, copy_elements, element_count};

/// How much the live `memref.alloca` buffers may take in all.
const STACK_BYTES: usize = 1 << 30;
/// Enough for any number.
const MIN_ALIGNMENT: usize = 16;
/// An id is its slot, plus this for each time that the slot has been used.
const GENERATION: i64 = 1 << 32;
/// A stamp that is no id.
const NOBODY: i64 = -1;

/// The stamps of a view that has no allocation. Its other words are zero.
pub static NO_STAMPS: [i64; 2] = [NOBODY; 2];

/// The id that a view gets if it is invalid for this [reason](Memory::add_flaw).
pub fn spoiled_id(flaw: usize) -> i64 {
    i64::MIN + flaw as i64
}

/// A memref at run time. Its words are the first three fields and the offset, and then the sizes and
/// strides or, if its type has no rank, one word that [stands for](Memory::intern_dims) those.
#[derive(Clone, Debug)]
pub struct View {
    /// The address of two words: the id that may read the allocation, and the one that may write it.
    pub stamps: i64,
    pub id: i64,
    /// The address from which the layout counts.
    pub start: i64,
    pub layout: Layout,
    pub element_size: usize,
}

impl View {
    pub fn with_layout(&self, layout: Layout) -> Self {
        Self { layout, ..*self }
    }
}

/// Who ends the life of an allocation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    Heap,
    Stack,
    /// It is an argument from Rust, and lives as a stack buffer does.
    Caller,
    Global,
}

/// Counts of the buffers that a program has had on the heap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Allocations {
    /// How many were allocated.
    pub made: u64,
    /// How many were freed. To free one twice is an error, so none counts twice.
    pub freed: u64,
}

/// A place for an allocation. It is reused, but never goes away, so old views can read its stamps.
struct Slot {
    stamps: Arc<[AtomicI64; 2]>,
    id: i64,
    bytes: Vec<u8>,
    /// The part of `bytes` that is not padding.
    used: std::ops::Range<usize>,
    owner: Owner,
    location: Location,
}

impl Slot {
    fn allows(&self, id: i64, writes: bool) -> bool {
        self.stamps[usize::from(writes)].load(Relaxed) == id
    }

    fn place_of(&self, view: &View) -> usize {
        view.start as usize - self.bytes.as_ptr().addr()
    }

    fn cost(&self) -> usize {
        self.bytes.len() + size_of::<Self>()
    }
}

#[derive(Default)]
pub struct Memory {
    slots: Vec<Slot>,
    vacant: Vec<usize>,
    stack: Vec<usize>,
    stack_bytes: usize,
    counts: Allocations,
    flaws: Vec<(Location, &'static str)>,
    dims: Vec<Numbers>,
    dims_words: HashMap<Numbers, i64>,
}

/// Unlike `vec!`, this can fail, and unlike `try_reserve`, it touches no page.
fn zeroed(length: usize) -> Option<Vec<u8>> {
    let layout = alloc::Layout::array::<u8>(length.max(1)).ok()?;
    // SAFETY: the layout is not empty.
    let start = unsafe { alloc::alloc_zeroed(layout) };
    // SAFETY: the global allocator gave these bytes, with this layout, and they are initialized.
    (!start.is_null()).then(|| unsafe { Vec::from_raw_parts(start, length, layout.size()) })
}

fn too_large(sizes: &[i64]) -> Diagnostic {
    Diagnostic::error(format!("there is not enough memory for a buffer of shape {sizes:?}"))
}

impl Memory {
    /// Makes a buffer of zeros.
    pub fn allocate(
        &mut self,
        layout: Layout,
        element_size: usize,
        alignment: usize,
        owner: Owner,
        location: Location,
    ) -> Result<View> {
        if let Some(size) = layout.sizes.iter().find(|size| **size < 0) {
            bail!("a buffer cannot have the negative size {size}");
        }
        let extent = layout.extent().ok_or_else(|| too_large(&layout.sizes))?;
        ensure!(extent.start >= 0, "the layout puts elements before the start of the buffer");
        // The base of a buffer has one element even if the buffer has none.
        let alignment = alignment.max(MIN_ALIGNMENT);
        let padding = alignment + element_size.max(MIN_ALIGNMENT);
        let length = (extent.end as usize).saturating_mul(element_size);
        ensure!(
            owner != Owner::Stack || length < STACK_BYTES.saturating_sub(self.stack_bytes),
            "there is not enough room on the stack for a buffer of shape {:?}",
            layout.sizes
        );
        let mut bytes =
            zeroed(length.saturating_add(padding)).ok_or_else(|| too_large(&layout.sizes))?;
        let address = bytes.as_mut_ptr().expose_provenance();
        let skipped = address.next_multiple_of(alignment) - address;

        let index = self.vacant.pop().unwrap_or(self.slots.len());
        let (stamps, last_id) = match self.slots.get(index) {
            Some(old) => (old.stamps.clone(), old.id),
            None => (Arc::default(), index as i64),
        };
        let id = last_id + GENERATION;
        stamps.iter().for_each(|stamp| stamp.store(id, Relaxed));
        let stamps_address = Arc::as_ptr(&stamps).expose_provenance() as i64;
        let slot = Slot { stamps, id, bytes, used: skipped..skipped + length, owner, location };
        match owner {
            Owner::Heap => self.counts.made += 1,
            Owner::Stack => self.stack_bytes += slot.cost(),
            Owner::Caller | Owner::Global => {}
        }
        if matches!(owner, Owner::Stack | Owner::Caller) {
            self.stack.push(index);
        }
        match self.slots.get_mut(index) {
            Some(old) => *old = slot,
            None => self.slots.push(slot),
        }
        Ok(View {
            stamps: stamps_address,
            id,
            start: (address + skipped) as i64,
            layout,
            element_size,
        })
    }

    fn slot(&self, id: i64, writes: bool) -> Option<usize> {
        let index = (id > 0).then_some((id % GENERATION) as usize)?;
        self.slots[index].allows(id, writes).then_some(index)
    }

    /// The slot of a view, if it may be used so.
    pub fn access(&self, view: &View, writes: bool) -> Result<usize> {
        self.slot(view.id, writes).ok_or_else(|| self.refusal(view.id))
    }

    /// Why a view with this id may not be used.
    pub fn refusal(&self, id: i64) -> Diagnostic {
        if id < 0 {
            let (location, flaw) = self.flaws[(id - spoiled_id(0)) as usize];
            return Diagnostic::error(format!("the buffer is invalid: {flaw}"))
                .note_at(location, "it is made here");
        }
        Diagnostic::error(match self.slot(id, false) {
            Some(_) => "the buffer is a constant, so it cannot be written",
            None if id == 0 => "the buffer is poison, or was never set",
            None => "the buffer has been freed, or its scope has ended",
        })
    }

    /// Records a way in which the op at `location` may make an invalid view, and gives it a number.
    pub fn add_flaw(&mut self, location: Location, flaw: &'static str) -> usize {
        self.flaws.push((location, flaw));
        self.flaws.len() - 1
    }

    /// Whether a view may keep its id: it is inside its allocation, or has none.
    pub fn is_sound(&self, view: &View) -> bool {
        let Some(slot) = self.slot(view.id, false).map(|index| &self.slots[index]) else {
            return true;
        };
        let place =
            |position| slot.place_of(view) as i128 + position as i128 * view.element_size as i128;
        view.layout.extent().is_some_and(|extent| {
            place(extent.start) >= slot.used.start as i128
                && place(extent.end) <= slot.used.end as i128
        })
    }

    pub fn make_constant(&mut self, view: &View) -> Result<()> {
        self.slots[self.access(view, true)?].stamps[1].store(NOBODY, Relaxed);
        Ok(())
    }

    fn vacate(&mut self, index: usize) {
        let slot = &mut self.slots[index];
        match slot.owner {
            Owner::Heap => self.counts.freed += 1,
            Owner::Stack => self.stack_bytes -= slot.cost(),
            Owner::Caller | Owner::Global => {}
        }
        slot.stamps.iter().for_each(|stamp| stamp.store(NOBODY, Relaxed));
        slot.bytes = Vec::new();
        if slot.id.checked_add(GENERATION).is_some() {
            self.vacant.push(index);
        }
    }

    pub fn free(&mut self, view: &View) -> Result<()> {
        ensure!(
            view.id <= 0 || self.slot(view.id, false).is_some(),
            "the buffer has been freed already"
        );
        let index = self.access(view, false)?;
        let Slot { owner, location, .. } = self.slots[index];
        let place = match owner {
            Owner::Heap => {
                self.vacate(index);
                return Ok(());
            }
            Owner::Stack => "is on the stack",
            Owner::Caller => "belongs to the caller",
            Owner::Global => "is a global",
        };
        Err(Diagnostic::error(format!("the buffer {place}, so it cannot be freed"))
            .note_at(location, "it is made here"))
    }

    pub fn free_if_on_heap(&mut self, view: &View) {
        if let Some(index) = self.slot(view.id, false)
            && self.slots[index].owner == Owner::Heap
        {
            self.vacate(index);
        }
    }

    pub fn stack_mark(&self) -> usize {
        self.stack.len()
    }

    /// Ends the stack buffers that were made since `mark`.
    pub fn release_stack(&mut self, mark: usize) {
        while self.stack.len() > mark
            && let Some(index) = self.stack.pop()
        {
            self.vacate(index);
        }
    }

    pub fn allocations(&self) -> Allocations {
        self.counts
    }

    pub fn check_leaks(&self) -> Result<()> {
        let is_leak = |slot: &&Slot| slot.owner == Owner::Heap && slot.allows(slot.id, false);
        let Some(leak) = self.slots.iter().find(is_leak) else { return Ok(()) };
        let Allocations { made, freed } = self.counts;
        let error = Diagnostic::error("a buffer that is allocated here is never freed");
        Err(error.at(leak.location).note(format!("buffers allocated: {made}, freed: {freed}")))
    }

    /// The elements, in row-major order.
    pub fn read(&self, view: &View) -> Result<Vec<u8>> {
        let (slot, sizes) = (&self.slots[self.access(view, false)?], &view.layout.sizes);
        let length =
            element_count(sizes).and_then(|count| view.element_size.checked_mul(count as usize));
        let mut bytes = length.and_then(zeroed).ok_or_else(|| too_large(sizes))?;
        let source = (&slot.bytes[..], slot.place_of(view), &view.layout);
        copy_elements((&mut bytes, 0, &Layout::row_major(0, sizes, 1)), source, view.element_size);
        Ok(bytes)
    }

    /// Sets the elements to `bytes`, which has them all in row-major order.
    pub fn write(&mut self, view: &View, bytes: &[u8]) -> Result<()> {
        let index = self.access(view, true)?;
        let (slot, from) = (&mut self.slots[index], Layout::row_major(0, &view.layout.sizes, 1));
        let place = slot.place_of(view);
        copy_elements((&mut slot.bytes, place, &view.layout), (bytes, 0, &from), view.element_size);
        Ok(())
    }

    /// Repeats one element all through a new allocation.
    pub fn fill(&mut self, view: &View, element: &[u8]) -> Result<()> {
        let index = self.access(view, true)?;
        let slot = &mut self.slots[index];
        let bytes = &mut slot.bytes[slot.used.clone()];
        if !bytes.is_empty() && element.iter().any(|byte| *byte != 0) {
            bytes[..element.len()].copy_from_slice(element);
            let mut done = element.len();
            while done < bytes.len() {
                let more = done.min(bytes.len() - done);
                bytes.copy_within(..more, done);
                done += more;
            }
        }
        Ok(())
    }

    /// The two may overlap.
    pub fn copy(&mut self, source: &View, target: &View) -> Result<()> {
        let slots = [self.access(source, false)?, self.access(target, true)?];
        let (from, to) = (&source.layout, &target.layout);
        ensure!(
            from.sizes == to.sizes,
            "a buffer of shape {:?} cannot be copied to one of shape {:?}",
            from.sizes,
            to.sizes
        );
        let Ok([read, written]) = self.slots.get_disjoint_mut(slots) else {
            return self.write(target, &self.read(source)?);
        };
        let (read_at, written_at) = (read.place_of(source), written.place_of(target));
        let size = source.element_size;
        copy_elements((&mut written.bytes, written_at, to), (&read.bytes, read_at, from), size);
        Ok(())
    }

    /// The word that stands for these sizes and strides in an unranked view. It is never zero.
    pub fn intern_dims(&mut self, dims: Numbers) -> i64 {
        *self.dims_words.entry(dims).or_insert_with_key(|dims| {
            self.dims.push(dims.clone());
            self.dims.len() as i64
        })
    }

    pub fn unranked_dims(&self, word: i64) -> &[i64] {
        if word == 0 { &[] } else { &self.dims[word as usize - 1] }
    }
}
