//! Questions about IR as a whole: dominance and symbols.

mod dominance;
mod symbol_table;
mod symbol_uses;

pub use dominance::Dominance;
pub(crate) use dominance::DominatorTree;
pub use symbol_table::{SymbolTable, SymbolTables, Visibility};
pub use symbol_uses::SymbolUse;
