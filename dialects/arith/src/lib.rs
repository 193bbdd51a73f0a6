//! MLIR's `arith` dialect: integer and float arithmetic, on scalars and elementwise on vectors and
//! tensors.
//!
//! Integers are signless: each op says whether it reads them as signed.
//!
//! ```mlir
//! %one = arith.constant 1 : i32
//! %sum = arith.addi %x, %one overflow<nsw> : i32
//! %less = arith.cmpi slt, %x, %sum : i32
//! ```

mod attrs;
mod canonicalize;
mod casts;
mod combining;
mod fold;
mod indices;
mod ops;
mod predicates;

use isogloss::prelude::*;

pub use attrs::*;
pub use indices::*;
pub use ops::*;
pub use predicates::negated;

/// Integer and float arithmetic.
#[dialect(name = "arith")]
pub struct Arith;

#[implement]
impl Inlining for Arith {}
