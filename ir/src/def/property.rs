//! Native properties: Rust values that live in an op.

use std::any::{Any, TypeId};
use std::hash::Hasher;

use crate::builtin::{ArrayAttr, DictionaryAttr};
use crate::bytecode::{Decoder, Encoder};
use crate::graph::{Column, new_column};
use crate::text::{Parser, Printer, Syntax};
use crate::{Attribute, Context, Diagnostic, Result};

/// A Rust value with an attribute form, which the generic syntax shows.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no attribute form",
    note = "add `#[derive(Property)]` to it, or implement `ToAttr`",
    note = "a `Derived` field that has none is marked `#[derived(opaque)]`"
)]
pub trait ToAttr {
    /// The attribute that stands for this value.
    fn to_attr(&self, cx: &Context) -> Attribute;

    /// Writes it as bytecode. Unless this is replaced, that is its attribute.
    fn encode(&self, e: &mut Encoder<'_>) {
        e.attr(self.to_attr(e));
    }

    /// The attribute for a list of values.
    #[doc(hidden)]
    fn list_to_attr(items: &[Self], cx: &Context) -> Attribute
    where
        Self: Sized,
    {
        ArrayAttr::get(cx, &items.iter().map(|item| item.to_attr(cx)).collect::<Vec<_>>()).into()
    }
}

/// The inverse of [`ToAttr`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be read from an attribute",
    note = "add `#[derive(Property)]` to it, or implement `FromAttr`"
)]
pub trait FromAttr: Sized {
    /// The value that `attr` stands for, or an error that says what was expected.
    fn from_attr(attr: Attribute, cx: &Context) -> Result<Self>;

    /// Reads what [`ToAttr::encode`] writes.
    fn decode(d: &mut Decoder<'_>) -> Result<Self> {
        Self::from_attr(d.attr()?, d)
    }

    #[doc(hidden)]
    fn list_from_attr(attr: Attribute, cx: &Context) -> Result<Vec<Self>> {
        let array = ArrayAttr::from_attr(attr, cx)?;
        let items = array.elements(cx).iter().enumerate();
        items
            .map(|(n, item)| {
                Self::from_attr(*item, cx).map_err(|e| e.about(format!("element {n}")))
            })
            .collect()
    }
}

/// When two values of a property are the same. Unlike `Eq`, floats have it: by their bits.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be compared and hashed as a property",
    note = "add `#[derive(Property)]` to it, or implement `Identity`"
)]
pub trait Identity {
    /// Whether ops with these two values are equivalent.
    fn same(&self, other: &Self) -> bool;

    /// Hashes so that values that are the same hash the same.
    fn hash_into(&self, state: &mut dyn Hasher);
}

/// A value that a `#[prop]` field can hold. `#[derive(Property)]` supplies all but `Clone`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a native property",
    note = "add `#[derive(Clone, Property)]` to it"
)]
pub trait Property: Clone + ToAttr + FromAttr + Identity + Syntax + Send + Sync + 'static {}

#[diagnostic::do_not_recommend]
impl<T: Clone + ToAttr + FromAttr + Identity + Syntax + Send + Sync + 'static> Property for T {}

/// A property on its way into an op.
pub(crate) type AnyProperty = Box<dyn Any + Send + Sync>;

/// A [`Property`] as data.
#[doc(hidden)]
pub struct PropertyFns {
    pub(crate) id: TypeId,
    pub(crate) type_name: fn() -> &'static str,
    pub(crate) new_column: fn() -> Box<dyn Column>,
    pub(crate) clone: fn(&dyn Any) -> AnyProperty,
    pub(crate) same: fn(&dyn Any, &dyn Any) -> bool,
    pub(crate) hash: fn(&dyn Any, &mut dyn Hasher),
    pub(crate) to_attr: fn(&dyn Any, &Context) -> Attribute,
    pub(crate) from_attr: fn(Attribute, &Context) -> Result<AnyProperty>,
    pub(crate) encode: fn(&dyn Any, &mut Encoder<'_>),
    pub(crate) decode: fn(&mut Decoder<'_>) -> Result<AnyProperty>,
    pub(crate) is_next: fn(&Parser<'_>) -> bool,
    pub(crate) parse: fn(&mut Parser<'_>) -> Result<AnyProperty>,
    pub(crate) print: fn(&dyn Any, &mut Printer<'_>),
}

impl PropertyFns {
    pub const fn of<T: Property>() -> Self {
        fn typed<T: 'static>(value: &dyn Any) -> &T {
            value.downcast_ref().expect("a slot holds one type")
        }
        Self {
            id: TypeId::of::<T>(),
            type_name: std::any::type_name::<T>,
            new_column: new_column::<T>,
            clone: |value| Box::new(typed::<T>(value).clone()),
            same: |a, b| typed::<T>(a).same(typed(b)),
            hash: |value, state| typed::<T>(value).hash_into(state),
            to_attr: |value, cx| typed::<T>(value).to_attr(cx),
            from_attr: |attr, cx| Ok(Box::new(T::from_attr(attr, cx)?)),
            encode: |value, e| typed::<T>(value).encode(e),
            decode: |d| Ok(Box::new(T::decode(d)?)),
            is_next: T::is_next,
            parse: |p| Ok(Box::new(T::parse(p)?)),
            print: |value, p| typed::<T>(value).print(p),
        }
    }
}

/// The dictionary of a derived property, which may hold only `keys`.
#[doc(hidden)]
pub fn property_dictionary(attr: Attribute, keys: &[&str], cx: &Context) -> Result<DictionaryAttr> {
    let dict = DictionaryAttr::from_attr(attr, cx)?;
    match dict.entries(cx).iter().find(|entry| !keys.contains(&&*entry.name.text(cx))) {
        Some(unknown) => {
            crate::bail!("the entry {} is unknown: expected {}", unknown.name, keys.join(", "))
        }
        None => Ok(dict),
    }
}

/// Reads one field of a derived property from its dictionary.
#[doc(hidden)]
pub fn property_entry<T: FromAttr>(dict: DictionaryAttr, key: &str, cx: &Context) -> Result<T> {
    let attr = dict
        .lookup(cx, key)
        .ok_or_else(|| Diagnostic::error(format!("the entry '{key}' is missing")))?;
    T::from_attr(attr, cx).map_err(|error| error.about(format!("entry '{key}'")))
}
