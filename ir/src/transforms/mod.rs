//! The passes that need no dialect. Each is also a function.
//!
//! A pass with options has a method for each: `Canonicalize::default().top_down(false)`.
//!
//! The functions take valid IR, and load any regions that are still in a file.

mod canonicalize;
mod cse;
mod inline;
mod licm;
mod op_graph;
mod op_stats;
mod reconcile_casts;
mod sccp;
mod strip_debuginfo;
mod symbol_dce;

pub use canonicalize::{Canonicalize, RegionSimplification, canonicalize};
pub use cse::{Cse, cse};
pub use inline::{Inline, inline, inline_call};
pub use licm::{LoopInvariantCodeMotion, loop_invariant_code_motion};
pub use op_graph::ViewOpGraph;
pub use op_stats::{PrintOpStats, count_ops};
pub use reconcile_casts::{ReconcileUnrealizedCasts, reconcile_unrealized_casts};
pub use sccp::{Sccp, sccp};
pub use strip_debuginfo::{StripDebuginfo, strip_debuginfo};
pub use symbol_dce::{SymbolDce, symbol_dce};
