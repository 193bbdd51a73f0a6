//! MLIR's `ub` dialect: undefined behavior, at once or put off.
//!
//! ```mlir
//! %unset = ub.poison : f32
//! ub.unreachable
//! ```

mod attrs;
mod ops;

use isogloss::prelude::*;

pub use attrs::*;
pub use ops::*;

/// Undefined behavior.
#[dialect(name = "ub")]
pub struct Ub;

#[implement]
impl Inlining for Ub {}
