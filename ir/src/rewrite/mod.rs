//! Folding, patterns, and the drivers that apply them.
//!
//! ```
//! # use isogloss::prelude::*;
//! use isogloss::rewrite::{Greedy, PatternSet};
//!
//! # #[dialect(name = "mirror")]
//! # pub struct Mirror;
//! #[op(dialect = Mirror, name = "flip", traits(Pure, SameOperandsAndResultType),
//!      format = "$input attr-dict `:` type($output)")]
//! pub struct FlipOp {
//!     input: Operand,
//!     output: OpResult,
//! }
//!
//! /// Flipping twice changes nothing.
//! #[pattern]
//! fn flip_of_flip(op: FlipOp, r: &mut Rewriter) -> Option<Value> {
//!     Some(op.input(r).defined_by::<FlipOp>(r)?.input(r))
//! }
//!
//! let mut ir = Ir::new(&Context::new());
//! ir.allow_unregistered_dialects(true);
//! let module = ir.parse_module(r#"
//!     %0 = "ext.make"() : () -> i32
//!     %1 = mirror.flip %0 : i32
//!     %2 = mirror.flip %1 : i32
//!     "ext.use"(%2) : (i32) -> ()"#)?;
//! let outcome = Greedy::new(&PatternSet::new().with(flip_of_flip)).run(*module, &mut ir);
//! assert!(outcome.changed && outcome.converged);
//! assert_eq!(module.block(&ir).ops(&ir).count(), 2);
//! # Ok::<(), Diagnostic>(())
//! ```

mod constants;
mod dead_code;
mod driver;
mod elementwise;
mod fold;
mod greedy;
mod matchers;
mod pattern;
mod pattern_set;
mod region_flow;
mod rewriter;
mod single_walk;
mod trace;
mod worklist;

pub(crate) use constants::ConstantPool;
pub use driver::Outcome;
pub use elementwise::Scalar;
pub use fold::{Fold, Folded, Folder};
pub use greedy::Greedy;
pub use pattern::Pattern;
pub use pattern_set::PatternSet;
pub use region_flow::simplify_region_flow;
pub use rewriter::{Replacement, Rewriter};
pub use single_walk::SingleWalk;
pub use trace::{is_debug, set_debug};

pub use crate::graph::Change;
