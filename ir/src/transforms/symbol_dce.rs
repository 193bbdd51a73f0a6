//! Erasing the symbols that nothing needs.

use crate::analysis::{References, Visibility};
use crate::interfaces::Symbol;
use crate::util::HashSet;
use crate::{Ir, Op, Result, pass};

/// Erases the symbols that are not public, and that nothing which stays refers to.
///
/// If anything that stays has data in a bytecode encoding that only an unregistered dialect can
/// read, every symbol stays.
#[pass]
pub fn symbol_dce(root: Op, ir: &mut Ir) -> Result<()> {
    if !root.flags(ir).symbol_table {
        return Err(root.error(ir, "it is no symbol table, so 'symbol-dce' cannot run on it"));
    }
    root.load_and_verify(ir)?;
    let mut search = Search::default();
    let is_hidden = root.parent(ir).is_none() || root.visibility(ir) == Visibility::Private;
    search.open_table(root, is_hidden, ir);
    // Attributes of the outermost table can only mean its own symbols.
    search.references.of(root, root, ir, |symbol| search.pending.push(symbol));
    search.run(ir);
    if !search.references.has_met_opaque_data {
        let dead = search.candidates.into_iter().filter(|symbol| !search.live.contains(symbol));
        dead.for_each(|symbol| symbol.erase(ir));
    }
    Ok(())
}

#[derive(Default)]
struct Search {
    references: References,
    /// Ops directly in a table that are needed.
    pending: Vec<Op>,
    live: HashSet<Op>,
    /// The symbols of live tables that may go.
    candidates: Vec<Op>,
    /// The tables whose symbols nothing beyond the root can name.
    hidden: HashSet<Op>,
}

impl Search {
    fn open_table(&mut self, table: Op, is_hidden: bool, ir: &Ir) {
        self.hidden.extend(is_hidden.then_some(table));
        for op in table.children(ir) {
            let may_go = is_symbol(op, ir)
                && !op.is_used(ir)
                && match op.visibility(ir) {
                    Visibility::Public => false,
                    Visibility::Nested => is_hidden,
                    Visibility::Private => true,
                };
            if may_go { &mut self.candidates } else { &mut self.pending }.push(op);
        }
    }

    fn run(&mut self, ir: &Ir) {
        while let Some(needed) = self.pending.pop() {
            let Some(table) = needed.parent(ir).filter(|_| self.live.insert(needed)) else {
                continue;
            };
            for op in needed.walk_within_table(ir) {
                self.references.of(op, table, ir, |symbol| self.pending.push(symbol));
                if op.flags(ir).symbol_table {
                    let is_named = is_symbol(op, ir) && op.visibility(ir) != Visibility::Private;
                    self.open_table(op, self.hidden.contains(&table) || !is_named, ir);
                }
            }
        }
    }
}

fn is_symbol(op: Op, ir: &Ir) -> bool {
    ir.cast::<dyn Symbol>(op).is_some() && op.symbol_name(ir).is_some()
}
