//! The simple builtin attributes.

use std::borrow::Cow;

use super::{Builtin, check_dialect_name};
use crate::bytecode::EncodedEntry;
use crate::context::{Raw, kinds};
use crate::interfaces::VerifyAttr;
use crate::{Attribute, Context, Result, Type, attr_def, implement, interface};

/// An attribute that has a type, as a constant does.
#[interface(Attribute)]
pub trait TypedAttr {
    /// Its type.
    fn value_type(&self, cx: &Context) -> Type;
}

impl Attribute {
    /// `unit`
    pub const UNIT: Self = Self(Raw::inline(kinds::UNIT, 0));

    /// Its type, if it is a [`TypedAttr`].
    #[inline]
    pub fn ty(self, cx: &Context) -> Option<Type> {
        cx.cast::<dyn TypedAttr>(self).map(|typed| typed.value_type(cx))
    }
}

inline_kind! {
    /// An attribute whose presence is all it says: `unit`, which is [`Attribute::UNIT`].
    UnitAttr: Attribute, "unit", UNIT
}

/// Any bytes: `"text"`. The names of ops, attributes and symbols are these.
#[attr_def(dialect = Builtin, name = "string", constructor = intern, __kind = kinds::STRING)]
pub struct StringAttr {
    /// Its bytes, which need not be UTF-8.
    bytes: Vec<u8>,
    /// Its type, usually `none`.
    ty: Type,
}

impl StringAttr {
    /// A string of type `none`.
    #[inline]
    pub fn get(cx: &Context, bytes: impl AsRef<[u8]>) -> Self {
        Self::intern(cx, bytes.as_ref(), Type::NONE)
    }

    /// A string with a type.
    pub fn typed(cx: &Context, bytes: impl AsRef<[u8]>, ty: impl Into<Type>) -> Self {
        Self::intern(cx, bytes.as_ref(), ty)
    }

    /// Its text, if that is UTF-8.
    pub fn to_str(self, cx: &Context) -> Option<&str> {
        std::str::from_utf8(self.bytes(cx)).ok()
    }

    /// Its text for a message, with what is not UTF-8 replaced.
    pub fn text(self, cx: &Context) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes(cx))
    }
}

/// A type, held as an attribute.
#[attr_def(dialect = Builtin, name = "type", __kind = kinds::TYPE)]
pub struct TypeAttr {
    /// The type.
    value: Type,
}

/// A list of attributes: `[1, "two"]`.
#[attr_def(dialect = Builtin, name = "array", __kind = kinds::ARRAY)]
pub struct ArrayAttr {
    /// The attributes.
    elements: Vec<Attribute>,
}

/// A reference to a symbol, perhaps inside others: `@outer::@inner`.
#[attr_def(dialect = Builtin, name = "symbol_reference", __kind = kinds::SYMBOL_REF)]
pub struct SymbolRefAttr {
    /// The first name.
    root: StringAttr,
    /// The names after it.
    nested: Vec<StringAttr>,
}

impl SymbolRefAttr {
    /// A reference of one name.
    pub fn flat(cx: &Context, name: impl AsRef<[u8]>) -> Self {
        Self::get(cx, StringAttr::get(cx, name), &[])
    }

    /// The last name.
    pub fn leaf(self, cx: &Context) -> StringAttr {
        self.nested(cx).last().copied().unwrap_or(self.root(cx))
    }

    /// All the names.
    pub fn path(self, cx: &Context) -> impl Iterator<Item = StringAttr> {
        std::iter::once(self.root(cx)).chain(self.nested(cx).iter().copied())
    }
}

/// An attribute that equals no other, whatever it holds: `distinct[0]<"x">`.
#[attr_def(dialect = Builtin, name = "distinct", constructor = intern, __kind = kinds::DISTINCT)]
pub struct DistinctAttr {
    #[param(private)]
    id: u64,
    /// What it holds.
    referenced: Attribute,
}

impl DistinctAttr {
    /// A new distinct attribute.
    pub fn create(cx: &Context, referenced: impl Into<Attribute>) -> Self {
        Self::intern(cx, cx.next_distinct_id(), referenced)
    }
}

/// An attribute of an unregistered dialect, kept as its text.
#[attr_def(dialect = Builtin, name = "opaque", constructor = intern, __kind = kinds::OPAQUE)]
pub struct OpaqueAttr {
    /// The dialect's name.
    dialect: String,
    /// What follows that name.
    data: Vec<u8>,
    /// The type written after it, or `none`.
    ty: Type,
    /// In place of text, the entry of a bytecode file that holds it in the dialect's own encoding.
    encoded: Option<EncodedEntry>,
}

impl OpaqueAttr {
    /// The attribute written `#dialect<data> : ty`.
    pub fn try_get(cx: &Context, dialect: &str, data: &[u8], ty: impl Into<Type>) -> Result<Self> {
        Self::try_intern(cx, dialect, data, ty, None)
    }

    pub(crate) fn of_entry(cx: &Context, dialect: &str, entry: EncodedEntry) -> Result<Self> {
        Self::try_intern(cx, dialect, &entry.description(), Type::NONE, Some(entry))
    }
}

#[implement]
impl VerifyAttr for OpaqueAttr {
    fn verify(&self, cx: &Context) -> Result<()> {
        check_dialect_name(self.dialect(cx))
    }
}

#[implement(
    StringAttr,
    OpaqueAttr,
    super::IntegerAttr,
    super::FloatAttr,
    super::DenseElementsAttr,
    super::DenseStringsAttr,
    super::DenseResourceAttr,
    super::SparseElementsAttr
)]
impl TypedAttr for _ {
    fn value_type(&self, cx: &Context) -> Type {
        self.ty(cx)
    }
}
