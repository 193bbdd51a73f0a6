//! Questions about IR as a whole: dominance, symbols, and which ops nothing would miss.

mod dominance;
mod impact;
mod references;
mod removal;
mod symbol_table;
mod symbol_uses;

pub use dominance::Dominance;
pub(crate) use dominance::DominatorTree;
pub(crate) use impact::Impacts;
pub(crate) use references::References;
pub(crate) use removal::NeededNests;
pub use symbol_table::{SymbolTable, SymbolTables, Visibility};
pub use symbol_uses::SymbolUse;
