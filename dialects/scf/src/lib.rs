//! MLIR's `scf` dialect: loops and conditionals, whose bodies are regions.
//!
//! ```mlir
//! %sum = scf.for %i = %lo to %hi step %one iter_args(%s = %zero) -> (index) {
//!   %next = arith.addi %s, %i : index
//!   scf.yield %next : index
//! }
//! ```

mod canonicalize;
mod ops;
mod transforms;

use isogloss::prelude::*;

pub use ops::*;
pub use transforms::*;

/// Structured control flow.
#[dialect(name = "scf")]
pub struct Scf;

#[implement]
impl Inlining for Scf {}
