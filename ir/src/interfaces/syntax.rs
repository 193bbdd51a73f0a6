//! Hand-written syntax, and names for values.

use crate::text::{Parser, Printer, ValueNamer};
use crate::{Attribute, Ir, OpState, Result, Type, interface};

/// The custom form of an op, where a `format` cannot say it.
#[interface(Op)]
pub trait OpSyntax {
    /// Reads what follows the op's name. End with the op's builder and `into_state`.
    fn parse(p: &mut Parser<'_>) -> Result<OpState>;

    /// Writes what follows the op's name, with any space before it. The op is valid.
    fn print(&self, p: &mut Printer<'_>);

    /// Whether this form can say all that the valid op means. If not, it gets the generic form.
    fn fits(&self, _ir: &Ir) -> bool {
        true
    }
}

/// The syntax of a type, where a `format` cannot say it.
#[interface(Type)]
pub trait TypeSyntax {
    /// Reads what follows `!dialect.name`.
    fn parse(p: &mut Parser<'_>) -> Result<Type>;

    /// Writes what follows `!dialect.name`.
    fn print(&self, p: &mut Printer<'_>);
}

/// The syntax of an attribute, where a `format` cannot say it.
///
/// The type of a [`TypedAttr`](crate::builtin::TypedAttr) follows it after a colon. The parser and
/// printer see to that.
#[interface(Attribute)]
pub trait AttrSyntax {
    /// Reads what follows `#dialect.name`. `ty` is the type that comes after it, if any does.
    fn parse(p: &mut Parser<'_>, ty: Option<Type>) -> Result<Attribute>;

    /// Writes what follows `#dialect.name`.
    fn print(&self, p: &mut Printer<'_>);
}

/// Suggests names for an op's results and for the arguments of its regions, such as `%c0_i32`.
#[interface(Op)]
pub trait ValueNames {
    /// Names some of those values. The printer makes the names valid and distinct.
    fn name_values(&self, ir: &Ir, names: &mut ValueNamer<'_>);
}
