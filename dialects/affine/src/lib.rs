//! MLIR's `affine` dialect: loops, conditions and memory accesses whose indices are affine functions
//! of loop counters and of values that do not change.
//!
//! ```mlir
//! affine.for %i = 0 to %n step 2 {
//!   %x = affine.load %buffer[%i + 1, symbol(%n) - 1] : memref<?x?xf32>
//!   %left = affine.min affine_map<(i)[n] -> (2, n - i)>(%i)[%n]
//! }
//! ```
//!
//! [`apply`], [`min`] and [`max`] do arithmetic on indices with as few ops as they can.

mod applied;
mod arithmetic;
mod canonicalize;
mod fold;
mod ops;
mod ranges;
mod syntax;
mod transforms;
mod validity;

use isogloss::prelude::*;
use isogloss_arith::Arith;

pub use applied::AppliedMap;
pub use arithmetic::*;

pub use ops::*;
pub use transforms::*;
pub use validity::{is_dimension, is_symbol};

/// Loops and memory accesses with affine indices.
#[dialect(name = "affine", depends(Arith))]
pub struct Affine;
