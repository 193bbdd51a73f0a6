//! A mapping grows without a copy, starts as zeros, and goes back to the system when it is freed.
//! Huge pages are not asked for: a virtual machine gives free ones back to its host, and then takes
//! longer to get them again than they save.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout};
use std::ffi::c_void;
use std::ptr::null_mut;

use mimalloc::MiMalloc;

const LARGE: usize = 2 << 20;
const LEAST_PAGE: usize = 4096;

pub struct MappingLarge;

/// The length of the mapping for such a block, if it gets one.
#[inline]
fn mapped_length(size: usize, alignment: usize) -> Option<usize> {
    (size >= LARGE && alignment <= LEAST_PAGE).then(|| size.next_multiple_of(LARGE))
}

fn or_null(mapping: *mut c_void) -> *mut u8 {
    if mapping == libc::MAP_FAILED { null_mut() } else { mapping.cast() }
}

#[cold]
fn map(length: usize) -> *mut u8 {
    let (access, kind) =
        (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
    // SAFETY: the system chooses the address, so no memory in use is touched.
    or_null(unsafe { libc::mmap(null_mut(), length, access, kind, -1, 0) })
}

// SAFETY: a block's layout alone decides who owns it and how long its mapping is, and callers give
// the same layout back. A mapping is aligned to a page, and none of this unwinds.
unsafe impl GlobalAlloc for MappingLarge {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        mapped_length(layout.size(), layout.align())
            .map_or_else(|| unsafe { MiMalloc.alloc(layout) }, map)
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        mapped_length(layout.size(), layout.align())
            .map_or_else(|| unsafe { MiMalloc.alloc_zeroed(layout) }, map)
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match mapped_length(layout.size(), layout.align()) {
            Some(length) => _ = unsafe { libc::munmap(block.cast(), length) },
            None => unsafe { MiMalloc.dealloc(block, layout) },
        }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        match [layout.size(), new_size].map(|size| mapped_length(size, layout.align())) {
            [None, None] => unsafe { MiMalloc.realloc(block, layout, new_size) },
            [Some(old), Some(new)] => {
                or_null(unsafe { libc::mremap(block.cast(), old, new, libc::MREMAP_MAYMOVE) })
            }
            _ => unsafe { super::relocate(self, block, layout, new_size) },
        }
    }
}
