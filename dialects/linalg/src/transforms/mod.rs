//! Passes on `linalg` ops.

mod generalize;

pub use generalize::{LinalgGeneralizeNamedOps, generalize, linalg_generalize_named_ops};
