//! Passes on tensors.

mod resolve_dims;

pub use resolve_dims::*;
