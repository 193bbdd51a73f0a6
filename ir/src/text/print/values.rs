//! What [`Printer::print`] takes.

use std::fmt;
use std::io::Write;

use super::Printer;
use super::attrs::TypeElision;
use crate::affine::AffineExpr;
use crate::number::ApFloat;
use crate::{Attribute, Block, Type, Value, Values};

/// Something that [`Printer::print`] can write. A `&str` is written as it is, without quotes.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be printed this way",
    note = "use `p.list(..)` for several items, `value.print(p)` for a `Syntax`, or `format_args!`"
)]
pub trait Print {
    /// Writes it.
    fn print_to(&self, p: &mut Printer<'_>);
}

macro_rules! print_impls {
    ($($($ty:ty),* => |$this:ident, $p:ident| $print:expr;)*) => {$($(
        impl Print for $ty {
            #[inline(always)]
            fn print_to(&self, $p: &mut Printer<'_>) {
                let $this = self;
                $print;
            }
        }
    )*)*};
}

print_impls! {
    str => |text, p| p.bytes(text.as_bytes());
    bool => |value, p| p.print(if *value { "true" } else { "false" });
    i8, i16, i32, i64, u8, u16, u32, u64, usize => |value, p| p.print(itoa::Buffer::new().format(*value));
    fmt::Arguments<'_>, ApFloat => |value, p| write!(p.out, "{value}").expect("memory takes all that is written");
    Type => |ty, p| p.any_type(*ty);
    Attribute => |attr, p| p.any_attribute(*attr, TypeElision::Never);
    AffineExpr => |expr, p| p.affine_expr(*expr, &Printer::affine_input);
    Value => |value, p| p.value_name(*value, true);
    Values<'_> => |values, p| p.list(values.clone());
    Block => |block, p| p.block_name(*block);
}

impl<T: Print + ?Sized> Print for &T {
    #[inline(always)]
    fn print_to(&self, p: &mut Printer<'_>) {
        T::print_to(self, p);
    }
}

macro_rules! print_tuples {
    ($(($($member:ident $index:tt)*))*) => {$(
        impl<$($member: Print),*> Print for ($($member,)*) {
            #[inline]
            fn print_to(&self, p: &mut Printer<'_>) {
                $(self.$index.print_to(p);)*
            }
        }
    )*};
}

print_tuples! {
    (A 0 B 1)
    (A 0 B 1 C 2)
    (A 0 B 1 C 2 D 3)
    (A 0 B 1 C 2 D 3 E 4)
    (A 0 B 1 C 2 D 3 E 4 F 5)
    (A 0 B 1 C 2 D 3 E 4 F 5 G 6)
    (A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7)
}
