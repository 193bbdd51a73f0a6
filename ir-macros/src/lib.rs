//! The attribute macros of Isogloss. Use them through the `isogloss` crate.
//!
//! Each macro reports every mistake that it finds, and still expands what it understood, so that
//! one mistake gives one error.

mod args;
mod dialect;
mod enums;
mod format;
mod implement;
mod interface;
mod kind;
mod model;
mod op;
mod property;
mod support;

use proc_macro::TokenStream;

use crate::support::run;

/// Declares a dialect, on a unit struct.
///
/// | Argument | Meaning |
/// |---|---|
/// | `name = "toy"` | The prefix of its ops, types and attributes. |
/// | `depends(Arith, ..)` | Dialects that load with it. |
/// | `open` | It accepts ops that it does not declare. |
#[proc_macro_attribute]
pub fn dialect(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, dialect::expand)
}

/// Declares an op. The struct becomes a `Copy` handle with an accessor for each field, and a builder.
///
/// | Argument | Meaning |
/// |---|---|
/// | `dialect = Toy`, `name = "add"` | Its full name is `toy.add`. |
/// | `traits(Pure, ..)` | Its `OpTrait`s. |
/// | `format = ".."` | Its custom form, in MLIR's declarative language. |
/// | `segments(operands, results)` | It stores the size of each field of operands, or of results. |
/// | `equal_sizes(operands, results)` | Its fields of varying size all have one size. |
/// | `default_dialect = "toy"` | Ops directly inside it leave out this prefix. |
/// | `family = Binary` | It has the arguments and fields of this [`macro@op_family`] too. |
///
/// | Field | Declares |
/// |---|---|
/// | `Operand<C>`, in `Option`, `Vec` or `Vec<Vec<_>>` | Operands whose types meet `C`. |
/// | `OpResult<C>`, in `Option` or `Vec` | Results. |
/// | `Attr<C>`, in `Option`; `Flag` | An inherent attribute. |
/// | `#[prop] T` | A native property. |
/// | `Derived<T>` | An attribute that the method of this name computes. |
/// | `Region`, `Successor`, in `Vec` | Regions and successors. |
///
/// | On a field | Meaning |
/// |---|---|
/// | `#[ty(other)]` | Its type is that of the operand, result or attribute `other`. |
/// | `#[ty(rule(other))]` | Its type is `rule(type of other, cx)`. |
/// | `#[types(rule(other))]` | The same, for a rule that gives the types of a whole `Vec`. |
/// | `#[inferred]` | The builder does not ask for this result's type. |
/// | `#[attr(default = value, rename = "name")]` | An attribute's default, and its name in IR. |
/// | `#[prop(default, rename = "name")]` | The same for a property; `default = value` also works. |
/// | `#[derived(opaque, rename = "name")]` | With `opaque`, its Rust type has no attribute form. |
/// | `#[lengths("name")]` | The attribute that holds the lengths of a `Vec<Vec<Operand>>`. |
/// | `#[blocks(1)]`, `#[blocks(..=1)]`, `#[blocks(1..)]` | How many blocks a region has. |
#[proc_macro_attribute]
pub fn op(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, op::expand)
}

/// Declares the arguments and fields that several ops share. It takes all that [`macro@op`] does.
///
/// A member is `#[op(family = Binary, name = "add")] struct AddOp;`, in the same crate. It may add
/// traits and fields, and override other arguments. The family's names are resolved at the member.
#[proc_macro_attribute]
pub fn op_family(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, op::family::expand)
}

#[doc(hidden)]
#[proc_macro]
pub fn op_family_member(input: TokenStream) -> TokenStream {
    run(TokenStream::new(), input, |_, member, errors| op::family::expand_member(member, errors))
}

/// Declares a type. The struct becomes a `Copy` handle with `get`, `try_get` and an accessor for
/// each parameter. A parameter is any `Clone + Eq + Hash` value.
///
/// | Argument | Meaning |
/// |---|---|
/// | `dialect = Toy`, `name = "matrix"` | It is written `!toy.matrix`. |
/// | `format = ".."` | What follows that, with `$param`, `params`, `struct(..)`, `custom<..>(..)` and optional groups. |
/// | `bytecode = 3` | Bytecode holds this code and its parameters, in place of its text. |
/// | `constructor = intern` | Makes `get` and `try_get` private under this name, so that you can write your own. |
///
/// | On a parameter | Meaning |
/// |---|---|
/// | `#[param(default = value)]` | A format may leave it out. |
/// | `#[param(late)]` | It is no part of the identity, and is set once afterwards: the body of a recursive type. |
/// | `#[param(private)]` | Its accessor is private. |
/// | `#[param(self_type)]` | In an attribute, the type written after it. Implements `TypedAttr`. |
#[proc_macro_attribute]
pub fn type_def(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, |args, item, errors| kind::expand(kind::Category::Type, args, item, errors))
}

/// Declares an attribute, just as [`macro@type_def`] declares a type.
#[proc_macro_attribute]
pub fn attr_def(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, |args, item, errors| {
        kind::expand(kind::Category::Attribute, args, item, errors)
    })
}

/// Declares an enum for use in `Attr<_>`, in properties and in parameters.
///
/// A case is spelled in snake case, unless it has `#[case("spelling")]`.
///
/// | Argument | Meaning |
/// |---|---|
/// | `storage = i64` | It is held as an integer attribute of this type: `i32`, the default, or `i64`. |
/// | `dialect = Toy`, `name = "edges"` | It is an attribute of its own, `#toy.edges<clamp>`. |
/// | `format = ".."` | That attribute's syntax, with `$value`. |
#[proc_macro_attribute]
pub fn enum_def(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, |args, item, errors| enums::expand(enums::Flavor::Plain, args, item, errors))
}

/// Declares a set of flags. The enum becomes a struct with a constant for each case, and `|` and `&`.
///
/// A case is zero, one bit, or a group of earlier cases: `Fast = Reassoc | Contract`. It takes the
/// arguments of [`macro@enum_def`], and `separator = ", "`, which is `"|"` by default.
#[proc_macro_attribute]
pub fn bit_enum(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, |args, item, errors| enums::expand(enums::Flavor::Bits, args, item, errors))
}

/// Makes a trait an interface of `Op`s, `Type`s, `Attribute`s or `Dialect`s: `#[interface(Op)]`.
///
/// Its supertraits are its super-interfaces. Methods take `&self` or no receiver, and may have
/// default bodies, in which `self.subject()` is the untyped handle.
///
/// | Argument | Meaning |
/// |---|---|
/// | `verify = f` | `f(Dyn<dyn Trait>, &Ir)` checks each op that has it; for types and attributes it takes `&Context`. |
/// | `verify_regions = f` | The same, after the ops inside the op. |
#[proc_macro_attribute]
pub fn interface(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, interface::expand)
}

/// Registers an `impl` of an interface, so that `cast` finds it.
///
/// | Argument | Meaning |
/// |---|---|
/// | `AddOp, SubOp, ..` | With `impl Trait for _`, the same code serves each of these. |
/// | `manual` | It is not registered; `Context::attach` adds it to one context. |
#[proc_macro_attribute]
pub fn implement(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, implement::expand)
}

/// Declares a stand-in, `struct Layout(IndexType);`, that can implement another crate's interface
/// for another crate's op, type, attribute or dialect.
///
/// | Argument | Meaning |
/// |---|---|
/// | `inherits(Super, Other = Model)` | It takes these super-interfaces from its target, or from another model. |
/// | `fallback = Toy` | It wraps `Op`, and answers for any op of the dialect that has no model of its own. |
/// | `when = f` | The fallback answers only where `f(Op, &Ir)` is true. |
#[proc_macro_attribute]
pub fn model(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, model::expand)
}

/// Lets a struct be a native property, or a parameter in a format.
///
/// Its attribute form is a dictionary of its fields, and its text is `<a = 1, b = 2>`. A struct of
/// one unnamed field has the forms of that field. With `#[property(custom(attr, text, identity))]`,
/// you write any of these yourself: `ToAttr` and `FromAttr`, `Syntax`, or `Identity`.
#[proc_macro_derive(Property, attributes(property))]
pub fn property(item: TokenStream) -> TokenStream {
    run(TokenStream::new(), item, |_, item, errors| property::expand(item, errors))
}
