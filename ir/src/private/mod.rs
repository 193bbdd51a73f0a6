//! What generated code needs. Nothing here is stable.

mod enum_macros;
mod handle_macros;
mod op_builder;
mod op_handle;
mod op_spec;
mod passes;
mod patterns;
mod requirements;

use std::marker::PhantomData;

pub use inventory;
pub use isogloss_macros::op_family_member;

pub use self::op_builder::*;
pub use self::op_handle::*;
pub use self::op_spec::*;
pub use self::passes::*;
pub use self::patterns::*;
pub use self::requirements::*;
pub use crate::context::{Declaration, Kind, Raw};
pub use crate::def::format::{CustomDirective, Format};
pub use crate::def::infer::TypeRule;
pub use crate::graph::ValueList;
pub use crate::text::ParsedOp;

use crate::def::{Element, KindDef, SubElements};
use crate::interfaces::{InferTypes, OpSyntax};
use crate::{Context, Result};

/// The short names in generated code. One glob import compiles faster than an import of each.
pub mod scope {
    pub use super::Otherwise as _;
    pub use crate as __i;
    pub use crate::{__private as __p, def as __d};
}

/// Asks whether `T` has a trait: an inherent item that needs it hides the [`Otherwise`] one.
pub struct Probe<T: ?Sized>(PhantomData<T>);

pub trait Otherwise<T: ?Sized> {
    const INFERS_TYPES: bool = false;
    const HAS_OWN_SYNTAX: bool = false;

    fn visit(_: &T, _: &mut dyn FnMut(Element)) {}

    fn replace(_: &mut T, _: &mut dyn FnMut(Element) -> Element) -> Result<()> {
        Ok(())
    }
}

impl<T: ?Sized> Otherwise<T> for Probe<T> {}

impl<T: InferTypes> Probe<T> {
    pub const INFERS_TYPES: bool = true;
}

impl<T: OpSyntax> Probe<T> {
    pub const HAS_OWN_SYNTAX: bool = true;
}

impl<T: SubElements> Probe<T> {
    pub fn visit(param: &T, visit: &mut dyn FnMut(Element)) {
        param.visit(visit);
    }

    pub fn replace(param: &mut T, replace: &mut dyn FnMut(Element) -> Element) -> Result<()> {
        param.replace(replace)
    }
}

/// A handle that is its own value: an enum, or a kind without parameters.
#[inline]
pub fn inline_handle(def: &KindDef, payload: u32) -> Raw {
    Raw::inline(def.kind.assigned(), payload)
}

#[inline]
pub fn inline_payload(raw: Raw) -> u32 {
    raw.payload()
}

pub fn load_dialect_of(def: &KindDef, cx: &Context) {
    cx.mark_loaded(def.dialect());
}

pub fn describe_kind(def: &KindDef) -> String {
    crate::text::describe_kind(def)
}

/// Unwraps what a `try_get` returned, for `get`.
#[inline]
#[track_caller]
pub fn expect_valid<T>(result: Result<T>) -> T {
    match result {
        Ok(valid) => valid,
        Err(error) => panic!("{}", error.message()),
    }
}

pub fn known_case<E: crate::def::Enum>(bits: u32) -> E {
    E::from_bits(bits).expect("the number is that of declared cases")
}

pub fn read_or_explain<C: crate::def::AttrConstraint>(
    attr: crate::Attribute,
    cx: &Context,
) -> Result<C::Value> {
    C::read(attr, cx).ok_or_else(|| {
        crate::Diagnostic::error(format!("expected {}, found {attr}", C::describe()))
    })
}

#[inline]
pub fn enum_bits(attr: crate::Attribute, ty: crate::Type, cx: &Context) -> Option<u32> {
    let int = attr.cast::<crate::builtin::IntegerAttr>().filter(|int| int.ty(cx) == ty)?;
    int.value(cx).to_u64()?.try_into().ok()
}

pub fn parse_integer_enum(
    def: &crate::def::EnumDef,
    ty: crate::Type,
    p: &mut crate::text::Parser<'_>,
) -> Result<crate::Attribute> {
    let bits = def.parse_one(p)?;
    Ok(crate::builtin::IntegerAttr::get(p, ty, bits.into()).into())
}

pub fn print_integer_enum(
    def: &crate::def::EnumDef,
    ty: crate::Type,
    attr: crate::Attribute,
    p: &mut crate::text::Printer<'_>,
) {
    match enum_bits(attr, ty, p) {
        Some(bits) => def.print(bits, true, p),
        None => p.print(attr),
    }
}

#[cold]
pub fn static_without_implementer() -> ! {
    panic!("a `Dyn` type does not say whose method to call: use `value.statics().method(..)`")
}

pub fn set_once<T: PartialEq>(cell: &std::sync::OnceLock<T>, value: T, name: &str) -> Result<()> {
    let is_new_or_equal =
        cell.set(value).map_or_else(|value| cell.get() == Some(&value), |()| true);
    crate::ensure!(is_new_or_equal, "its {name} was set to something else before");
    Ok(())
}

/// The type after an attribute, as the parameter that holds it.
pub fn self_type<T: TryFrom<crate::Type, Error: std::fmt::Display>>(
    ty: Option<crate::Type>,
) -> Result<Option<T>> {
    ty.map(|ty| T::try_from(ty).map_err(crate::Diagnostic::error)).transpose()
}
