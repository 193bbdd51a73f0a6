//! Ops that define symbols, and ops that refer to them.

use crate::analysis::{SymbolTables, Visibility};
use crate::builtin::StringAttr;
use crate::def::Dyn;
use crate::traits::HasSymbolTable;
use crate::{Ir, Result, ensure, interface};

/// An op that others can refer to by its `sym_name`. Its `sym_visibility` says who may.
///
/// [`Op::symbol_name`](crate::Op::symbol_name) and its neighbours read and change both.
#[interface(Op, verify = verify_symbol)]
pub trait Symbol {
    /// Whether the op may do without a name, and is then no symbol.
    fn may_be_unnamed(&self) -> bool {
        false
    }

    /// Whether the op only announces a symbol that is defined elsewhere.
    fn is_declaration(&self, _ir: &Ir) -> bool {
        false
    }
}

fn verify_symbol(op: Dyn<dyn Symbol>, ir: &Ir) -> Result<()> {
    if op.symbol_name(ir).is_none() {
        ensure!(op.may_be_unnamed(), "as a symbol, it needs a string attribute 'sym_name'");
        return Ok(());
    }
    if let Some(attr) = op.attr(ir, Visibility::ATTR) {
        let is_known = attr
            .cast::<StringAttr>()
            .is_some_and(|word| Visibility::from_word(word.bytes(ir)).is_some());
        ensure!(
            is_known,
            "its visibility must be \"public\", \"private\" or \"nested\", not {attr}"
        );
    }
    ensure!(
        !op.is_declaration(ir) || op.visibility(ir) != Visibility::Public,
        "a declaration cannot be public"
    );
    let is_in_table =
        op.parent(ir).is_none_or(|parent| parent.might_have_trait::<HasSymbolTable>(ir));
    ensure!(
        is_in_table,
        "as a symbol, it must be directly inside a symbol table, such as a module"
    );
    Ok(())
}

/// An op that refers to symbols.
#[interface(Op)]
pub trait SymbolUser {
    /// Checks the references, once every op that was to be verified is known to be valid by itself.
    fn verify_symbol_uses(&self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()>;
}
