//! A process's first blocks lie side by side in static memory, and are seldom reused. A small run needs
//! no others, and so touches far fewer pages than under an allocator that has some for each size.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

const SIZE: usize = 512 << 10;

static mut MEMORY: [u8; SIZE] = [0; SIZE];
/// Where the last block ends. It stays at `SIZE` once a block has not fitted.
static END: AtomicUsize = AtomicUsize::new(0);

/// Gives the rest of the blocks to `A`.
pub struct EarlyThen<A>(pub A);

fn start() -> *mut u8 {
    (&raw mut MEMORY).cast()
}

#[inline]
fn offset_of(block: *mut u8) -> Option<usize> {
    Some(block.addr().wrapping_sub(start().addr())).filter(|offset| *offset < SIZE)
}

#[inline]
fn take(layout: Layout) -> Option<*mut u8> {
    let offset_after =
        |end: usize| (start().addr() + end).next_multiple_of(layout.align()) - start().addr();
    let new_end = |end| offset_after(end).saturating_add(layout.size()).min(SIZE);
    let end = END.fetch_update(Acquire, Relaxed, |end| (end < SIZE).then(|| new_end(end))).ok()?;
    (new_end(end) < SIZE).then(|| start().wrapping_add(offset_after(end)))
}

// SAFETY: each block is a range that one update of `END` passed over, and a range is given again only
// after its block was freed: that release and the next acquire order the two owners. A block that
// shrinks keeps its range. A block's address alone says who owns it.
unsafe impl<A: GlobalAlloc> GlobalAlloc for EarlyThen<A> {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        take(layout).unwrap_or_else(|| unsafe { self.0.alloc(layout) })
    }

    #[inline(never)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        let early = take(layout).inspect(|block| unsafe { block.write_bytes(0, layout.size()) });
        early.unwrap_or_else(|| unsafe { self.0.alloc_zeroed(layout) })
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match offset_of(block) {
            // Only the last block can be given back.
            Some(offset) => {
                _ = END.compare_exchange(offset + layout.size(), offset, Release, Relaxed)
            }
            None => unsafe { self.0.dealloc(block, layout) },
        }
    }

    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        let Some(offset) = offset_of(block) else {
            return unsafe { self.0.realloc(block, layout, new_size) };
        };
        let grows_in_place = || {
            let (end, new_end) = (offset + layout.size(), offset + new_size);
            new_end < SIZE && END.compare_exchange(end, new_end, Acquire, Relaxed).is_ok()
        };
        if new_size <= layout.size() || grows_in_place() {
            return block;
        }
        unsafe { super::relocate(self, block, layout, new_size) }
    }
}
