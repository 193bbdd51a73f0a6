//! Passes, and the pipelines that run them.
//!
//! ```
//! use isogloss::prelude::*;
//!
//! /// Drops the attributes that no op needs.
//! #[pass]
//! fn drop_attrs(root: Op, ir: &mut Ir) {
//!     let none = DictionaryAttr::get(ir, []);
//!     root.walk_post_order_mut(ir, |op, ir| op.set_discardable_attrs(ir, none));
//! }
//!
//! let mut ir = Ir::new(&Context::new());
//! let module = ir.parse_module("module attributes {ext.flag} {}")?;
//! Pipeline::new().then(DropAttrs).run(*module, &mut ir)?;
//! assert!(module.discardable_attrs(&ir).is_empty());
//! assert_eq!("builtin.module(drop-attrs)".parse::<Pipeline>()?.to_string(), "builtin.module(drop-attrs)");
//! # Ok::<(), Diagnostic>(())
//! ```

mod analyses;
mod context;
mod def;
mod instrument;
mod manager;
mod options;
mod pipeline;
mod runner;
mod syntax;
mod threads;
mod timings;

pub use analyses::Analysis;
pub use context::PassContext;
pub use def::{Action, BuildPipeline, DefinedPass, OptionDef, Pass, PassDef};
pub use instrument::{Instrumentation, PrintIr};
pub use manager::{PassManager, Progress};
pub use options::OptionValue;
pub use pipeline::{ConfiguredPass, Pipeline, Step};
pub use timings::Timings;
