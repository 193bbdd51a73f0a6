//! Integer and float attributes.

use super::{Builtin, FloatType, Signedness};
use crate::context::{Raw, kinds};
use crate::number::ApFloat;
use crate::number::ApInt;
use crate::{Attribute, Context, Type, attr_def};

inline_kind! {
    /// An integer with its type, which may be `index`: `42 : i32`, `true`.
    IntegerAttr: Attribute, "integer", INTEGER
}

/// A value of one of these that fits 32 bits lives in its handle, whose variant says which.
const INLINE_TYPES: [Type; 6] = [Type::I1, Type::I8, Type::I16, Type::I32, Type::I64, Type::INDEX];

impl IntegerAttr {
    /// `value`, sign-extended or truncated to `ty`.
    ///
    /// # Panics
    /// If `ty` is not an integer type or `index`.
    #[inline]
    #[track_caller]
    pub fn get(cx: &Context, ty: impl Into<Type>, value: i64) -> Self {
        let ty = ty.into();
        Self::from_ap_int(
            cx,
            ty,
            ApInt::new(ty.integer_width().expect("an integer needs an integer type"), value),
        )
    }

    /// An integer of any size.
    ///
    /// # Panics
    /// If `ty` is not an integer type, or `index`, as wide as `value`.
    #[inline]
    #[track_caller]
    pub fn from_ap_int(cx: &Context, ty: impl Into<Type>, value: ApInt) -> Self {
        let ty = ty.into();
        assert!(
            ty.integer_width() == Some(value.width()),
            "an integer and its type must have one width"
        );
        let small = value.to_i64().and_then(|value| i32::try_from(value).ok());
        Self(Attribute(match small.zip(INLINE_TYPES.iter().position(|inline| *inline == ty)) {
            Some((small, variant)) => {
                Raw::inline(kinds::INTEGER, small as u32).with_variant(variant as u8)
            }
            None => {
                let entry = (ty, value);
                cx.intern(kinds::INTEGER, &entry, |known| *known == entry, || entry.clone())
            }
        }))
    }

    /// `true` or `false`, of type `i1`.
    pub const fn from_bool(value: bool) -> Self {
        Self(Attribute(Raw::inline(kinds::INTEGER, if value { u32::MAX } else { 0 })))
    }

    /// Its type.
    #[inline]
    pub fn ty(self, cx: &Context) -> Type {
        let raw = self.0.0;
        if raw.is_inline() {
            INLINE_TYPES[usize::from(raw.variant())]
        } else {
            cx.entry::<(Type, ApInt)>(raw).0
        }
    }

    /// Its bits.
    #[inline]
    pub fn value(self, cx: &Context) -> ApInt {
        let raw = self.0.0;
        if raw.is_inline() {
            ApInt::new(
                self.ty(cx).integer_width().unwrap_or_default(),
                (raw.payload() as i32).into(),
            )
        } else {
            cx.entry::<(Type, ApInt)>(raw).1.clone()
        }
    }

    /// Its value, if that fits. Only an unsigned type is read as unsigned, so `true` is -1.
    #[inline]
    pub fn to_i64(self, cx: &Context) -> Option<i64> {
        match self.ty(cx).signedness() {
            Some(Signedness::Unsigned) => self.value(cx).to_u64()?.try_into().ok(),
            _ => self.value(cx).to_i64(),
        }
    }

    /// Its value, if its type is `i1`.
    pub fn to_bool(self) -> Option<bool> {
        [false, true].into_iter().find(|value| self == Self::from_bool(*value))
    }
}

/// A float with its type: `1.5 : f32`.
#[attr_def(dialect = Builtin, name = "float", __kind = kinds::FLOAT)]
pub struct FloatAttr {
    /// Its value, whose format is its type.
    value: ApFloat,
}

impl FloatAttr {
    /// An `f32`.
    pub fn from_f32(cx: &Context, value: f32) -> Self {
        Self::get(cx, value.into())
    }

    /// An `f64`.
    pub fn from_f64(cx: &Context, value: f64) -> Self {
        Self::get(cx, value.into())
    }

    /// Its type.
    pub fn ty(self, cx: &Context) -> Type {
        FloatType::new(self.value(cx).format()).into()
    }
}
