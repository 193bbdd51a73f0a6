//! Folders. Constants come last among a commutative op's operands, so only `rhs` is looked at.
//!
//! What would be undefined or poison, such as a division by zero, is left as it is.

mod bits;
mod casts;
mod compare;
mod float;
mod integer;
