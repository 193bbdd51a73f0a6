//! MLIR's `func` dialect: functions and calls.
//!
//! ```mlir
//! func.func @twice(%x: i32) -> i32 {
//!   %y = call @add(%x, %x) : (i32, i32) -> i32
//!   return %y : i32
//! }
//! func.func private @add(i32, i32) -> i32
//! ```

mod canonicalize;
mod ops;

use isogloss::prelude::*;

pub use ops::*;

/// Functions and calls.
#[dialect(name = "func")]
pub struct Func;
