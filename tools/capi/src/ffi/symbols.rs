//! Symbol tables.

use isogloss::analysis::{SymbolTable, SymbolTables};
use isogloss::traits::HasSymbolTable;

use super::prelude::*;

object! {
    /// An index of the symbols directly inside one op.
    MlirSymbolTable, "symbol table", (Op, SymbolTables)
}

fn with_table<R>(
    s: &mut Scope,
    table: MlirSymbolTable,
    work: impl FnOnce(&mut Scope, &mut SymbolTable) -> R,
) -> Result<R> {
    objects::edit(table, |(op, tables)| {
        let table = tables.table(s, *op);
        work(s, table)
    })
}

plain! {
    /// The name of the attribute that names a symbol.
    fn mlirSymbolTableGetSymbolAttributeName() -> MlirStringRef { MlirStringRef::fixed("sym_name\0") }
    /// The name of the attribute that says who may refer to a symbol.
    fn mlirSymbolTableGetVisibilityAttributeName() -> MlirStringRef { MlirStringRef::fixed("sym_visibility\0") }
    /// Frees the index, and leaves the IR as it is.
    fn mlirSymbolTableDestroy(table: MlirSymbolTable) { destroy(table)? }
    /// Visits the symbol tables in `from`, innermost first, each with whether all uses of its symbols are in sight.
    fn mlirSymbolTableWalkSymbolTables(
        from: MlirOperation, sees_all_uses: bool,
        callback: Option<extern "C" fn(table: MlirOperation, sees_all_uses: bool, data: *mut c_void)>,
        data: *mut c_void,
    ) {
        let callback = require(callback, "the callback is null")?;
        let tables: Vec<(MlirOperation, bool)> = from.with(|s, from| {
            let tables = symbol_tables(s, from, sees_all_uses).into_iter();
            Ok(tables.map(|(table, sees_all)| (s.handle(table), sees_all)).collect())
        })?;
        let live = tables.into_iter().filter(|(table, _)| table.is_live());
        live.for_each(|(table, sees_all)| callback(table, sees_all, data))
    }
}

scoped! { s;
    /// Indexes the symbols of `op`. The caller owns the index. Null if the op is no symbol table.
    fn mlirSymbolTableCreate(op: MlirOperation) -> MlirSymbolTable {
        match op.has_trait::<HasSymbolTable>(s) {
            true => {
                let mut tables = SymbolTables::new();
                tables.table(s, op);
                objects::create_in(s.id, (op, tables))
            }
            false => MlirSymbolTable::NULL,
        }
    }
    /// The symbol of this name, or null.
    fn mlirSymbolTableLookup(table: MlirSymbolTable, name: MlirStringRef) -> MlirOperation {
        with_table(s, table, |s, table| table.lookup(StringAttr::get(s, name)).filter(|op| op.is_valid(s)))?
    }
    /// Adds a symbol, moving it into the table's op if need be. Returns its name, which is made unique.
    fn mlirSymbolTableInsert(table: MlirSymbolTable, op: MlirOperation) -> MlirAttribute {
        with_table(s, table, |s, table| table.insert(s, op))??
    }
    /// Forgets a symbol, and erases its op.
    fn mlirSymbolTableErase(table: MlirSymbolTable, op: MlirOperation) {
        with_table(s, table, |s, table| table.erase(s, op))?
    }
    /// Renames references in the ops inside `from`, but not inside further symbol tables.
    fn mlirSymbolTableReplaceAllSymbolUses(
        old: MlirStringRef, replacement: MlirStringRef, from: MlirOperation,
    ) -> MlirLogicalResult {
        let (old, replacement) = (StringAttr::get(s, old), StringAttr::get(s, replacement));
        replace_symbol_uses(s, from, old, replacement).map(|()| MlirLogicalResult::of(true))?
    }
}
