//! The standard Rust types as properties. Their encodings are those that ODS gives its own.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{FromAttr, Identity, ToAttr};
use crate::builtin::{
    ArrayAttr, DenseArrayAttr, FloatAttr, IntegerAttr, IntegerType, Signedness, StringAttr,
    TypeAttr,
};
use crate::bytecode::{Decoder, Encoder};
use crate::{Attribute, Context, Diagnostic, Result, Type};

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

            fn encode(&self, e: &mut Encoder<'_>) {
                e.uint(*self as u64);
            }

            fn list_to_attr(items: &[Self], cx: &Context) -> Attribute {
                DenseArrayAttr::of(cx, items.iter().map(|item| *item as $dense)).into()
            }
        }

        impl FromAttr for $int {
            fn from_attr(attr: Attribute, cx: &Context) -> Result<Self> {
                let value = attr.cast::<IntegerAttr>().and_then(|int| {
                    let ty = int.ty(cx);
                    if ty.signedness() == Some(Signedness::Unsigned) {
                        return int.value(cx).to_u64()?.try_into().ok();
                    }
                    // A signless integer of the same width is only bits, so it has no sign to lose.
                    let exact = ty == IntegerType::signless(<$dense>::BITS).into();
                    let value = int.to_i64(cx)?;
                    if exact { Some(value as Self) } else { value.try_into().ok() }
                });
                value.ok_or_else(|| mismatch(concat!("an integer that fits in ", stringify!($int)), attr))
            }

            fn decode(d: &mut Decoder<'_>) -> Result<Self> {
                let bits = d.uint()?;
                if bits as Self as u64 == bits { Ok(bits as Self) } else { Err(d.error("this integer is out of range")) }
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
    ($($ty:ty, $expected:literal, |$value:ident, $cx:ident| $to:expr, |$attr:ident| $from:expr $(, |$e:ident| $encode:expr, |$d:ident| $decode:expr)?;)*) => {$(
        impl ToAttr for $ty {
            fn to_attr(&self, $cx: &Context) -> Attribute {
                let ($value, _) = (self, $cx);
                $to.into()
            }

            $(fn encode(&self, $e: &mut Encoder<'_>) {
                let $value = self;
                $encode;
            })?
        }

        impl FromAttr for $ty {
            fn from_attr($attr: Attribute, $cx: &Context) -> Result<Self> {
                let _ = $cx;
                $from.ok_or_else(|| mismatch($expected, $attr))
            }

            $(fn decode($d: &mut Decoder<'_>) -> Result<Self> {
                $decode
            })?
        }
    )*};
}

simple_forms! {
    bool, "true or false", |value, cx| IntegerAttr::from_bool(*value),
        |attr| attr.cast::<IntegerAttr>().and_then(IntegerAttr::to_bool),
        |e| e.boolean(*value), |d| d.boolean();
    f32, "an f32", |value, cx| FloatAttr::from_f32(cx, *value),
        |attr| attr.cast::<FloatAttr>().filter(|f| f.ty(cx) == Type::F32).map(|f| f32::from_bits(f.value(cx).bits() as u32));
    f64, "a float", |value, cx| FloatAttr::from_f64(cx, *value),
        |attr| attr.cast::<FloatAttr>().map(|float| float.value(cx).to_f64());
    String, "a UTF-8 string", |value, cx| StringAttr::get(cx, value),
        |attr| attr.cast::<StringAttr>().and_then(|string| string.to_str(cx)).map(str::to_owned),
        |e| e.string(value), |d| String::from_utf8(d.string()?.into()).map_err(|_| d.error("this string must be UTF-8"));
    Type, "a type", |value, cx| TypeAttr::get(cx, *value), |attr| attr.cast::<TypeAttr>().map(|ty| ty.value(cx)),
        |e| e.ty(*value), |d| d.ty();
    Attribute, "an attribute", |value, cx| (*value), |attr| Some(attr);
}

impl<T: ToAttr> ToAttr for Vec<T> {
    fn to_attr(&self, cx: &Context) -> Attribute {
        T::list_to_attr(self, cx)
    }

    fn encode(&self, e: &mut Encoder<'_>) {
        e.list(self, |e, item| item.encode(e));
    }
}

impl<T: FromAttr> FromAttr for Vec<T> {
    fn from_attr(attr: Attribute, cx: &Context) -> Result<Self> {
        T::list_from_attr(attr, cx)
    }

    fn decode(d: &mut Decoder<'_>) -> Result<Self> {
        d.list(T::decode)
    }
}

/// An array of one element or none.
impl<T: ToAttr> ToAttr for Option<T> {
    fn to_attr(&self, cx: &Context) -> Attribute {
        ArrayAttr::get(cx, self.as_ref().map(|value| value.to_attr(cx)).as_slice()).into()
    }

    fn encode(&self, e: &mut Encoder<'_>) {
        e.boolean(self.is_some());
        self.iter().for_each(|value| value.encode(e));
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

    fn decode(d: &mut Decoder<'_>) -> Result<Self> {
        d.boolean()?.then(|| T::decode(d)).transpose()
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

            fn encode(&self, e: &mut Encoder<'_>) {
                T::encode(self, e);
            }
        }

        impl<T: FromAttr> FromAttr for $pointer<T> {
            fn from_attr(attr: Attribute, cx: &Context) -> Result<Self> {
                T::from_attr(attr, cx).map(Self::new)
            }

            fn decode(d: &mut Decoder<'_>) -> Result<Self> {
                d.nested(T::decode).map(Self::new)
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
