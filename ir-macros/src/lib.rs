// `reference.md` is a link to the manual's page, so that there is one copy.
#![doc = include_str!("../reference.md")]

mod args;
mod checked;
mod dialect;
mod enums;
mod format;
mod implement;
mod interface;
mod kind;
mod model;
mod op;
mod pass;
mod pattern;
mod property;
mod support;

use proc_macro::TokenStream;

use crate::support::run;

/// Declares a dialect, on a unit struct: `#[dialect(name = "toy")]`.
///
/// See [the reference](crate#dialect) for all that it takes.
#[proc_macro_attribute]
pub fn dialect(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, dialect::expand)
}

/// Declares an op: `#[op(dialect = Toy, name = "add", traits(..), format = "..")]`.
///
/// The struct becomes a `Copy` handle with an accessor for each field, and a builder.
///
/// See [the reference](crate#op) for all that it takes.
#[proc_macro_attribute]
pub fn op(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, op::expand)
}

/// Declares the arguments and fields that several ops share.
///
/// See [the reference](crate#op_family) for all that it takes.
#[proc_macro_attribute]
pub fn op_family(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, op::family::expand)
}

#[doc(hidden)]
#[proc_macro]
pub fn op_family_member(input: TokenStream) -> TokenStream {
    run(TokenStream::new(), input, |_, member, errors| op::family::expand_member(member, errors))
}

/// Declares a type: `#[type_def(dialect = Toy, name = "matrix", format = "..")]`.
///
/// The struct becomes a `Copy` handle with `get`, `try_get` and an accessor for each parameter.
///
/// See [the reference](crate#type_def-and-attr_def) for all that it takes.
#[proc_macro_attribute]
pub fn type_def(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, |args, item, errors| kind::expand(kind::Category::Type, args, item, errors))
}

/// Declares an attribute, just as [`macro@type_def`] declares a type.
///
/// See [the reference](crate#type_def-and-attr_def) for all that it takes.
#[proc_macro_attribute]
pub fn attr_def(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, |args, item, errors| {
        kind::expand(kind::Category::Attribute, args, item, errors)
    })
}

/// Declares an enum for use in `Attr<_>`, in properties and in parameters.
///
/// See [the reference](crate#enum_def-and-bit_enum) for all that it takes.
#[proc_macro_attribute]
pub fn enum_def(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, |args, item, errors| enums::expand(enums::Flavor::Plain, args, item, errors))
}

/// Declares a set of flags. The enum becomes a struct with a constant for each case, and `|` and `&`.
///
/// See [the reference](crate#enum_def-and-bit_enum) for all that it takes.
#[proc_macro_attribute]
pub fn bit_enum(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, |args, item, errors| enums::expand(enums::Flavor::Bits, args, item, errors))
}

/// Makes a trait an interface of `Op`s, `Type`s, `Attribute`s or `Dialect`s: `#[interface(Op)]`.
///
/// See [the reference](crate#interface) for all that it takes.
#[proc_macro_attribute]
pub fn interface(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, interface::expand)
}

/// Registers an `impl` of an interface, so that `cast` finds it.
///
/// See [the reference](crate#implement) for all that it takes.
#[proc_macro_attribute]
pub fn implement(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, implement::expand)
}

/// Declares a stand-in, `struct Layout(IndexType);`, that can implement another crate's interface
/// for another crate's op, type, attribute or dialect.
///
/// See [the reference](crate#model) for all that it takes.
#[proc_macro_attribute]
pub fn model(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, model::expand)
}

/// Declares a pass, on a function or on a struct of options.
///
/// See [the reference](crate#pass-and-pipeline) for all that it takes.
#[proc_macro_attribute]
pub fn pass(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, |args, item, errors| pass::expand(pass::Flavor::Pass, args, item, errors))
}

/// Names a pipeline, on a function that returns it or on a struct of options.
///
/// See [the reference](crate#pass-and-pipeline) for all that it takes.
#[proc_macro_attribute]
pub fn pipeline(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, |args, item, errors| pass::expand(pass::Flavor::Pipeline, args, item, errors))
}

/// Lets a struct be a native property, or a parameter in a format.
///
/// See [the reference](crate#deriveproperty) for all that it takes.
#[proc_macro_derive(Property, attributes(property))]
pub fn property(item: TokenStream) -> TokenStream {
    run(TokenStream::new(), item, |_, item, errors| property::expand(item, errors))
}

/// Makes a function, or a struct's `rewrite` method, a rewrite pattern.
///
/// See [the reference](crate#pattern) for all that it takes.
#[proc_macro_attribute]
pub fn pattern(args: TokenStream, item: TokenStream) -> TokenStream {
    run(args, item, pattern::expand)
}
