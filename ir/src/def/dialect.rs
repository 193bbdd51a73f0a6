//! Dialect descriptors.

use std::fmt;

use super::{Category, DefinedDialect, KindCell, KindDef, OpDef, Site};
use crate::context::catalog;

#[doc(hidden)]
pub struct DialectDef {
    pub name: &'static str,
    pub doc: &'static str,
    pub depends: &'static [fn() -> Dialect],
    pub open: bool,
    pub site: Site,
    pub kind: KindCell,
}

/// A dialect declared with `#[dialect]`, and the way to its descriptors.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dialect(#[doc(hidden)] pub &'static DialectDef);

impl Dialect {
    /// The dialect that `D` declares.
    pub fn of<D: DefinedDialect>() -> Self {
        Self(D::DEF)
    }

    /// The prefix of its ops' names.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// Its doc comment.
    pub fn doc(self) -> &'static str {
        self.0.doc
    }

    /// Whether it accepts ops that it does not declare.
    pub fn is_open(self) -> bool {
        self.0.open
    }

    /// The dialects that load with it.
    pub fn dependencies(self) -> impl Iterator<Item = Dialect> {
        self.0.depends.iter().map(|dialect| dialect())
    }

    /// Its ops, sorted by name.
    pub fn ops(self) -> &'static [&'static OpDef] {
        catalog().ops_of(self.0)
    }

    /// The op with this name after the dialect's prefix.
    pub fn op(self, mnemonic: impl AsRef<[u8]>) -> Option<&'static OpDef> {
        let ops = self.ops();
        ops.binary_search_by(|def| def.mnemonic.as_bytes().cmp(mnemonic.as_ref()))
            .ok()
            .map(|found| ops[found])
    }

    /// Its types.
    pub fn types(self) -> impl Iterator<Item = &'static KindDef> {
        catalog().kinds_of(self.0, Category::Type)
    }

    /// Its attributes.
    pub fn attributes(self) -> impl Iterator<Item = &'static KindDef> {
        catalog().kinds_of(self.0, Category::Attribute)
    }
}

impl fmt::Debug for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
