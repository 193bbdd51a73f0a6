//! MLIR's `cf` dialect: branches between the blocks of a region.
//!
//! ```mlir
//! cf.cond_br %done, ^exit, ^loop(%next : index)
//! ```

mod canonicalize;
mod ops;

use isogloss::prelude::*;

pub use ops::*;

/// Branches between blocks.
#[dialect(name = "cf")]
pub struct Cf;

#[implement]
impl Inlining for Cf {}
