//! MLIR's `memref` dialect: buffers, their elements, and views of them.
//!
//! ```mlir
//! %buffer = memref.alloc(%n) : memref<?x8xf32>
//! %row = memref.subview %buffer[2, 0] [1, 8] [1, 1]
//!     : memref<?x8xf32> to memref<8xf32, strided<[1], offset: 16>>
//! %x = memref.load %row[%i] : memref<8xf32, strided<[1], offset: 16>>
//! memref.dealloc %buffer : memref<?x8xf32>
//! ```

mod canonicalize;
mod casting;
mod constraints;
mod fold;
mod layouts;
mod ops;
mod sizes;

use isogloss::prelude::*;
use isogloss_arith::Arith;

pub use casting::*;
pub use constraints::*;
pub use layouts::{collapsed_type, expanded_type, subview_type, transposed_type};
pub use ops::*;
pub use sizes::*;

/// Buffers, and views of them.
#[dialect(name = "memref", depends(Arith))]
pub struct MemRef;

#[implement]
impl Inlining for MemRef {}
