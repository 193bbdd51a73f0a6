//! The impls that every typed handle of a type or attribute has.

/// Lets a newtype stand for what it wraps.
#[doc(hidden)]
#[macro_export]
macro_rules! __wrapper {
    ($name:ident, $subject:ty) => {
        impl $crate::def::View<$subject> for $name {
            #[inline]
            fn subject(&self) -> $subject {
                self.0
            }

            #[inline]
            fn __rebuild(&self, subject: $subject) -> Self {
                Self(subject)
            }
        }

        impl ::core::ops::Deref for $name {
            type Target = $subject;

            #[inline]
            fn deref(&self) -> &$subject {
                &self.0
            }
        }

        impl ::core::convert::From<$name> for $subject {
            #[inline]
            fn from(handle: $name) -> Self {
                handle.0
            }
        }
    };
}

/// Implements all that a typed handle of a type or attribute has.
#[doc(hidden)]
#[macro_export]
macro_rules! __kind_handle {
    ($name:ident, $subject:ident, $def:ident, $kind:expr) => {
        impl $crate::def::Handle for $name {
            type Subject = $crate::$subject;
            const PLACEHOLDER: &'static Self =
                &Self($crate::$subject::from_raw($crate::__private::Raw::PENDING));
            const KIND: &'static $crate::def::KindCell = &$def.kind;

            #[inline]
            fn kind() -> $crate::__private::Kind {
                $kind
            }

            #[inline]
            fn wrap(subject: $crate::$subject) -> Self {
                Self(subject)
            }
        }

        impl $crate::text::Syntax for $name {
            fn is_next(p: &$crate::text::Parser<'_>) -> bool {
                p.at_kind(&$def)
            }

            fn parse(p: &mut $crate::text::Parser<'_>) -> $crate::Result<Self> {
                p.parse_kind(&$def).map(|raw| Self($crate::$subject::from_raw(raw)))
            }

            fn print(&self, p: &mut $crate::text::Printer<'_>) {
                p.print_stripped(self.0.into());
            }
        }

        $crate::__wrapper!($name, $crate::$subject);
        $crate::__narrowed!(
            $name,
            $subject,
            |subject| subject.cast::<$name>(),
            $crate::__private::describe_kind(&$def)
        );
        $crate::__kind_constraint!($name, $subject, $def);
        $crate::__private::inventory::submit!($crate::__private::Declaration::Kind(&$def));
    };
}

/// Implements what a newtype of a type or attribute needs to be a parameter or a property.
#[doc(hidden)]
#[macro_export]
macro_rules! __narrowed {
    ($name:ident, $subject:ident, |$wide:ident| $narrow:expr, $description:expr) => {
        impl ::core::convert::TryFrom<$crate::$subject> for $name {
            type Error = $crate::Diagnostic;

            fn try_from($wide: $crate::$subject) -> $crate::Result<Self> {
                $narrow.ok_or_else(|| {
                    $crate::Diagnostic::error(::core::format_args!(
                        "expected {}, found {}",
                        $description,
                        $wide
                    ))
                })
            }
        }

        impl ::core::fmt::Display for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(&self.0, f)
            }
        }

        impl ::core::fmt::Debug for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(&self.0, f)
            }
        }

        impl $crate::text::Print for $name {
            fn print_to(&self, p: &mut $crate::text::Printer<'_>) {
                p.print(self.0);
            }
        }

        impl $crate::def::SubElements for $name {
            fn visit(&self, visit: &mut dyn FnMut($crate::def::Element)) {
                visit(self.0.into());
            }

            fn replace(
                &mut self,
                replace: &mut dyn FnMut($crate::def::Element) -> $crate::def::Element,
            ) -> $crate::Result<()> {
                let mut wide = self.0;
                $crate::def::SubElements::replace(&mut wide, replace)?;
                ::core::convert::TryFrom::try_from(wide).map(|narrow| *self = narrow)
            }
        }

        impl $crate::def::ToAttr for $name {
            fn to_attr(&self, cx: &$crate::Context) -> $crate::Attribute {
                $crate::def::ToAttr::to_attr(&self.0, cx)
            }

            fn encode(&self, e: &mut $crate::bytecode::Encoder<'_>) {
                e.value(&self.0);
            }
        }

        impl $crate::def::FromAttr for $name {
            fn from_attr(attr: $crate::Attribute, cx: &$crate::Context) -> $crate::Result<Self> {
                ::core::convert::TryFrom::try_from(
                    <$crate::$subject as $crate::def::FromAttr>::from_attr(attr, cx)?,
                )
            }

            fn decode(d: &mut $crate::bytecode::Decoder<'_>) -> $crate::Result<Self> {
                ::core::convert::TryFrom::try_from(d.value::<$crate::$subject>()?)
            }
        }

        impl $crate::def::Identity for $name {
            fn same(&self, other: &Self) -> bool {
                self.0 == other.0
            }

            fn hash_into(&self, state: &mut dyn ::core::hash::Hasher) {
                $crate::def::Identity::hash_into(&self.0, state);
            }
        }
    };
}

/// Makes a typed handle the constraint that accepts its kind.
#[doc(hidden)]
#[macro_export]
macro_rules! __kind_constraint {
    ($name:ident, Type, $def:ident) => {
        impl $crate::def::TypeConstraint for $name {
            const ONLY: ::core::option::Option<fn(&$crate::Context) -> $crate::Type> = Self::__ONLY;
            const KIND: ::core::option::Option<&'static $crate::def::KindDef> =
                ::core::option::Option::Some(&$def);

            #[inline]
            fn accepts(ty: $crate::Type, _: &$crate::Context) -> bool {
                ty.is::<Self>()
            }

            fn describe() -> ::std::string::String {
                $crate::__private::describe_kind(&$def)
            }
        }
    };
    ($name:ident, Attribute, $def:ident $(, { $extra:item })?) => {
        impl $crate::def::AttrConstraint for $name {
            type Value = Self;
            $($extra)?

            #[inline]
            fn accepts(attr: $crate::Attribute, _: &$crate::Context) -> bool {
                attr.is::<Self>()
            }

            fn describe() -> ::std::string::String {
                $crate::__private::describe_kind(&$def)
            }

            #[inline]
            fn read(attr: $crate::Attribute, _: &$crate::Context) -> ::core::option::Option<Self> {
                attr.cast()
            }

            #[inline]
            fn make(value: Self, _: &$crate::Context) -> $crate::Attribute {
                value.into()
            }

            fn is_next(p: &$crate::text::Parser<'_>) -> bool {
                p.at_kind(&$def)
            }

            fn parse(p: &mut $crate::text::Parser<'_>) -> $crate::Result<$crate::Attribute> {
                p.parse_kind(&$def).map($crate::Attribute::from_raw)
            }

            fn print(attr: $crate::Attribute, p: &mut $crate::text::Printer<'_>) {
                p.print_stripped(attr.into());
            }
        }
    };
}
