//! Aliases, and the types and attributes of dialects: what begins with `!` or `#`.

use super::Parser;
use crate::builtin::{Builtin, OpaqueAttr, OpaqueType, TypedAttr};
use crate::context::{Raw, kinds};
use crate::def::{Category, Dialect, Element, KindDef};
use crate::interfaces::{AttrSyntax, TypeSyntax};
use crate::util::closest;
use crate::{Attribute, Context, Diagnostic, Result, Type};

/// What a name after `!` or `#` turns out to be.
enum Item<'a> {
    Alias(&'a [u8]),
    Opaque { dialect: String, data: Vec<u8> },
    Declared(Raw),
}

/// The error for an op, type or attribute of a dialect that the context does not have.
pub(crate) fn unknown_dialect(name: &[u8], cx: &Context) -> Diagnostic {
    let name = String::from_utf8_lossy(name);
    let error = Diagnostic::error(format!("the dialect '{name}' is not registered"));
    match closest(&name, cx.dialects().map(Dialect::name)) {
        Some(meant) => error.note(format!("did you mean '{meant}'?")),
        None => error,
    }
    .note("to carry unknown dialects along, pass --allow-unregistered-dialect")
    .note(format!("a dialect's crate is only linked if the program names it, as in `use isogloss_{name} as _;`"))
}

impl<'a> Parser<'a> {
    pub(super) fn dialect_type(&mut self) -> Result<Type> {
        match self.dialect_item(Category::Type, None)? {
            Item::Alias(name) => {
                self.aliases.types.get(name).copied().ok_or_else(|| self.undefined_alias('!', name))
            }
            Item::Opaque { dialect, data } => {
                OpaqueType::try_get(self, &dialect, &data).map(Into::into)
            }
            Item::Declared(raw) => Ok(Type(raw)),
        }
    }

    pub(super) fn dialect_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        match self.dialect_item(Category::Attribute, ty)? {
            Item::Alias(name) => {
                self.aliases.attrs.get(name).copied().ok_or_else(|| self.undefined_alias('#', name))
            }
            Item::Opaque { dialect, data } => {
                let ty = self.attribute_type(ty)?.unwrap_or(Type::NONE);
                OpaqueAttr::try_get(self, &dialect, &data, ty).map(Into::into)
            }
            Item::Declared(raw) => Ok(Attribute(raw)),
        }
    }

    #[cold]
    pub(super) fn undefined_alias(&self, sigil: char, name: &[u8]) -> Diagnostic {
        Diagnostic::error(format!("the alias '{sigil}{}' is not defined", name.escape_ascii()))
    }

    /// Reads `!alias`, `!dialect.name<..>` or `!dialect<name ..>`, or the same with `#`.
    fn dialect_item(&mut self, category: Category, ty: Option<Type>) -> Result<Item<'a>> {
        let name = self.peek_suffix()?;
        let has_brackets = self.peek(1 + name.len()) == b'<';
        let dot = name.iter().position(|byte| *byte == b'.');
        let dialect_name = &name[..dot.unwrap_or(name.len())];
        let dialect = (dot.is_some() || has_brackets).then(|| self.load_dialect(dialect_name));
        let (start, body_start) = (self.cursor, self.cursor.offset + 2 + dialect_name.len());
        self.advance(1 + name.len());
        let dialect = match dialect {
            None => return Ok(Item::Alias(name)),
            Some(Some(dialect)) => dialect,
            Some(None) if self.allows_unregistered_dialects() => {
                has_brackets.then(|| self.balanced_text(false)).transpose()?;
                let body =
                    &self.text[body_start..self.cursor.previous_end - usize::from(dot.is_none())];
                // How a file ends its lines must not change what it means.
                let keeps = |(index, byte): (usize, &u8)| {
                    (*byte != b'\r' || body.get(index + 1) != Some(&b'\n')).then_some(*byte)
                };
                let data = body.iter().enumerate().filter_map(keeps).collect();
                return Ok(Item::Opaque {
                    dialect: String::from_utf8_lossy(dialect_name).into(),
                    data,
                });
            }
            Some(None) => return Err(unknown_dialect(dialect_name, self)),
        };
        let is_wrapped = dot.is_none();
        let after_name = self.cursor;
        let mnemonic = match dot {
            Some(dot) => &name[dot + 1..],
            None => self.expect("<").and_then(|()| self.keyword())?.as_bytes(),
        };
        let def = self.kind_named(dialect, category, mnemonic)?;
        let body = self.cursor;
        let (mut ty, mut end) = (ty, None);
        if category == Category::Attribute
            && self.statics_of_kind::<dyn TypedAttr>(def.kind.get()).is_some()
        {
            self.cursor = after_name;
            has_brackets.then(|| self.balanced_text(true)).transpose()?;
            ty = self.attribute_type(ty)?;
            end = Some(std::mem::replace(&mut self.cursor, body));
        }
        // With no bracket right after the name, what follows is not part of it.
        let whole = self.text;
        if !has_brackets {
            self.text = &whole[..self.cursor.offset];
        }
        let raw = self.kind_body(def, ty);
        self.text = whole;
        let raw = raw?;
        if is_wrapped {
            self.expect(">")?;
        } else if has_brackets && self.cursor.offset == body.offset {
            self.cursor = start;
            return Err(self.error(format_args!("{def} takes no parameters")));
        }
        self.cursor = end.unwrap_or(self.cursor);
        Ok(Item::Declared(raw))
    }

    fn kind_named(
        &self,
        dialect: Dialect,
        category: Category,
        mnemonic: &[u8],
    ) -> Result<&'static KindDef> {
        // Builtin's kinds have keywords of their own.
        let kinds = || {
            self.catalog()
                .kinds_of(dialect.0, category)
                .filter(|_| dialect != Dialect::of::<Builtin>())
        };
        kinds().find(|def| def.mnemonic.as_bytes() == mnemonic).ok_or_else(|| {
            let mnemonic = String::from_utf8_lossy(mnemonic);
            let error = Diagnostic::error(format!(
                "the dialect '{}' has no {} '{mnemonic}'",
                dialect.name(),
                category.noun()
            ));
            match closest(&mnemonic, kinds().map(KindDef::mnemonic)) {
                Some(meant) => error.note(format!(
                    "did you mean '{}{}.{meant}'?",
                    category.sigil(),
                    dialect.name()
                )),
                None => error,
            }
        })
    }

    /// Reads what follows the name of a dialect's type or attribute.
    fn kind_body(&mut self, def: &KindDef, ty: Option<Type>) -> Result<Raw> {
        let kind = def.kind.assigned();
        let parsed = match def.category {
            Category::Type => self
                .statics_of_kind::<dyn TypeSyntax>(kind)
                .map(|syntax| syntax.parse(self).map(Type::raw)),
            Category::Attribute => self
                .statics_of_kind::<dyn AttrSyntax>(kind)
                .map(|syntax| syntax.parse(self, ty).map(Attribute::raw)),
        };
        // Only a kind without parameters can do without syntax.
        parsed.unwrap_or_else(|| {
            self.verify_kind(Raw::inline(kind, 0)).map(|()| Raw::inline(kind, 0))
        })
    }

    /// Whether a type or attribute of this kind is next, in full or without `!dialect.name`.
    #[doc(hidden)]
    pub fn at_kind(&self, def: &KindDef) -> bool {
        match def.kind.assigned() {
            kinds::STRING => self.at("\""),
            kinds::ARRAY => self.at("[") || self.at("#"),
            kinds::SYMBOL_REF => self.at("@"),
            kinds::FIRST_FREE.. => {
                let opener = def
                    .format
                    .and_then(|format| format.trim_start().strip_prefix('`')?.split('`').next());
                self.at(def.category.sigil()) || opener.is_some_and(|token| self.at(token))
            }
            _ if def.category == Category::Type => self.at_type(),
            _ => self.at_attribute(),
        }
    }

    /// Reads a type or attribute of this kind, in full or without `!dialect.name`.
    #[doc(hidden)]
    pub fn parse_kind(&mut self, def: &KindDef) -> Result<Raw> {
        let kind = def.kind.assigned();
        if kind >= kinds::FIRST_FREE && !self.at(def.category.sigil()) {
            self.mark_loaded(def.dialect());
            return self.nested(|p| p.kind_body(def, None));
        }
        let start = self.position();
        let found: Element = match def.category {
            Category::Type => self.any_type()?.into(),
            Category::Attribute => {
                self.any_attribute((kind == kinds::STRING).then_some(Type::NONE))?.into()
            }
        };
        if found.raw().kind() != kind {
            return Err(self.error_at(
                start,
                format_args!("expected {}, found {found}", crate::text::describe_kind(def)),
            ));
        }
        Ok(found.raw())
    }
}
