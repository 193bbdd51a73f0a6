//! MLIR's `index` dialect: arithmetic on `index` values, whose width only the target knows.
//!
//! ```mlir
//! %idx4 = index.constant 4
//! %end = index.add %start, %idx4
//! %inside = index.cmp ult(%i, %end)
//! ```

mod attrs;
mod canonicalize;
mod fold;
mod ops;

use isogloss::prelude::*;

pub use attrs::*;
pub use ops::*;

/// Arithmetic on `index` values.
#[dialect(name = "index")]
pub struct IndexDialect;

#[implement]
impl Inlining for IndexDialect {}
