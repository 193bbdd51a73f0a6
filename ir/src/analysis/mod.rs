//! Questions about IR as a whole: dominance, symbols and constants.

mod constants;
mod dominance;
mod references;
mod symbol_table;
mod symbol_uses;

pub(crate) use constants::{Constant, ConstantValues};
pub use dominance::Dominance;
pub(crate) use dominance::DominatorTree;
pub(crate) use references::References;
pub use symbol_table::{SymbolTable, SymbolTables, Visibility};
pub use symbol_uses::SymbolUse;
