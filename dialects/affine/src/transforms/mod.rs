//! Passes on affine ops.

mod expand;
mod lower;

pub use expand::expand_expr;
pub use lower::*;
