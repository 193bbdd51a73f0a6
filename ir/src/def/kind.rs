//! Descriptors of types and attributes.

use std::fmt;

use super::{Dialect, DialectDef, ElementFns, KindCell, Site, Target};
use crate::context::Raw;
use crate::{Context, Result};

/// Whether a [`KindDef`] describes types or attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    /// Types.
    Type,
    /// Attributes.
    Attribute,
}

impl Category {
    pub(crate) fn sigil(self) -> &'static str {
        match self {
            Self::Type => "!",
            Self::Attribute => "#",
        }
    }

    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Type => "type",
            Self::Attribute => "attribute",
        }
    }
}

/// Describes one kind of type or attribute.
pub struct KindDef {
    #[doc(hidden)]
    pub dialect: &'static DialectDef,
    #[doc(hidden)]
    pub category: Category,
    #[doc(hidden)]
    pub mnemonic: &'static str,
    #[doc(hidden)]
    pub doc: &'static str,
    #[doc(hidden)]
    pub params: &'static [ParamDef],
    #[doc(hidden)]
    pub format: Option<&'static str>,
    #[doc(hidden)]
    pub elements: Option<ElementFns>,
    #[doc(hidden)]
    pub site: Site,
    #[doc(hidden)]
    pub kind: KindCell,
}

impl KindDef {
    /// Its dialect.
    pub fn dialect(&self) -> Dialect {
        Dialect(self.dialect)
    }

    /// Whether it is of types or of attributes.
    pub fn category(&self) -> Category {
        self.category
    }

    /// Its name after the dialect's prefix.
    pub fn mnemonic(&self) -> &'static str {
        self.mnemonic
    }

    /// Its doc comment.
    pub fn doc(&self) -> &'static str {
        self.doc
    }

    /// Its parameters.
    pub fn params(&self) -> &'static [ParamDef] {
        self.params
    }

    /// Its declarative format, if it has one.
    pub fn format(&self) -> Option<&'static str> {
        self.format
    }

    /// The names of the interfaces that linked code implements for it.
    pub fn interfaces(&self) -> impl Iterator<Item = &'static str> {
        crate::context::catalog()
            .interfaces_of(Target::Kind(self.kind.assigned()), |_| true)
            .into_iter()
            .map(|def| def.name)
    }
}

impl fmt::Display for KindDef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} '{}{}.{}'",
            self.category.noun(),
            self.category.sigil(),
            self.dialect.name,
            self.mnemonic
        )
    }
}

impl fmt::Debug for KindDef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Describes a parameter of a type or attribute.
#[derive(Debug)]
#[non_exhaustive]
pub struct ParamDef {
    /// The field's name.
    pub name: &'static str,
    /// The field's doc comment.
    pub doc: &'static str,
    /// The field's Rust type, as written.
    pub rust_type: &'static str,
}

impl ParamDef {
    #[doc(hidden)]
    pub const fn new(name: &'static str, doc: &'static str, rust_type: &'static str) -> Self {
        Self { name, doc, rust_type }
    }
}

impl Context {
    /// Runs the verifiers of a new type's or attribute's interfaces.
    #[doc(hidden)]
    #[inline]
    pub fn verify_kind(&self, raw: Raw) -> Result<()> {
        let attached = self.attached().interfaces_of(Target::Kind(raw.kind()));
        let interfaces = self.catalog().kind_checks(raw.kind()).iter().chain(&attached);
        interfaces
            .filter_map(|interface| interface.verify_kind)
            .try_for_each(|verify| verify(raw, self))
    }
}
