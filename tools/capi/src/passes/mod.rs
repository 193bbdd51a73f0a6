//! Pass managers that are built through handles, and that can run passes written in other languages.

mod builtin;
mod manager;
mod pass;
mod report;
mod run;

pub use builtin::register_all_passes;
pub(crate) use builtin::{known_passes, register_pass};
pub use manager::{MlirOpPassManager, MlirPassManager};
pub use pass::{ExternalPass, MlirPass};
pub use report::{IrPrinting, RunSettings};
