//! Constraints on the types of operands and results, and on attributes.

use std::any::TypeId;

use super::KindDef;
use crate::interfaces::{Requirements, require_attr};
use crate::text::{Parser, Printer};
use crate::{Attribute, Context, Result, Type};

/// A set of types, as in `Operand<C>` and `OpResult<C>`.
///
/// Every declared type and type interface is one. [`constraints`](crate::constraints) has more,
/// and the means to combine them.
///
/// ```
/// # use isogloss::prelude::*;
/// struct Byte;
///
/// impl TypeConstraint for Byte {
///     fn accepts(ty: Type, _: &Context) -> bool {
///         ty.cast::<IntegerType>().is_some_and(|int| int.width() == 8)
///     }
///
///     fn describe() -> String {
///         "an 8-bit integer".into()
///     }
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a type constraint",
    label = "operands and results are constrained by their type",
    note = "write a type such as `IntegerType`, a constraint such as `AnyType` or `F32`, or implement `TypeConstraint`",
    note = "for an attribute, write `Attr<{Self}>`"
)]
pub trait TypeConstraint: 'static {
    /// Makes the one type that is accepted, if there is only one. Formats can then leave it out.
    const ONLY: Option<fn(&Context) -> Type> = None;

    /// The one kind that is accepted. Formats leave out its `!dialect.name`.
    #[doc(hidden)]
    const KIND: Option<&'static KindDef> = None;

    /// Whether `ty` is in the set.
    fn accepts(ty: Type, cx: &Context) -> bool;

    /// Completes "must be ..." in an error.
    fn describe() -> String;
}

/// A set of attributes, as in `Attr<C>`, with the Rust value that accessors give for them.
///
/// Every declared attribute, enum and attribute interface is one.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an attribute constraint",
    label = "`Attr<..>` takes an attribute",
    note = "write an attribute such as `StringAttr` or `I64Attr`, or implement `AttrConstraint`",
    note = "for an attribute that holds a type, write `Attr<TypeAttrOf<{Self}>>`; for a plain Rust value, mark the field `#[prop]`"
)]
pub trait AttrConstraint: 'static {
    /// What accessors return and builders take.
    type Value;

    /// The enum that it is, if any.
    #[doc(hidden)]
    const ENUM: Option<super::EnumCheck> = None;

    /// Whether `attr` is in the set.
    fn accepts(attr: Attribute, cx: &Context) -> bool;

    /// Completes "must be ..." in an error.
    fn describe() -> String;

    /// The value of an accepted attribute; `None` for one of another kind.
    fn read(attr: Attribute, cx: &Context) -> Option<Self::Value>;

    /// The attribute for a value.
    fn make(value: Self::Value, cx: &Context) -> Attribute;

    /// Whether the input is at what [`Self::parse`] reads. Decides an optional group.
    fn is_next(p: &Parser<'_>) -> bool {
        p.at_attribute()
    }

    /// Reads the attribute where a format names it.
    fn parse(p: &mut Parser<'_>) -> Result<Attribute> {
        p.parse()
    }

    /// Writes the attribute where a format names it.
    fn print(attr: Attribute, p: &mut Printer<'_>) {
        p.print(attr);
    }

    /// Adds what the attribute asks of a target.
    fn require(attr: Attribute, all: &mut Requirements, cx: &Context) {
        require_attr(attr, all, cx);
    }
}

/// A [`TypeConstraint`] as data.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct TypeCheck {
    pub(crate) accepts: fn(Type, &Context) -> bool,
    pub(crate) describe: fn() -> String,
    pub(crate) only: Option<fn(&Context) -> Type>,
    pub(crate) kind: Option<&'static KindDef>,
}

impl TypeCheck {
    pub const fn of<C: TypeConstraint + ?Sized>() -> Self {
        Self { accepts: C::accepts, describe: C::describe, only: C::ONLY, kind: C::KIND }
    }
}

/// An [`AttrConstraint`] as data.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct AttrCheck {
    pub(crate) accepts: fn(Attribute, &Context) -> bool,
    pub(crate) describe: fn() -> String,
    pub(crate) is_next: fn(&Parser<'_>) -> bool,
    pub(crate) parse: fn(&mut Parser<'_>) -> Result<Attribute>,
    pub(crate) print: fn(Attribute, &mut Printer<'_>),
    pub(crate) require: fn(Attribute, &mut Requirements, &Context),
    pub(crate) id: TypeId,
    pub(crate) cases: Option<super::EnumCheck>,
}

impl AttrCheck {
    pub const fn of<C: AttrConstraint + ?Sized>() -> Self {
        Self {
            accepts: C::accepts,
            describe: C::describe,
            is_next: C::is_next,
            parse: C::parse,
            print: C::print,
            require: C::require,
            id: TypeId::of::<C>(),
            cases: C::ENUM,
        }
    }
}
