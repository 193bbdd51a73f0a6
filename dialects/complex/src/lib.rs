//! MLIR's `complex` dialect: arithmetic on complex numbers.
//!
//! ```mlir
//! %z = complex.create %re, %im : complex<f32>
//! %square = complex.mul %z, %z : complex<f32>
//! ```

mod attrs;
mod canonicalize;
mod fold;
mod ops;

use isogloss::prelude::*;

pub use attrs::*;
pub use ops::*;

/// Complex arithmetic.
#[dialect(name = "complex", depends(isogloss_arith::Arith))]
pub struct Complex;

#[implement]
impl Inlining for Complex {}
