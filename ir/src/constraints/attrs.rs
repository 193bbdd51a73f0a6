//! Constraints on attributes.

use std::marker::PhantomData;

use crate::builtin::{ArrayAttr, FloatAttr, IntegerAttr, StringAttr, SymbolRefAttr, TypeAttr};
use crate::def::{AttrConstraint, TypeConstraint};
use crate::text::{Parser, Printer};
use crate::{Attribute, Context, Result, Type};

/// Declares constraints that accept what they can read.
macro_rules! readable_constraints {
    ($(
        $(#[$doc:meta])* $name:ident $(<$param:ident: $bound:ident>)?: $value:ty, $words:expr,
        |$attr:ident, $cx:ident| $read:expr, |$made:ident| $make:expr $(, { $($syntax:item)* })?;
    )*) => {$(
        $(#[$doc])*
        pub struct $name$(<$param: ?Sized>)?(PhantomData<($(Box<$param>,)?)>);

        impl$(<$param: $bound + ?Sized>)? AttrConstraint for $name$(<$param>)? {
            type Value = $value;

            #[inline]
            fn accepts(attr: Attribute, cx: &Context) -> bool {
                Self::read(attr, cx).is_some()
            }

            fn describe() -> String {
                $words.into()
            }

            #[inline]
            fn read($attr: Attribute, $cx: &Context) -> Option<$value> {
                let _ = $cx;
                $read
            }

            #[inline]
            fn make($made: $value, $cx: &Context) -> Attribute {
                let _ = $cx;
                $make.into()
            }

            $($($syntax)*)?
        }
    )*};
}

/// Declares constraints for numbers of one type, which a format then leaves out.
macro_rules! number_constraints {
    ($($(#[$doc:meta])* $name:ident: $value:ty, $ty:ident, |$attr:ident, $cx:ident| $read:expr, |$made:ident| $make:expr;)*) => {
        readable_constraints! {$(
            $(#[$doc])* $name: $value, format!("a number of type {}", Type::$ty),
            |$attr, $cx| if $attr.ty($cx)? == Type::$ty { $read } else { None }, |$made| $make, {
                fn is_next(p: &Parser<'_>) -> bool {
                    p.at_number() || p.at("#") || p.at("true") || p.at("false")
                }

                fn parse(p: &mut Parser<'_>) -> Result<Attribute> {
                    p.attribute_of_type(Type::$ty)
                }

                fn print(attr: Attribute, p: &mut Printer<'_>) {
                    p.attribute_without_type(attr);
                }
            };
        )*}
    };
}

fn integer(attr: Attribute, cx: &Context) -> Option<i64> {
    attr.cast::<IntegerAttr>()?.to_i64(cx)
}

number_constraints! {
    /// `true` or `false`.
    BoolAttr: bool, I1, |attr, cx| attr.cast::<IntegerAttr>()?.to_bool(), |value| IntegerAttr::from_bool(value);
    /// An integer of type `i32`.
    I32Attr: i32, I32, |attr, cx| Some(integer(attr, cx)? as i32), |value| IntegerAttr::get(cx, Type::I32, value.into());
    /// An integer of type `i64`.
    I64Attr: i64, I64, |attr, cx| integer(attr, cx), |value| IntegerAttr::get(cx, Type::I64, value);
    /// An integer of type `index`.
    IndexAttr: i64, INDEX, |attr, cx| integer(attr, cx), |value| IntegerAttr::get(cx, Type::INDEX, value);
    /// A float of type `f32`.
    F32Attr: f32, F32, |attr, cx| Some(f32::from_bits(attr.cast::<FloatAttr>()?.value(cx).bits() as u32)),
        |value| FloatAttr::from_f32(cx, value);
    /// A float of type `f64`.
    F64Attr: f64, F64, |attr, cx| Some(attr.cast::<FloatAttr>()?.value(cx).to_f64()), |value| FloatAttr::from_f64(cx, value);
}

readable_constraints! {
    /// Every attribute.
    AnyAttr: Attribute, "any attribute", |attr, cx| Some(attr), |attr| attr;

    /// A string that a format writes as `@name`.
    SymbolNameAttr: StringAttr, "a string", |attr, cx| attr.cast(), |name| name, {
        fn is_next(p: &Parser<'_>) -> bool {
            p.at("@")
        }

        fn parse(p: &mut Parser<'_>) -> Result<Attribute> {
            p.symbol_name().map(Into::into)
        }

        fn print(attr: Attribute, p: &mut Printer<'_>) {
            match attr.cast() {
                Some(name) => p.symbol_name(name),
                None => p.print(attr),
            }
        }
    };

    /// A reference to a symbol by one name.
    FlatSymbolRefAttr: SymbolRefAttr, "a symbol reference of one name",
        |attr, cx| attr.cast::<SymbolRefAttr>().filter(|symbol| symbol.nested(cx).is_empty()), |symbol| symbol, {
        fn is_next(p: &Parser<'_>) -> bool {
            p.at("@")
        }
    };

    /// A type that meets `C`.
    TypeAttrOf<C: TypeConstraint>: Type, format!("a type that is {}", C::describe()),
        |attr, cx| Some(attr.cast::<TypeAttr>()?.value(cx)).filter(|ty| C::accepts(*ty, cx)), |ty| TypeAttr::get(cx, ty), {
        fn is_next(p: &Parser<'_>) -> bool {
            p.at_type()
        }
    };

    /// An array whose every element meets `C`.
    ArrayOf<C: AttrConstraint>: ArrayAttr, format!("an array whose every element is {}", C::describe()),
        |attr, cx| attr.cast::<ArrayAttr>().filter(|array| array.elements(cx).iter().all(|each| C::accepts(*each, cx))),
        |array| array, {
        fn is_next(p: &Parser<'_>) -> bool {
            p.at("[")
        }
    };

    /// Dense numbers whose element type meets `C`.
    DenseElementsOf<C: TypeConstraint>: crate::builtin::DenseElementsAttr,
        format!("dense elements, each {}", C::describe()),
        |attr, cx| attr.cast::<crate::builtin::DenseElementsAttr>().filter(|dense| C::accepts(dense.ty(cx).element_or_self(cx), cx)),
        |dense| dense;
}
