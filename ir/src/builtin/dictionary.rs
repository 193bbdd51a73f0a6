//! Attributes with names.

use smallvec::SmallVec;

use super::{Builtin, StringAttr};
use crate::context::kinds;
use crate::def::{Element, SubElements};
use crate::interfaces::VerifyAttr;
use crate::{Attribute, Context, Result, attr_def, ensure, implement};

/// An attribute with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedAttr {
    /// The name.
    pub name: StringAttr,
    /// The attribute.
    pub value: Attribute,
}

impl NamedAttr {
    /// Names an attribute.
    pub fn new(cx: &Context, name: impl AsRef<[u8]>, value: impl Into<Attribute>) -> Self {
        Self { name: StringAttr::get(cx, name), value: value.into() }
    }

    /// What comes before the first dot of its name. Such an attribute belongs to that dialect.
    pub fn dialect_name(self, cx: &Context) -> Option<&[u8]> {
        let name = self.name.bytes(cx);
        name.iter().position(|byte| *byte == b'.').map(|dot| &name[..dot])
    }
}

impl SubElements for NamedAttr {
    fn visit(&self, visit: &mut dyn FnMut(Element)) {
        self.name.visit(visit);
        self.value.visit(visit);
    }

    fn replace(&mut self, replace: &mut dyn FnMut(Element) -> Element) -> Result<()> {
        self.name.replace(replace)?;
        self.value.replace(replace)
    }
}

/// Attributes by name: `{a = 1, b}`.
#[attr_def(dialect = Builtin, name = "dictionary", constructor = intern, __kind = kinds::DICTIONARY)]
pub struct DictionaryAttr {
    /// Its entries, sorted by name.
    entries: Vec<NamedAttr>,
}

#[implement]
impl VerifyAttr for DictionaryAttr {
    fn verify(&self, cx: &Context) -> Result<()> {
        let names = self.entries(cx).iter().map(|entry| entry.name.bytes(cx));
        ensure!(
            names.is_sorted_by(|a, b| a < b),
            "a dictionary's names must be distinct and in order"
        );
        Ok(())
    }
}

impl DictionaryAttr {
    /// The dictionary of these entries. Of several with one name, the last is kept.
    pub fn get(cx: &Context, entries: impl IntoIterator<Item = NamedAttr>) -> Self {
        let mut entries: SmallVec<[NamedAttr; 8]> = entries.into_iter().collect();
        entries.iter().for_each(|entry| cx.check_owns(entry.value.0));
        entries.sort_by_key(|entry| entry.name.bytes(cx));
        entries.dedup_by(|later, kept| {
            let is_repeat = later.name.bytes(cx) == kept.name.bytes(cx);
            if is_repeat {
                *kept = *later;
            }
            is_repeat
        });
        Self::intern(cx, &entries)
    }

    /// The attribute of this name.
    pub fn lookup(self, cx: &Context, name: impl AsRef<[u8]>) -> Option<Attribute> {
        let entries = self.entries(cx);
        entries
            .binary_search_by_key(&name.as_ref(), |entry| entry.name.bytes(cx))
            .ok()
            .map(|at| entries[at].value)
    }

    /// This dictionary with an entry added or replaced.
    #[must_use]
    pub fn with(self, cx: &Context, name: impl AsRef<[u8]>, value: impl Into<Attribute>) -> Self {
        Self::get(cx, self.entries(cx).iter().copied().chain([NamedAttr::new(cx, name, value)]))
    }

    /// This dictionary without an entry.
    #[must_use]
    pub fn without(self, cx: &Context, name: impl AsRef<[u8]>) -> Self {
        Self::get(
            cx,
            self.entries(cx).iter().copied().filter(|entry| entry.name.bytes(cx) != name.as_ref()),
        )
    }
}
