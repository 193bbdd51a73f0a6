//! All that may refer to a symbol, for transformations that must miss no use.

use super::SymbolTables;
use crate::builtin::{OpaqueAttr, OpaqueType, StringAttr, SymbolRefAttr};
use crate::def::Element;
use crate::util::HashSet;
use crate::{Context, Ir, Op};

/// Finds the symbols that ops may name. It errs on the side of too many: it also looks in types, in
/// the text of unregistered attributes, and past ops that could be symbol tables.
#[derive(Default)]
pub(crate) struct References {
    pub tables: SymbolTables,
    /// The types and attributes that are known to name nothing.
    barren: HashSet<Element>,
    /// Whether anything so far was in an encoding that could name any symbol.
    pub has_met_opaque_data: bool,
}

impl References {
    /// Calls `found` on each symbol that `op` names, as seen from `table`; for `@a::@b`, on both.
    pub fn of(&mut self, op: Op, table: Op, ir: &Ir, mut found: impl FnMut(Op)) {
        let mut names = Vec::new();
        let mut scan = |element: Element| self.scan(element, ir, &mut names);
        match op.def(ir) {
            Some(def) => (0..def.slots.len())
                .filter_map(|slot| op.read_inherent(ir, def, crate::def::Inherent::Slot(slot)))
                .for_each(|attr| scan(attr.into())),
            None => op.properties(ir).into_iter().for_each(|attr| scan(attr.into())),
        }
        op.discardable_attrs(ir).iter().for_each(|attr| scan(attr.value.into()));
        op.results(ir).types().for_each(|ty| scan(ty.into()));
        for reference in names {
            let _ = reference.path(ir).try_fold(table, |outer, name| {
                let symbol = outer.flags(ir).symbol_table.then(|| self.tables.table(ir, outer))?;
                symbol.lookup(name).inspect(|symbol| found(*symbol))
            });
        }
    }

    /// The same for `root` and all inside it, but for the insides of symbol tables.
    pub fn within(&mut self, root: Op, table: Op, ir: &Ir, mut found: impl FnMut(Op)) {
        for op in root.walk_within_table(ir) {
            self.of(op, table, ir, &mut found);
        }
    }

    fn scan(&mut self, root: Element, cx: &Context, names: &mut Vec<SymbolRefAttr>) {
        if root.raw().is_inline() || self.barren.contains(&root) {
            return;
        }
        let count = names.len();
        root.walk(cx, |element| {
            let reference = element.as_attribute().and_then(|attr| attr.cast::<SymbolRefAttr>());
            names.extend(reference);
            match opaque_text(element, cx) {
                Some(Some(text)) => names.extend(names_in(text, cx)),
                Some(None) => self.has_met_opaque_data = true,
                None => {}
            }
            reference.is_none()
        });
        if names.len() == count {
            self.barren.insert(root);
        }
    }
}

impl Op {
    /// This op and all inside it that share the symbols around it: not those in a symbol table.
    pub(crate) fn walk_within_table(self, ir: &Ir) -> impl Iterator<Item = Op> {
        let mut walk = self.walk(ir);
        std::iter::from_fn(move || {
            walk.next().inspect(|op| {
                if op.flags(ir).symbol_table {
                    walk.skip_regions();
                }
            })
        })
    }
}

/// For what belongs to an unregistered dialect, its text, if it has any.
pub(super) fn opaque_text(element: Element, cx: &Context) -> Option<Option<&[u8]>> {
    match element {
        Element::Type(ty) => {
            ty.cast::<OpaqueType>().map(|ty| ty.encoded(cx).is_none().then(|| ty.data(cx)))
        }
        Element::Attribute(attr) => {
            attr.cast::<OpaqueAttr>().map(|attr| attr.encoded(cx).is_none().then(|| attr.data(cx)))
        }
    }
}

/// What looks like `@name`, `@"name"` or `@outer::@inner` in `text`.
fn names_in(text: &[u8], cx: &Context) -> Vec<SymbolRefAttr> {
    let (mut paths, mut is_continued) = (Vec::<Vec<StringAttr>>::new(), false);
    for part in text.split(|byte| *byte == b'@').skip(1) {
        let is_plain = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_$.".contains(byte);
        let name = match part.strip_prefix(b"\"") {
            Some(quoted) => quoted.split(|byte| *byte == b'"').next().unwrap_or_default(),
            None => &part[..part.iter().take_while(is_plain).count()],
        };
        match paths.last_mut().filter(|_| is_continued) {
            Some(path) => path.push(StringAttr::get(cx, name)),
            None => paths.push(vec![StringAttr::get(cx, name)]),
        }
        is_continued = part.ends_with(b"::");
    }
    paths.iter().map(|path| SymbolRefAttr::get(cx, path[0], &path[1..])).collect()
}
