//! The glue between a format and the `parse` and `print` of a `custom<Name>(..)` directive.
//!
//! Each function is first bound to the exact signature that the arguments call for, so that a
//! mismatch is one error that shows both.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::accessors;
use super::field::{Arity, Field, Kind as FieldKind};
use super::format::{Item, Lowering, Var};
use crate::format::{Kind, Node};

/// One argument of a directive.
struct Glue {
    /// What `parse` returns for it, and the statement that stores that `value` in `op`.
    parsed: TokenStream,
    store: TokenStream,
    /// For `ref`, the same read back from `op`.
    recall: TokenStream,
    /// What `print` takes for it, and the expression for that.
    shown: TokenStream,
    show: TokenStream,
}

/// `item` in the container that `arity` calls for.
fn contained(arity: Arity, item: TokenStream) -> TokenStream {
    match arity {
        Arity::Single => item,
        Arity::Optional => quote!(::core::option::Option<#item>),
        Arity::Variadic => quote!(::std::vec::Vec<#item>),
        Arity::Nested => quote!(::std::vec::Vec<::std::vec::Vec<#item>>),
    }
}

impl<'a> Lowering<'a> {
    fn glue(&self, field: &Field, is_type: bool) -> Glue {
        let (Field { index, inner, arity, name, .. }, (shown, show)) =
            (field, accessors::read(self.op, field, &quote!(op)));
        let (position, small) = (self.op.value_index(field), *index as u8);
        let items = match arity {
            Arity::Single => quote!([value]),
            Arity::Nested => quote!(value.concat()),
            _ => quote!(value),
        };
        let from_slice = |slice: TokenStream| match arity {
            Arity::Single => quote!(p.required(#slice.first().copied(), #name)?),
            Arity::Optional => quote!(#slice.first().copied()),
            _ => quote!(#slice.to_vec()),
        };
        let (parsed, store, recall) = match &field.kind {
            _ if is_type => {
                let ty = contained(*arity, quote!(__i::Type));
                let show = match arity {
                    Arity::Single => quote!(#show.ty(ir)),
                    Arity::Optional => quote!(#show.map(|value| value.ty(ir))),
                    Arity::Variadic => quote!(#show.types().collect()),
                    Arity::Nested => {
                        quote!(#show.iter().map(|list| list.types().collect()).collect())
                    }
                };
                let (store, recall) = (
                    quote!(op.set_types(#position, #items)),
                    from_slice(quote!(op.types(#position))),
                );
                return Glue { parsed: ty.clone(), store, recall, shown: ty, show };
            }
            FieldKind::Operand | FieldKind::Result => (
                contained(*arity, quote!(__i::text::OperandName)),
                if *arity == Arity::Nested {
                    quote!(op.set_nested_operands(p, #index, value))
                } else {
                    quote!(op.set_operands(#index, #items))
                },
                from_slice(quote!(op.operands(#index))),
            ),
            FieldKind::Attr if field.reads_as_option() => (
                shown.clone(),
                quote!(op.set_attr::<#inner>(p, #index, value)),
                quote!(op.attr::<#inner>(p, #index)),
            ),
            FieldKind::Attr => (
                shown.clone(),
                quote!(op.set_attr::<#inner>(p, #index, ::core::option::Option::Some(value))),
                quote!(p.required(op.attr::<#inner>(p, #index), #name)?),
            ),
            FieldKind::Flag => {
                (shown.clone(), quote!(op.set_flag(#index, value)), quote!(op.flag(#index)))
            }
            FieldKind::Property | FieldKind::Derived { .. } => (
                quote!(#inner),
                quote!(op.set_property(#index, ::std::boxed::Box::new(value))),
                quote!(p.required(op.property(#index), #name)?),
            ),
            FieldKind::Region { .. } => (
                shown.clone(),
                quote!(op.set_regions(#small, #items)),
                from_slice(quote!(op.regions(#small))),
            ),
            FieldKind::Successor => (
                shown.clone(),
                quote!(op.set_successors(#small, #items)),
                from_slice(quote!(op.successors(#small))),
            ),
        };
        Glue { parsed, store, recall, shown, show }
    }

    /// The glue for one argument, and whether it is a `ref`.
    fn argument(&mut self, node: &Node, is_in_group: bool) -> syn::Result<(Glue, bool)> {
        let (named, is_ref) = match &node.kind {
            Kind::Directive(word, _) if word == "attr-dict" => {
                self.bind_attr_dict(node, is_in_group)?;
                let attrs = quote!(::std::vec::Vec<__i::builtin::NamedAttr>);
                let show = quote!(p.unwritten_attrs(op));
                return Ok((
                    Glue {
                        parsed: attrs.clone(),
                        store: quote!(op.add_attrs(p, value)?),
                        recall: quote!(),
                        shown: attrs,
                        show,
                    },
                    false,
                ));
            }
            Kind::Directive(word, inner) if word == "ref" && inner.len() == 1 => (&inner[0], true),
            _ => (node, false),
        };
        let item @ Item { var: Var::Field(field), is_type, .. } = self.item(named)? else {
            return self.error(
                named,
                "a custom directive takes fields one by one: name each, as in `$field`",
            );
        };
        match is_ref {
            false => self.bind(node, item, is_in_group)?,
            true if !self.is_bound(item) => {
                return self.error(
                    node,
                    "`ref` names what the format has read already: move the directive after it",
                );
            }
            true if field.arity == Arity::Nested => {
                return self.error(node, "`ref` cannot name a list of lists");
            }
            true => {}
        }
        Ok((self.glue(field, is_type), is_ref))
    }

    pub(super) fn custom(
        &mut self,
        node: &Node,
        name: &str,
        arguments: &[Node],
        is_in_group: bool,
    ) -> syn::Result<TokenStream> {
        let [parse, print] = self.format.directive_functions(node, name)?;
        let all = arguments
            .iter()
            .map(|argument| self.argument(argument, is_in_group))
            .collect::<syn::Result<Vec<_>>>()?;
        let pick = |refs: bool, part: fn(&Glue) -> &TokenStream| {
            all.iter()
                .filter(|(_, is_ref)| *is_ref == refs)
                .map(|(glue, _)| part(glue))
                .collect::<Vec<_>>()
        };
        let (input_types, inputs) =
            (pick(true, |glue| &glue.parsed), pick(true, |glue| &glue.recall));
        let (output_types, stores) =
            (pick(false, |glue| &glue.parsed), pick(false, |glue| &glue.store));
        let names = |prefix: &str, count| {
            (0..count).map(|index: usize| format_ident!("{prefix}{index}")).collect::<Vec<_>>()
        };
        let (input_names, output_names, shown_names) = (
            names("input", inputs.len()),
            names("output", stores.len()),
            names("shown", all.len()),
        );
        let (shown_types, shown): (Vec<_>, Vec<_>) =
            all.iter().map(|(glue, _)| (&glue.shown, &glue.show)).unzip();
        Ok(quote! {{
            use __p::Directive as _;

            #[allow(unused_parens, unused_variables, clippy::all)]
            fn parse(p: &mut __i::text::Parser<'_>, op: &mut __p::ParsedOp) -> __i::Result<()> {
                let parse: fn(&mut __i::text::Parser<'_>, #(#input_types),*) -> __i::Result<(#(#output_types),*)> = #parse;
                #(let #input_names = #inputs;)*
                let (#(#output_names),*) = parse(p, #(#input_names),*)?;
                #(let value = #output_names; #stores;)*
                ::core::result::Result::Ok(())
            }

            #[allow(unused_variables, clippy::all)]
            fn print(p: &mut __i::text::Printer<'_>, op: __i::Op) {
                let print: fn(&mut __i::text::Printer<'_>, #(#shown_types),*) = #print;
                let ir = p.ir();
                #(let #shown_names = #shown;)*
                print(p, #(#shown_names),*);
            }

            __p::CustomDirective { parse, print }
        }})
    }
}
