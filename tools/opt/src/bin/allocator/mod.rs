//! The tools' allocator: mimalloc, but for a process's first blocks and, on Linux, large ones.

mod early;
#[cfg(target_os = "linux")]
mod mapping;

use std::alloc::{GlobalAlloc, Layout};

#[cfg(target_os = "linux")]
use mapping::MappingLarge as Later;
#[cfg(not(target_os = "linux"))]
use mimalloc::MiMalloc as Later;

#[global_allocator]
static ALLOCATOR: early::EarlyThen<Later> = early::EarlyThen(Later);

/// Resizes a block by copying it.
///
/// # Safety
/// As for [`GlobalAlloc::realloc`].
#[allow(unsafe_code)]
unsafe fn relocate(
    owner: &impl GlobalAlloc,
    block: *mut u8,
    layout: Layout,
    new_size: usize,
) -> *mut u8 {
    // SAFETY: the caller vouches for the block and the size, and two live blocks never overlap.
    unsafe {
        let moved = owner.alloc(Layout::from_size_align_unchecked(new_size, layout.align()));
        if !moved.is_null() {
            moved.copy_from_nonoverlapping(block, layout.size().min(new_size));
            owner.dealloc(block, layout);
        }
        moved
    }
}
