//! [`Type`] and [`Attribute`].

use std::fmt;

use super::{Context, Raw, catalog};
use crate::builtin::{OpaqueAttr, OpaqueType};
use crate::def::{Handle, KindDef};

/// The type of a value. Equal types have equal handles.
///
/// ```
/// # use isogloss::prelude::*;
/// let cx = Context::new();
/// let ty: Type = VectorType::fixed(&cx, &[4], Type::F32).into();
/// assert_eq!(ty.to_string(), "vector<4xf32>");
/// assert_eq!(ty.cast::<VectorType>().unwrap().element(&cx), Type::F32);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type(pub(crate) Raw);

/// Constant data. Equal attributes have equal handles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Attribute(pub(crate) Raw);

macro_rules! common_methods {
    ($name:ident, $opaque:ident) => {
        impl $name {
            /// Whether it is of kind `T`.
            #[inline]
            pub fn is<T: Handle<Subject = Self>>(self) -> bool {
                self.0.kind() == T::kind()
            }

            /// Its typed handle, if it is of kind `T`.
            #[inline]
            pub fn cast<T: Handle<Subject = Self>>(self) -> Option<T> {
                self.is::<T>().then(|| T::wrap(self))
            }

            /// The description of its kind.
            pub fn def(self) -> &'static KindDef {
                catalog().kind_def(self.0.kind()).expect("every handle has a declared kind")
            }

            /// The name of its dialect, registered or not.
            pub fn dialect_name(self, cx: &Context) -> &str {
                self.cast::<$opaque>()
                    .map_or(self.def().dialect().name(), |opaque| opaque.dialect(cx))
            }

            #[doc(hidden)]
            #[inline]
            pub const fn from_raw(raw: Raw) -> Self {
                Self(raw)
            }

            #[doc(hidden)]
            #[inline]
            pub const fn raw(self) -> Raw {
                self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                crate::text::display(self.0, self, f)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    };
}

common_methods!(Type, OpaqueType);
common_methods!(Attribute, OpaqueAttr);
