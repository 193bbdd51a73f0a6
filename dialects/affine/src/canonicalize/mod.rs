//! Canonicalization patterns.

mod control;
mod linearize;
mod maps;
