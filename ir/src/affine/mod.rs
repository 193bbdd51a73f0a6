//! Affine expressions: sums and products of dimensions, symbols and constants.
//!
//! [`AffineMapAttr`](crate::builtin::AffineMapAttr) and
//! [`IntegerSetAttr`](crate::builtin::IntegerSetAttr) hold them.

mod expr;
mod simplify;

pub use expr::{AffineExpr, AffineNode, AffineOp};
