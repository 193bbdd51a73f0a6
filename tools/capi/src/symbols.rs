//! What MLIR's C API does with symbols that [`isogloss::analysis::SymbolTable`] does not.

use isogloss::analysis::Visibility;
use isogloss::def::Element;
use isogloss::prelude::*;

/// Makes the references that begin with `old` begin with `new`, in the ops inside `from`.
///
/// No symbol table inside it is entered, since the name means something else in there.
pub fn replace_symbol_uses(ir: &mut Ir, from: Op, old: StringAttr, new: StringAttr) -> Result<()> {
    let (mut users, mut walk) = (Vec::new(), from.walk(ir));
    walk.next();
    while let Some(op) = walk.next() {
        users.push(op);
        if op.has_trait::<HasSymbolTable>(ir) {
            walk.skip_regions();
        }
    }
    let cx = ir.context().clone();
    let renamed = |attr: NamedAttr| -> Result<Option<Attribute>> {
        let replaced = Element::from(attr.value).replace(&cx, |element| {
            let reference = element.as_attribute()?.cast::<SymbolRefAttr>()?;
            let root = Some(reference.root(&cx)).filter(|root| *root != old).unwrap_or(new);
            Some(Element::Attribute(SymbolRefAttr::get(&cx, root, reference.nested(&cx)).into()))
        })?;
        Ok(replaced.as_attribute().filter(|replaced| *replaced != attr.value))
    };
    for user in users {
        for attr in user.inherent_attrs(ir) {
            if let Some(value) = renamed(attr)? {
                user.set_inherent_attr(ir, attr.name.bytes(&cx), value)?;
            }
        }
        for attr in user.discardable_attrs(ir).to_vec() {
            if let Some(value) = renamed(attr)? {
                user.set_discardable_attr(ir, attr.name.bytes(&cx), value);
            }
        }
    }
    Ok(())
}

/// The symbol tables in `from`, innermost first. With each comes whether all uses of its symbols
/// are in sight, as they are for all if `sees_all_uses`.
pub fn symbol_tables(ir: &Ir, from: Op, sees_all_uses: bool) -> Vec<(Op, bool)> {
    let is_table = |op: &Op| op.has_trait::<HasSymbolTable>(ir);
    let mut hidden = foldhash::HashSet::default();
    for op in from.walk(ir).filter(|op| op.regions(ir).len() > 0) {
        let has_no_outside_name = !is_table(&op)
            || op.symbol_name(ir).is_none()
            || op.visibility(ir) == Visibility::Private;
        if has_no_outside_name || op.parent(ir).is_some_and(|parent| hidden.contains(&parent)) {
            hidden.insert(op);
        }
    }
    let tables = from.walk_post_order(ir).filter(is_table);
    tables.map(|table| (table, sees_all_uses || hidden.contains(&table))).collect()
}
