//! What compiled code relies on while it runs.
//!
//! Every callee, compiled or in Rust, is an [`Entry`]: it finds its arguments in a frame of words,
//! leaves its results after them, and says whether it failed. Nothing traps or unwinds. A failure is
//! noted in the [`Machine`], and each caller returns in turn.

mod frame;
mod machine;
mod memory;
mod sites;

pub use frame::{Arguments, Results, Signature};
pub use machine::{Call, Code, Entry, Import, Machine, output_error, report_failure};
pub use memory::{Allocations, Memory, NO_STAMPS, Owner, View, spoiled_id};
pub use sites::{Check, Site};
