//! What the macros require of the types that a user names.
//!
//! Each requirement is a trait of its own, with a blanket impl that the compiler is told not to look
//! into. So its error is worded for the place where the type stands, and lists no implementers.

use std::hash::Hash;

use crate::def::{
    AttrConstraint, DefinedDialect, DialectDef, FromAttr, Handle, Identity, Interface,
    InterfaceDef, OpTrait, Property, ToAttr, TraitDef, TypeCheck, TypeConstraint,
};
use crate::interfaces::{AttrSyntax, TypeSyntax};
use crate::pass::OptionValue;
use crate::text::Syntax;
use crate::{Attribute, Type};

/// `T`, once `HOLDS` has compiled. If it has not, this is the compiler's error type, about which
/// nothing more is reported: one error, however often generated code names the type.
pub type Checked<T, const HOLDS: bool> = <Gate<HOLDS> as Pass<T>>::Same;

pub struct Gate<const HOLDS: bool>;

pub trait Pass<T: ?Sized> {
    type Same: ?Sized;
}

impl<T: ?Sized, const HOLDS: bool> Pass<T> for Gate<HOLDS> {
    type Same = T;
}

macro_rules! requirements {
    ($($name:ident: [$($bounds:tt)*] $($wording:ident = $text:literal),*;)*) => {$(
        #[diagnostic::on_unimplemented($($wording = $text),*)]
        pub trait $name {
            const HOLDS: bool = true;
        }

        #[diagnostic::do_not_recommend]
        impl<T: $($bounds)*> $name for T {}
    )*};
}

requirements! {
    IsAttrConstraint: [AttrConstraint + ?Sized]
        message = "`{Self}` is not an attribute constraint",
        label = "`Attr<..>` takes an attribute",
        note = "write an attribute such as `StringAttr`, `I64Attr` or `F32Attr`, put `#[enum_def]` on an enum, or implement `AttrConstraint`",
        note = "for an attribute that holds a type, write `Attr<TypeAttrOf<..>>`; for a plain Rust value, mark the field `#[prop]`";

    IsProperty: [Property]
        message = "`{Self}` cannot be a native property",
        label = "a `#[prop]` field holds this",
        note = "add `#[derive(Clone, Property)]` to a struct, or `#[enum_def]` to an enum",
        note = "it must be `Send + Sync` too: share data with `Arc`";

    IsPropertyField: [ToAttr + FromAttr + Identity + Syntax]
        message = "`{Self}` cannot be a field of a derived property",
        label = "this needs an attribute form, a syntax and an identity",
        note = "add `#[derive(Property)]` to it too, or write these parts yourself with `#[property(custom(attr, text, identity))]`";

    HasAttrForm: [ToAttr]
        message = "`{Self}` has no attribute form",
        label = "a derived attribute must have one",
        note = "add `#[derive(Property)]` to it, implement `ToAttr`, or mark the field `#[derived(opaque)]`";

    IsParameter: [Clone + Eq + Hash + Send + Sync + 'static]
        message = "`{Self}` cannot be a parameter of a type or attribute",
        label = "parameters are interned, so they must be `Clone + Eq + Hash + Send + Sync`",
        note = "add `#[derive(Clone, PartialEq, Eq, Hash)]` to it; for a float, write `FloatAttr`";

    HasText: [Syntax]
        message = "`{Self}` has no syntax, so a format cannot name it",
        label = "the format names this parameter",
        note = "add `#[derive(Property)]` to it, implement `Syntax`, or use a `custom<..>` directive";

    HasEncoding: [ToAttr + FromAttr]
        message = "`{Self}` has no encoding, so `bytecode` cannot hold it",
        label = "this parameter is written to bytecode",
        note = "add `#[derive(Property)]` to it, implement `ToAttr` and `FromAttr`, or remove `bytecode`";

    IsAnchor: [crate::def::OpView]
        message = "a pass cannot run on `{Self}`",
        label = "the op that the pass runs on goes here",
        note = "write `Op` for any op, a declared op such as `ModuleOp`, or `Dyn<dyn FunctionLike>` for the ops with an interface";

    IsOption: [OptionValue + Send + Sync + 'static]
        message = "`{Self}` cannot be an option of a pass",
        label = "each field of a pass is an option",
        note = "use a number, `bool`, `String`, an `#[enum_def]` enum, `Pipeline`, or a `Vec` or `Option` of one; or implement `OptionValue`",
        note = "a pass runs on many threads at once, so its working state belongs in `run`";

    IsDeclared: [Handle]
        message = "`{Self}` is not a declared op, type, attribute or dialect",
        label = "a model stands in for one of those",
        note = "name one such as `IndexType`; to answer for any `Op` of a dialect, add `fallback = MyDialect`";
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a type constraint",
    label = "operands and results are constrained by their type",
    note = "write a type such as `IntegerType`, a constraint such as `F32` or `TensorOf<F32>`, or implement `TypeConstraint`",
    note = "an attribute is declared as `Attr<..>`"
)]
pub trait IsTypeConstraint {
    const CHECK: &'static TypeCheck;
}

#[diagnostic::do_not_recommend]
impl<T: TypeConstraint + ?Sized> IsTypeConstraint for T {
    const CHECK: &'static TypeCheck = &TypeCheck::of::<T>();
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an op trait",
    label = "`traits(..)` lists op traits",
    note = "name one from `isogloss::traits`, or implement `OpTrait`; `HasParent<..>` and the like take ops",
    note = "an interface is not listed here, but implemented under `#[implement]`"
)]
pub trait IsOpTrait {
    const DEF: &'static TraitDef;
}

#[diagnostic::do_not_recommend]
impl<T: OpTrait> IsOpTrait for T {
    const DEF: &'static TraitDef = &TraitDef::of::<T>();
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an interface of `{Subject}`",
    label = "an interface extends only interfaces of the same subject",
    note = "give both traits the same `#[interface(..)]`, or remove this one"
)]
pub trait IsInterfaceOf<Subject> {
    const DEF: fn() -> &'static InterfaceDef;
}

#[diagnostic::do_not_recommend]
impl<I: Interface<Subject: Is<S>> + ?Sized, S> IsInterfaceOf<S> for I {
    const DEF: fn() -> &'static InterfaceDef = InterfaceDef::of::<I>;
}

/// Equality as a trait. A mismatch of `Subject = S` would be reported in the compiler's own words.
pub trait Is<T> {}

impl<T> Is<T> for T {}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a dialect",
    label = "a dialect goes here",
    note = "name a struct declared with `#[dialect]`"
)]
pub trait IsDialect {
    const DEF: &'static DialectDef;
}

#[diagnostic::do_not_recommend]
impl<D: DefinedDialect> IsDialect for D {
    const DEF: &'static DialectDef = <D as DefinedDialect>::DEF;
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` has no default of its own",
    label = "`default` alone needs one",
    note = "write `default = value`, or implement `Default`"
)]
pub trait HasDefault {
    fn value() -> Self;
}

#[diagnostic::do_not_recommend]
impl<T: Default> HasDefault for T {
    fn value() -> Self {
        T::default()
    }
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` has parameters but no syntax",
    label = "nothing says how to write this",
    note = "add `format = \"`<` params `>`\"`, or implement `TypeSyntax` or `AttrSyntax` under `#[implement]`"
)]
pub trait HasSyntax<Subject> {
    const HOLDS: bool = true;
}

#[diagnostic::do_not_recommend]
impl<T: TypeSyntax> HasSyntax<Type> for T {}

#[diagnostic::do_not_recommend]
impl<T: AttrSyntax> HasSyntax<Attribute> for T {}

/// Stands in for a function that a directive lacks, so that the error shows the signature to write.
#[allow(non_upper_case_globals)]
pub trait Directive {
    const parse: AddAParseFunctionToTheDirective = AddAParseFunctionToTheDirective;
    const print: AddAPrintFunctionToTheDirective = AddAPrintFunctionToTheDirective;
}

impl<T: ?Sized> Directive for T {}

pub struct AddAParseFunctionToTheDirective;

pub struct AddAPrintFunctionToTheDirective;

/// The same, for the method that computes a derived attribute.
pub struct AddAMethodOfThisNameToTheOp;
