//! An op's builder: required parts by position, the rest by chained methods.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::declaration::Declaration;
use super::field::{Arity, Field, Kind, Sort};
use super::format::Lowered;
use crate::support::{root, type_head};

/// A macro cannot ask a constraint whether it has one type, so it knows these by name. The compiler
/// confirms it afterwards.
const FIXED_TYPES: [&str; 13] = [
    "Index",
    "IndexType",
    "NoneType",
    "Int",
    "I1",
    "I8",
    "I16",
    "I32",
    "I64",
    "BF16",
    "F16",
    "F32",
    "F64",
];

/// A bit for each operand field, then result field, whose types the builder is given.
pub fn given_types(op: &Declaration, format: Option<&Lowered>) -> u64 {
    let single_operands = || op.of(Sort::Operand).filter(|operand| operand.arity == Arity::Single);
    let has_one_type =
        op.traits.iter().filter_map(type_head).any(|(name, _)| name == "SameOperandsAndResultType");
    let is_inferred = |result: &Field| {
        let is_copied_by = |operand: &Field| {
            operand
                .rule
                .as_ref()
                .is_some_and(|rule| rule.compute.is_none() && rule.source == result.ident)
        };
        let follows = result.rule.is_some()
            || FIXED_TYPES.contains(&result.inner_name.as_str())
            || single_operands().any(|operand| has_one_type || is_copied_by(operand));
        result.is_marked_inferred
            || (follows && result.arity == Arity::Single)
            || result.rule.as_ref().is_some_and(|rule| rule.gives_list)
            || format.is_some_and(|format| format.written_types >> op.value_index(result) & 1 == 0)
    };
    let given =
        op.of(Sort::Operand).chain(op.of(Sort::Result).filter(|result| !is_inferred(result)));
    given.fold(0, |bits, field| bits | 1 << op.value_index(field))
}

/// How one field passes through the builder.
struct Part {
    /// What the builder holds.
    held: TokenStream,
    /// What `build` or the chained method takes, and how that becomes what is held.
    taken: TokenStream,
    convert: TokenStream,
    /// Adds it to `state`.
    apply: TokenStream,
}

fn part(field: &Field, root: &TokenStream) -> Part {
    let (Field { ident, index, inner, .. }, held) = (field, {
        let ident = &field.ident;
        quote!(self.#ident)
    });
    let (option, vec, into) =
        (quote!(::core::option::Option), quote!(::std::vec::Vec), quote!(::core::convert::Into));
    let many = |item: &TokenStream| quote!(impl ::core::iter::IntoIterator<Item = #item>);
    let collected = quote!(#ident.into_iter().collect());
    let (value, ty) = (quote!(#root::Value), quote!(#root::Type));
    let (held, taken, convert, apply) = match (&field.kind, field.arity) {
        (Kind::Operand, Arity::Single) => {
            (value.clone(), value, quote!(#ident), quote!(state.push_operands(#index, &[#held])))
        }
        (Kind::Operand, Arity::Optional) => (
            quote!(#option<#value>),
            quote!(impl #into<#option<#value>>),
            quote!(#ident.into()),
            quote!(state.push_operands(#index, #held.as_slice())),
        ),
        (Kind::Operand, Arity::Variadic) => (
            quote!(#root::__private::ValueList),
            many(&value),
            collected,
            quote!(state.push_operands(#index, &#held)),
        ),
        (Kind::Operand, Arity::Nested) => (
            quote!(#vec<#vec<#value>>),
            many(&quote!(#vec<#value>)),
            collected,
            quote!(state.push_nested_operands(cx, #index, &#held)),
        ),
        (Kind::Result, Arity::Single) => (
            ty.clone(),
            quote!(impl #into<#ty>),
            quote!(#ident.into()),
            quote!(state.push_results(#index, &[#held])),
        ),
        (Kind::Result, Arity::Optional) => (
            quote!(#option<#ty>),
            quote!(impl #into<#option<#ty>>),
            quote!(#ident.into()),
            quote!(state.push_results(#index, #held.as_slice())),
        ),
        (Kind::Result, _) => {
            (quote!(#vec<#ty>), many(&ty), collected, quote!(state.push_results(#index, &#held)))
        }
        (Kind::Attr, _) => {
            let (attr, make) =
                (field.attr_value(root), quote!(<#inner as __d::AttrConstraint>::make));
            match field.is_required() {
                true => (
                    attr.clone(),
                    quote!(impl #into<#attr>),
                    quote!(#ident.into()),
                    quote!(state.set_slot_attr(#index, #option::Some(#make(#held, cx)))),
                ),
                false => (
                    quote!(#option<#attr>),
                    quote!(impl #into<#option<#attr>>),
                    quote!(#ident.into()),
                    quote!(state.set_slot_attr(#index, #held.map(|value| #make(value, cx)))),
                ),
            }
        }
        (Kind::Flag, _) => (
            quote!(bool),
            quote!(bool),
            quote!(#ident),
            quote!(state.set_slot_attr(#index, #held.then_some(__i::Attribute::UNIT))),
        ),
        (Kind::Property | Kind::Derived { .. }, _) => match field.is_required() {
            true => (
                quote!(#inner),
                quote!(#inner),
                quote!(#ident),
                quote!(state.set_slot_property(#index, ::std::boxed::Box::new(#held))),
            ),
            false => (
                quote!(#option<#inner>),
                quote!(#inner),
                quote!(#option::Some(#ident)),
                quote!(#held.into_iter().for_each(|value| state.set_slot_property(#index, ::std::boxed::Box::new(value)))),
            ),
        },
        (Kind::Region { .. }, Arity::Single) => (
            quote!(#option<#root::Region>),
            quote!(impl #into<#option<#root::Region>>),
            quote!(#ident.into()),
            quote!(state.push_region(#held)),
        ),
        (Kind::Region { .. }, _) => (
            quote!(#vec<#root::Region>),
            many(&quote!(#root::Region)),
            collected,
            quote!(state.add_regions(#held)),
        ),
        (Kind::Successor, Arity::Single) => (
            quote!(#root::Block),
            quote!(#root::Block),
            quote!(#ident),
            quote!(state.add_successors([#held])),
        ),
        (Kind::Successor, _) => (
            quote!(#vec<#root::Block>),
            many(&quote!(#root::Block)),
            collected,
            quote!(state.add_successors(#held)),
        ),
    };
    Part { held, taken, convert, apply }
}

/// The builder's struct, the op's `build`, and the builder's `impl`. The last two go in the op's scope.
pub fn expand(op: &Declaration, given_types: u64) -> [TokenStream; 3] {
    let (Declaration { ident, vis, .. }, builder, root) =
        (op, format_ident!("{}Builder", op.ident), root());
    let (mut held_fields, mut parameters, mut initial, mut chained, mut steps) =
        (vec![], vec![], vec![], vec![], vec![]);
    for field in op.fields.iter().filter(|field| field.sort() != Sort::Derived) {
        let Field { ident, index, name, .. } = field;
        if field.sort() == Sort::Result && given_types >> op.value_index(field) & 1 == 0 {
            steps.push(quote!(state.push_inferred_result(#index)));
            continue;
        }
        let Part { held, taken, convert, apply } = part(field, &root);
        held_fields.push(quote!(#ident: #held));
        steps.push(apply);
        if field.is_required() {
            parameters.push(quote!(#ident: #taken));
            initial.push(quote!(#ident: #convert));
        } else {
            let doc = format!("Gives its `{name}`.");
            initial.push(quote!(#ident: ::core::default::Default::default()));
            chained.push(quote!(#[doc = #doc] #[inline] pub fn #ident(mut self, #ident: #taken) -> Self { self.#ident = #convert; self }));
        }
    }
    let doc = format!("Describes a new [`{ident}`]; see [`{ident}::build`].");
    let declaration = quote! {
        #[doc = #doc]
        #[must_use = "a builder makes nothing until `insert` is called"]
        #vis struct #builder { #(#held_fields),* }
    };
    let build = quote! {
        /// Begins a new op from its required parts. Chain the others, and end with `insert`.
        #[inline]
        #[allow(clippy::redundant_field_names)]
        pub fn build(#(#parameters),*) -> #builder {
            #builder { #(#initial),* }
        }
    };
    let methods = quote! {
        impl #builder {
            #(#chained)*

            /// The op's description, for a parser or for `Builder::try_create`.
            #[inline]
            #[allow(unused_mut)]
            pub fn into_state(self, cx: &__i::Context) -> __i::OpState {
                let mut state = __i::OpState::registered(cx, &__DEF);
                #(#steps;)*
                state
            }

            /// Creates the op where the builder is.
            ///
            /// # Panics
            /// If a result's type is to be inferred, and cannot be.
            #[inline]
            #[track_caller]
            pub fn insert(self, builder: &mut __i::Builder<'_>) -> #ident {
                #ident(builder.create(self.into_state(builder)))
            }
        }
    };
    [declaration, build, methods]
}
