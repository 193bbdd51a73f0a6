//! The tools' allocator: mimalloc, but on Linux each large block is a mapping of its own.

#[cfg(target_os = "linux")]
mod mapping;

#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mapping::MappingLarge = mapping::MappingLarge;

#[cfg(not(target_os = "linux"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
