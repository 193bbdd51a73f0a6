//! The text of Rust values: parameters of types and attributes, and native properties.

use std::sync::Arc;

use super::{Parser, Printer};
use crate::builtin::Builtin;
use crate::def::{Dialect, KindDef};
use crate::number::{ApFloat, FloatFormat};
use crate::{Attribute, Result, Type};

/// A value that a format can name.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no syntax, so a format cannot name it",
    note = "add `#[derive(Property)]` to it, implement `Syntax`, or use a `custom<..>` directive"
)]
pub trait Syntax: Sized {
    /// Whether the input is at such a value. Decides an optional group that begins with one.
    fn is_next(p: &Parser<'_>) -> bool;

    /// Reads one.
    fn parse(p: &mut Parser<'_>) -> Result<Self>;

    /// Writes it, so that [`Self::parse`] reads it back.
    fn print(&self, p: &mut Printer<'_>);
}

/// Names a kind in a message: `a ranked tensor type`, `a !toy.matrix`.
pub(crate) fn describe_kind(def: &KindDef) -> String {
    if def.dialect() != Dialect::of::<Builtin>() {
        return format!("a {}{}.{}", def.category.sigil(), def.dialect.name, def.mnemonic);
    }
    let is_vowel = def.mnemonic.starts_with(['a', 'e', 'i', 'o', 'u']) && def.mnemonic != "unit";
    format!(
        "{} {} {}",
        if is_vowel { "an" } else { "a" },
        def.mnemonic.replace('_', " "),
        def.category.noun()
    )
}

macro_rules! simple_syntax {
    ($($($ty:ty),* => |$p:ident, $this:ident| $is_next:expr, $parse:expr, $print:expr;)*) => {$($(
        impl Syntax for $ty {
            #[inline]
            fn is_next($p: &Parser<'_>) -> bool {
                $is_next
            }

            #[inline]
            fn parse($p: &mut Parser<'_>) -> Result<Self> {
                $parse
            }

            #[inline]
            fn print(&self, $p: &mut Printer<'_>) {
                let $this = self;
                $print
            }
        }
    )*)*};
}

simple_syntax! {
    i8, i16, i32, i64, u8, u16, u32, u64, usize => |p, value| p.at_number(), p.integer(), p.print(*value);
    f32 => |p, value| p.at_number(),
        p.float(FloatFormat::F32).map(|float| f32::from_bits(float.bits() as u32)), p.print(ApFloat::from(*value));
    f64 => |p, value| p.at_number(), p.float(FloatFormat::F64).map(ApFloat::to_f64), p.print(ApFloat::from(*value));
    bool => |p, value| p.at("true") || p.at("false"), p.boolean(), p.print(*value);
    String => |p, text| p.at("\""), p.utf8_string(), p.string(text);
    Type => |p, ty| p.at_type(), p.any_type(), p.print(*ty);
    Attribute => |p, attr| p.at_attribute(), p.any_attribute(None), p.print(*attr);
}

/// `[a, b]`
impl<T: Syntax> Syntax for Vec<T> {
    fn is_next(p: &Parser<'_>) -> bool {
        p.at("[")
    }

    fn parse(p: &mut Parser<'_>) -> Result<Self> {
        p.delimited("[", "]", T::parse)
    }

    fn print(&self, p: &mut Printer<'_>) {
        p.print("[");
        p.list_with(self, |p, item| item.print(p));
        p.print("]");
    }
}

/// `none`, or `some<a>`
impl<T: Syntax> Syntax for Option<T> {
    fn is_next(p: &Parser<'_>) -> bool {
        p.at("none") || p.at("some")
    }

    fn parse(p: &mut Parser<'_>) -> Result<Self> {
        if p.eat("none") {
            return Ok(None);
        }
        p.expect("some")?;
        p.enclosed("<", ">", T::parse).map(Some)
    }

    fn print(&self, p: &mut Printer<'_>) {
        let Some(value) = self else { return p.print("none") };
        p.print("some<");
        value.print(p);
        p.print(">");
    }
}

macro_rules! pointer_syntax {
    ($($pointer:ident),*) => {$(
        impl<T: Syntax> Syntax for $pointer<T> {
            fn is_next(p: &Parser<'_>) -> bool {
                T::is_next(p)
            }

            fn parse(p: &mut Parser<'_>) -> Result<Self> {
                p.nested(T::parse).map(Self::new)
            }

            fn print(&self, p: &mut Printer<'_>) {
                T::print(self, p);
            }
        }
    )*};
}

pointer_syntax!(Arc, Box);
