//! Native properties: Rust values that live in an op.

use std::any::{Any, TypeId};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::builtin::{
    ArrayAttr, DenseArrayAttr, DictionaryAttr, FloatAttr, IntegerAttr, IntegerType, StringAttr,
    TypeAttr,
};
use crate::graph::{Column, new_column};
use crate::text::{Parser, Printer, Syntax};
use crate::{Attribute, Context, Diagnostic, Result, Type};

/// A Rust value with an attribute form, which the generic syntax shows.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no attribute form",
    note = "add `#[derive(Property)]` to it, or implement `ToAttr`",
    note = "a `Derived` field that has none is marked `#[derived(opaque)]`"
)]
pub trait ToAttr {
    /// The attribute that stands for this value.
    fn to_attr(&self, cx: &Context) -> Attribute;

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

fn mismatch(expected: &str, attr: Attribute) -> Diagnostic {
    Diagnostic::error(format!("expected {expected}, found {attr}"))
}

macro_rules! identity_by_key {
    ($($ty:ty),* => |$this:ident| $key:expr) => {$(
        impl Identity for $ty {
            fn same(&self, other: &Self) -> bool {
                let key = |$this: &Self| $key;
                key(self) == key(other)
            }

            fn hash_into(&self, mut state: &mut dyn Hasher) {
                let $this = self;
                $key.hash(&mut state);
            }
        }
    )*};
}

identity_by_key!(bool, i8, i16, i32, i64, u8, u16, u32, u64, usize, Type, Attribute => |value| *value);
identity_by_key!(f32, f64 => |value| value.to_bits());

impl Identity for String {
    fn same(&self, other: &Self) -> bool {
        self == other
    }

    fn hash_into(&self, mut state: &mut dyn Hasher) {
        self.hash(&mut state);
    }
}

/// Integers are signless attributes of their width. `$dense` is how a dense array holds them.
macro_rules! integer_forms {
    ($($int:ty as $dense:ty),*) => {$(
        impl ToAttr for $int {
            fn to_attr(&self, cx: &Context) -> Attribute {
                IntegerAttr::get(cx, IntegerType::signless(<$dense>::BITS), i64::from(*self as $dense)).into()
            }

            fn list_to_attr(items: &[Self], cx: &Context) -> Attribute {
                DenseArrayAttr::of(cx, items.iter().map(|item| *item as $dense)).into()
            }
        }

        impl FromAttr for $int {
            fn from_attr(attr: Attribute, cx: &Context) -> Result<Self> {
                let value = attr.cast::<IntegerAttr>().and_then(|int| {
                    let exact = int.value(cx).width() == <$dense>::BITS;
                    let value = int.to_i64(cx)?;
                    if exact { Some(value as Self) } else { value.try_into().ok() }
                });
                value.ok_or_else(|| mismatch(concat!("an integer that fits in ", stringify!($int)), attr))
            }

            fn list_from_attr(attr: Attribute, cx: &Context) -> Result<Vec<Self>> {
                let values = attr.cast::<DenseArrayAttr>().and_then(|array| array.values::<$dense>(cx));
                let expected = concat!("an array<", stringify!($dense), ">");
                Ok(values.ok_or_else(|| mismatch(expected, attr))?.map(|value| value as Self).collect())
            }
        }
    )*};
}

integer_forms!(
    i8 as i8,
    i16 as i16,
    i32 as i32,
    i64 as i64,
    u8 as i8,
    u16 as i16,
    u32 as i32,
    u64 as i64,
    usize as i64
);

macro_rules! simple_forms {
    ($($ty:ty, $expected:literal, |$value:ident, $cx:ident| $to:expr, |$attr:ident| $from:expr;)*) => {$(
        impl ToAttr for $ty {
            fn to_attr(&self, $cx: &Context) -> Attribute {
                let ($value, _) = (self, $cx);
                $to.into()
            }
        }

        impl FromAttr for $ty {
            fn from_attr($attr: Attribute, $cx: &Context) -> Result<Self> {
                let _ = $cx;
                $from.ok_or_else(|| mismatch($expected, $attr))
            }
        }
    )*};
}

simple_forms! {
    bool, "true or false", |value, cx| IntegerAttr::from_bool(*value),
        |attr| attr.cast::<IntegerAttr>().and_then(IntegerAttr::to_bool);
    f32, "an f32", |value, cx| FloatAttr::from_f32(cx, *value),
        |attr| attr.cast::<FloatAttr>().filter(|f| f.ty(cx) == Type::F32).map(|f| f32::from_bits(f.value(cx).bits() as u32));
    f64, "a float", |value, cx| FloatAttr::from_f64(cx, *value),
        |attr| attr.cast::<FloatAttr>().map(|float| float.value(cx).to_f64());
    String, "a UTF-8 string", |value, cx| StringAttr::get(cx, value),
        |attr| attr.cast::<StringAttr>().and_then(|string| string.to_str(cx)).map(str::to_owned);
    Type, "a type", |value, cx| TypeAttr::get(cx, *value), |attr| attr.cast::<TypeAttr>().map(|ty| ty.value(cx));
    Attribute, "an attribute", |value, cx| (*value), |attr| Some(attr);
}

impl<T: ToAttr> ToAttr for Vec<T> {
    fn to_attr(&self, cx: &Context) -> Attribute {
        T::list_to_attr(self, cx)
    }
}

impl<T: FromAttr> FromAttr for Vec<T> {
    fn from_attr(attr: Attribute, cx: &Context) -> Result<Self> {
        T::list_from_attr(attr, cx)
    }
}

/// An array of one element or none.
impl<T: ToAttr> ToAttr for Option<T> {
    fn to_attr(&self, cx: &Context) -> Attribute {
        ArrayAttr::get(cx, self.as_ref().map(|value| value.to_attr(cx)).as_slice()).into()
    }
}

impl<T: FromAttr> FromAttr for Option<T> {
    fn from_attr(attr: Attribute, cx: &Context) -> Result<Self> {
        match attr.cast::<ArrayAttr>().map(|array| array.elements(cx)) {
            Some([]) => Ok(None),
            Some([value]) => T::from_attr(*value, cx).map(Some),
            _ => Err(mismatch("an array of one element or none", attr)),
        }
    }
}

macro_rules! sequence_identity {
    ($($container:ident),*) => {$(
        impl<T: Identity> Identity for $container<T> {
            fn same(&self, other: &Self) -> bool {
                self.iter().len() == other.iter().len() && self.iter().zip(other).all(|(a, b)| a.same(b))
            }

            fn hash_into(&self, state: &mut dyn Hasher) {
                state.write_usize(self.iter().len());
                self.iter().for_each(|item| item.hash_into(state));
            }
        }
    )*};
}

sequence_identity!(Vec, Option);

macro_rules! pointer_forms {
    ($($pointer:ident),*) => {$(
        impl<T: ToAttr> ToAttr for $pointer<T> {
            fn to_attr(&self, cx: &Context) -> Attribute {
                T::to_attr(self, cx)
            }
        }

        impl<T: FromAttr> FromAttr for $pointer<T> {
            fn from_attr(attr: Attribute, cx: &Context) -> Result<Self> {
                T::from_attr(attr, cx).map(Self::new)
            }
        }

        impl<T: Identity> Identity for $pointer<T> {
            fn same(&self, other: &Self) -> bool {
                T::same(self, other)
            }

            fn hash_into(&self, state: &mut dyn Hasher) {
                T::hash_into(self, state);
            }
        }
    )*};
}

pointer_forms!(Arc, Box);
