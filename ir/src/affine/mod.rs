//! Affine expressions: sums and products of dimensions, symbols and constants.
//!
//! [`AffineMapAttr`](crate::builtin::AffineMapAttr) and
//! [`IntegerSetAttr`](crate::builtin::IntegerSetAttr) hold them. Maps can be composed, inverted and
//! simplified:
//!
//! ```
//! # use isogloss::prelude::*;
//! let cx = Context::new();
//! let rotate = AffineMapAttr::permutation(&cx, &[1, 2, 0]);
//! let back = rotate.inverse_permutation(&cx).unwrap();
//! assert!(back.compose(&cx, rotate).is_identity(&cx));
//! ```

mod expr;
mod flatten;
mod map;
mod simplify;
mod substitute;

pub use expr::{AffineExpr, AffineNode, AffineOperator};
