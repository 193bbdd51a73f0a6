//! An op's builder: required parts by position, the rest by chained methods.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::declaration::Declaration;
use super::field::{Arity, Field, Kind, Sort};
use super::format::Lowered;
use crate::support::root;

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
    let has_one_type = op.listed_trait("SameOperandsAndResultType").is_some();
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
    /// What the builder holds: an `isogloss::__private::Part`.
    held: TokenStream,
    /// What `build` or the chained method takes, and how that becomes what is held.
    taken: TokenStream,
    convert: TokenStream,
}

fn part(field: &Field, root: &TokenStream) -> Part {
    let Field { ident, inner, .. } = field;
    let option = |item| quote!(::core::option::Option<#item>);
    let some = |item| quote!(::core::option::Option::Some(#item));
    let vec = |item| quote!(::std::vec::Vec<#item>);
    let plain = |held: TokenStream| Part { taken: held.clone(), held, convert: quote!(#ident) };
    let converted = |held| Part {
        taken: quote!(impl ::core::convert::Into<#held>),
        held,
        convert: quote!(#ident.into()),
    };
    let collected = |held, item| Part {
        held,
        taken: quote!(impl ::core::iter::IntoIterator<Item = #item>),
        convert: quote!(::core::iter::FromIterator::from_iter(#ident)),
    };
    let listed = |item: TokenStream| collected(vec(item.clone()), item);
    match (&field.kind, field.arity) {
        (Kind::Operand, Arity::Single) => plain(quote!(#root::Value)),
        (Kind::Operand, Arity::Optional) => converted(option(quote!(#root::Value))),
        (Kind::Operand, Arity::Variadic) => {
            collected(quote!(#root::__private::ValueList), quote!(#root::Value))
        }
        (Kind::Operand, Arity::Nested) => listed(vec(quote!(#root::Value))),
        (Kind::Result, Arity::Single) => converted(quote!(#root::Type)),
        (Kind::Result, Arity::Optional) => converted(option(quote!(#root::Type))),
        (Kind::Result, _) => listed(quote!(#root::Type)),
        (Kind::Attr, _) => {
            let (value, is_required) = (field.attr_value(root), field.is_required());
            let Part { taken, convert, .. } =
                converted(if is_required { value } else { option(value) });
            let convert = if is_required { some(convert) } else { convert };
            let held = quote!(#root::__private::AttrPart<#inner>);
            Part { held, taken, convert: quote!(__p::AttrPart(#convert)) }
        }
        (Kind::Flag, _) => plain(quote!(bool)),
        (Kind::Property | Kind::Derived { .. }, _) => {
            let (held, value) =
                (quote!(#root::__private::PropertyPart<#inner>), some(quote!(#ident)));
            Part { held, taken: quote!(#inner), convert: quote!(__p::PropertyPart(#value)) }
        }
        (Kind::Region { .. }, Arity::Single) => converted(option(quote!(#root::Region))),
        (Kind::Region { .. }, _) => listed(quote!(#root::Region)),
        (Kind::Successor, Arity::Single) => plain(quote!(#root::Block)),
        (Kind::Successor, _) => listed(quote!(#root::Block)),
    }
}

/// What the builder holds for a field that has not been given.
fn absent(field: &Field) -> TokenStream {
    let none = quote!(::core::option::Option::None);
    match (&field.kind, field.arity) {
        (Kind::Attr, _) => quote!(__p::AttrPart(#none)),
        (Kind::Property, _) => quote!(__p::PropertyPart(#none)),
        (Kind::Flag, _) => quote!(false),
        (_, Arity::Single | Arity::Optional) => none,
        _ => quote!(::core::default::Default::default()),
    }
}

/// `items` as a tree of pairs. It is balanced, as the compiler limits how deep a type can be.
fn paired(items: &[TokenStream]) -> TokenStream {
    match items {
        [] => quote!(()),
        [only] => only.clone(),
        _ => {
            let (left, right) = items.split_at(items.len() / 2);
            let (left, right) = (paired(left), paired(right));
            quote!((#left, #right))
        }
    }
}

/// The way to one of `count` items in such a tree.
fn path_to(index: usize, count: usize) -> TokenStream {
    let half = count / 2;
    let (side, rest) = match count {
        1 => return TokenStream::new(),
        _ if index < half => (syn::Index::from(0), path_to(index, half)),
        _ => (syn::Index::from(1), path_to(index - half, count - half)),
    };
    quote!(.#side #rest)
}

/// The builder's struct, the op's `build`, and the builder's `impl`. The last two go in the op's scope.
pub fn expand(op: &Declaration, given_types: u64) -> [TokenStream; 3] {
    let (Declaration { ident, vis, .. }, builder, root) =
        (op, format_ident!("{}Builder", op.ident), root());
    let (mut types, mut parameters, mut initial, mut chained) = (vec![], vec![], vec![], vec![]);
    let fields: Vec<_> = op.fields.iter().filter(|field| field.sort() != Sort::Derived).collect();
    for (place, field) in fields.iter().enumerate() {
        let Field { ident, name, .. } = field;
        if field.sort() == Sort::Result && given_types >> op.value_index(field) & 1 == 0 {
            types.push(quote!(#root::__private::InferredPart));
            initial.push(quote!(__p::InferredPart));
            continue;
        }
        let Part { held, taken, convert } = part(field, &root);
        types.push(held);
        if field.is_required() {
            parameters.push(quote!(#ident: #taken));
            initial.push(convert);
        } else {
            let (doc, path) = (format!("Gives its `{name}`."), path_to(place, fields.len()));
            initial.push(absent(field));
            chained.push(quote!(#[doc = #doc] #[inline] pub fn #ident(mut self, #ident: #taken) -> Self { self.__parts #path = #convert; self }));
        }
    }
    let (types, initial) = (paired(&types), paired(&initial));
    let doc = format!("Describes a new [`{ident}`]; see [`{ident}::build`].");
    let declaration = quote! {
        #[doc = #doc]
        #[must_use = "a builder makes nothing until `insert` is called"]
        #[allow(clippy::type_complexity)]
        #vis struct #builder { __parts: #types }
    };
    let build = quote! {
        /// Begins a new op from its required parts. Chain the others, and end with `insert`.
        #[inline]
        pub fn build(#(#parameters),*) -> #builder {
            #builder { __parts: #initial }
        }
    };
    let methods = quote! {
        impl #builder {
            #(#chained)*

            /// The op's description, for a parser or for `Builder::try_create`.
            #[inline]
            pub fn into_state(self, cx: &__i::Context) -> __i::OpState {
                __p::state_of_parts(self.__parts, &__DEF, cx)
            }

            /// Creates the op where the builder is.
            ///
            /// # Panics
            /// If a result's type is to be inferred, and cannot be.
            #[inline]
            #[track_caller]
            pub fn insert(self, builder: &mut __i::Builder<'_>) -> #ident {
                #ident(__p::insert_parts(self.__parts, &__DEF, builder))
            }
        }
    };
    [declaration, build, methods]
}
