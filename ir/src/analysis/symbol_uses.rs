//! Finding and replacing references to symbols.

use super::references::opaque_text;
use crate::builtin::{NamedAttr, StringAttr, SymbolRefAttr};
use crate::def::Element;
use crate::{Attribute, EditIr, Ir, Op, Result};

/// A reference to a symbol, somewhere in an op's attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SymbolUse {
    /// The op that has the reference.
    pub user: Op,
    /// The reference, which may go on to symbols inside the one in question.
    pub reference: SymbolRefAttr,
}

impl Op {
    /// The references in the ops inside it, but not inside nested symbol tables.
    ///
    /// # Errors
    /// At an unregistered op that could be a symbol table, and at what is still in a file or in an
    /// encoding that no dialect here can read.
    pub fn symbol_uses_inside(self, ir: &Ir) -> Result<Vec<SymbolUse>> {
        ir.require_contents(self);
        let (mut uses, mut walk) = (Vec::new(), self.walk(ir));
        while let Some(user) = walk.next() {
            if !user.is_loaded(ir) && (user == self || !user.flags(ir).symbol_table) {
                return Err(user.error(
                    ir,
                    "its regions are not loaded, so the symbol uses inside it are unknown",
                ));
            }
            if user == self {
                continue;
            }
            if user.might_hide_symbols(ir) {
                return Err(user.error(
                    ir,
                    "it could be a symbol table, so the symbol uses inside it are unknown",
                ));
            }
            let is_opaque = |element| opaque_text(element, ir) == Some(None);
            let mut has_opaque_data = user.def(ir).is_none()
                && user.properties(ir).is_some_and(|attr| is_opaque(attr.into()));
            for attr in user.attrs(ir) {
                Element::from(attr.value).walk(ir, |element| {
                    has_opaque_data |= is_opaque(element);
                    let reference = as_reference(element);
                    uses.extend(reference.map(|reference| SymbolUse { user, reference }));
                    reference.is_none()
                });
            }
            if has_opaque_data {
                return Err(user.error(ir, "only an unregistered dialect can read its data, so its symbol uses are unknown"));
            }
            if user.flags(ir).symbol_table {
                walk.skip_regions();
            }
        }
        Ok(uses)
    }

    /// The references to the symbol that it defines, or to symbols inside that, from inside `scope`.
    ///
    /// # Errors
    /// If the op is no symbol, or not all references can be found.
    pub fn symbol_uses(self, ir: &Ir, scope: Op) -> Result<Vec<SymbolUse>> {
        Ok(self.symbol_uses_with_depth(ir, scope)?.into_iter().map(|(found, _)| found).collect())
    }

    /// Each use, with the place of this symbol's name in its path.
    fn symbol_uses_with_depth(self, ir: &Ir, scope: Op) -> Result<Vec<(SymbolUse, usize)>> {
        let name = self.symbol_name(ir).ok_or_else(|| self.error(ir, "it has no symbol name"))?;
        let (mut path, mut uses) = (vec![name], Vec::new());
        for table in self.ancestors(ir).take_while(|op| op.flags(ir).symbol_table) {
            let searched = if scope.contains(ir, table) {
                Some(table)
            } else {
                (scope.nearest_symbol_table(ir) == Some(table)).then_some(scope)
            };
            if let Some(searched) = searched {
                let names_this = |found: &SymbolUse| {
                    found.reference.path(ir).take(path.len()).eq(path.iter().copied())
                };
                let found = searched.symbol_uses_inside(ir)?.into_iter().filter(names_this);
                uses.extend(found.map(|found| (found, path.len() - 1)));
            }
            let Some(outer) = table.symbol_name(ir) else { break };
            path.insert(0, outer);
        }
        Ok(uses)
    }

    /// Makes the references that [`Op::symbol_uses`] finds use `name` for this symbol. The op keeps
    /// its own name.
    pub fn replace_symbol_uses(
        self,
        ir: &mut impl EditIr,
        name: StringAttr,
        scope: Op,
    ) -> Result<()> {
        let ir = ir.ir_mut();
        for (SymbolUse { user, reference }, depth) in self.symbol_uses_with_depth(ir, scope)? {
            let mut path: Vec<_> = reference.path(ir).collect();
            path[depth] = name;
            let renamed = Element::Attribute(SymbolRefAttr::get(ir, path[0], &path[1..]).into());
            let replace = |ir: &Ir, attr: NamedAttr| -> Result<Option<(Vec<u8>, Attribute)>> {
                let swap = |element| {
                    as_reference(element)
                        .map(|found| if found == reference { renamed } else { element })
                };
                Ok(match Element::from(attr.value).replace(ir, swap)? {
                    Element::Attribute(new) if new != attr.value => {
                        Some((attr.name.bytes(ir).to_vec(), new))
                    }
                    _ => None,
                })
            };
            for attr in user.inherent_attrs(ir) {
                replace(ir, attr)?
                    .map_or(Ok(()), |(name, new)| user.set_inherent_attr(ir, name, new))?;
            }
            for attr in user.discardable_attrs(ir).to_vec() {
                if let Some((name, new)) = replace(ir, attr)? {
                    user.set_discardable_attr(ir, name, new);
                }
            }
        }
        Ok(())
    }
}

fn as_reference(element: Element) -> Option<SymbolRefAttr> {
    match element {
        Element::Attribute(attr) => attr.cast(),
        Element::Type(_) => None,
    }
}
