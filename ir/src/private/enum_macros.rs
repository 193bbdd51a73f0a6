//! The impls that every enum has.

/// Implements what every enum has, given its `Enum` and its `AttrConstraint`.
#[doc(hidden)]
#[macro_export]
macro_rules! __enum_traits {
    ($name:ident) => {
        impl ::core::fmt::Display for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.write_str(
                    &<Self as $crate::def::Enum>::DEF.spell($crate::def::Enum::to_bits(*self)),
                )
            }
        }

        impl ::core::str::FromStr for $name {
            type Err = $crate::Diagnostic;

            fn from_str(text: &str) -> $crate::Result<Self> {
                <Self as $crate::def::Enum>::DEF.lookup(text).map($crate::__private::known_case)
            }
        }

        impl $crate::text::Syntax for $name {
            fn is_next(p: &$crate::text::Parser<'_>) -> bool {
                <Self as $crate::def::Enum>::DEF.is_next(p)
            }

            fn parse(p: &mut $crate::text::Parser<'_>) -> $crate::Result<Self> {
                <Self as $crate::def::Enum>::DEF.parse(p).map($crate::__private::known_case)
            }

            fn print(&self, p: &mut $crate::text::Printer<'_>) {
                <Self as $crate::def::Enum>::DEF.print($crate::def::Enum::to_bits(*self), false, p);
            }
        }

        impl $crate::def::ToAttr for $name {
            fn to_attr(&self, cx: &$crate::Context) -> $crate::Attribute {
                <Self as $crate::def::AttrConstraint>::make(*self, cx)
            }

            fn encode(&self, e: &mut $crate::bytecode::Encoder<'_>) {
                e.uint($crate::def::Enum::to_bits(*self).into());
            }
        }

        impl $crate::def::FromAttr for $name {
            fn from_attr(attr: $crate::Attribute, cx: &$crate::Context) -> $crate::Result<Self> {
                $crate::__private::read_or_explain::<Self>(attr, cx)
            }

            fn decode(d: &mut $crate::bytecode::Decoder<'_>) -> $crate::Result<Self> {
                d.enum_case()
            }
        }

        impl $crate::def::Identity for $name {
            fn same(&self, other: &Self) -> bool {
                self == other
            }

            fn hash_into(&self, state: &mut dyn ::core::hash::Hasher) {
                state.write_u32($crate::def::Enum::to_bits(*self));
            }
        }
    };
}

/// Makes an enum the constraint for integer attributes of type `$ty` that hold its numbers.
#[doc(hidden)]
#[macro_export]
macro_rules! __integer_enum {
    ($name:ident, $ty:ident) => {
        impl $crate::def::AttrConstraint for $name {
            type Value = Self;
            const ENUM: ::core::option::Option<$crate::def::EnumCheck> =
                ::core::option::Option::Some($crate::def::EnumCheck::of::<Self>());

            #[inline]
            fn accepts(attr: $crate::Attribute, cx: &$crate::Context) -> bool {
                <Self as $crate::def::AttrConstraint>::read(attr, cx).is_some()
            }

            fn describe() -> ::std::string::String {
                ::std::format!(
                    "an {} that stands for {}",
                    $crate::Type::$ty,
                    <Self as $crate::def::Enum>::DEF.describe()
                )
            }

            #[inline]
            fn read(attr: $crate::Attribute, cx: &$crate::Context) -> ::core::option::Option<Self> {
                $crate::def::Enum::from_bits($crate::__private::enum_bits(
                    attr,
                    $crate::Type::$ty,
                    cx,
                )?)
            }

            #[inline]
            fn make(value: Self, cx: &$crate::Context) -> $crate::Attribute {
                $crate::builtin::IntegerAttr::get(
                    cx,
                    $crate::Type::$ty,
                    $crate::def::Enum::to_bits(value).into(),
                )
                .into()
            }

            fn require(
                attr: $crate::Attribute,
                all: &mut $crate::interfaces::Requirements,
                cx: &$crate::Context,
            ) {
                if let ::core::option::Option::Some(case) =
                    <Self as $crate::def::AttrConstraint>::read(attr, cx)
                {
                    $crate::def::Enum::require(case, all);
                }
            }

            fn is_next(p: &$crate::text::Parser<'_>) -> bool {
                <Self as $crate::def::Enum>::DEF.is_next(p)
            }

            fn parse(p: &mut $crate::text::Parser<'_>) -> $crate::Result<$crate::Attribute> {
                $crate::__private::parse_integer_enum(
                    <Self as $crate::def::Enum>::DEF,
                    $crate::Type::$ty,
                    p,
                )
            }

            fn print(attr: $crate::Attribute, p: &mut $crate::text::Printer<'_>) {
                $crate::__private::print_integer_enum(
                    <Self as $crate::def::Enum>::DEF,
                    $crate::Type::$ty,
                    attr,
                    p,
                );
            }
        }
    };
}

/// Makes an enum an attribute of a dialect, whose handle is its value.
#[doc(hidden)]
#[macro_export]
macro_rules! __enum_attribute {
    ($name:ident, $def:ident, $placeholder:expr) => {
        impl $crate::def::Handle for $name {
            type Subject = $crate::Attribute;
            const PLACEHOLDER: &'static Self = &$placeholder;
            const KIND: &'static $crate::def::KindCell = &$def.kind;

            #[inline]
            fn wrap(attr: $crate::Attribute) -> Self {
                $crate::__private::known_case($crate::__private::inline_payload(attr.raw()))
            }
        }

        impl $crate::def::View<$crate::Attribute> for $name {
            #[inline]
            fn subject(&self) -> $crate::Attribute {
                $crate::Attribute::from_raw($crate::__private::inline_handle(
                    &$def,
                    $crate::def::Enum::to_bits(*self),
                ))
            }

            #[inline]
            fn __rebuild(&self, attr: $crate::Attribute) -> Self {
                $crate::def::Handle::wrap(attr)
            }
        }

        impl ::core::convert::From<$name> for $crate::Attribute {
            #[inline]
            fn from(value: $name) -> Self {
                $crate::def::View::subject(&value)
            }
        }

        $crate::__kind_constraint!($name, Attribute, $def, {
            const ENUM: ::core::option::Option<$crate::def::EnumCheck> =
                ::core::option::Option::Some($crate::def::EnumCheck::of::<Self>());
        });
        $crate::__private::inventory::submit!($crate::__private::Declaration::Kind(&$def));
    };
}

/// Gives a bit enum its set operations.
#[doc(hidden)]
#[macro_export]
macro_rules! __bit_operators {
    ($name:ident) => {
        #[allow(dead_code)]
        impl $name {
            /// Whether all the flags of `other` are set.
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// Whether no flag is set.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// These flags, less those of `other`.
            #[must_use]
            pub const fn without(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl ::core::ops::BitOr for $name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl ::core::ops::BitAnd for $name {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl ::core::fmt::Debug for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::write!(f, "{}({})", ::core::stringify!($name), self)
            }
        }
    };
}
