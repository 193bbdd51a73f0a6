//! Passes on `scf` ops.

mod to_cf;

pub(crate) use to_cf::splice_region;
pub use to_cf::{ConvertScfToCf, convert_scf_to_cf, convert_scf_to_cf_patterns};
