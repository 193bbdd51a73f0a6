//! Canonicalization patterns.

mod control;
mod linearize;
mod maps;

pub use maps::expand_what_is_not_affine;
