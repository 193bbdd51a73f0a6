//! `#[model]`

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::parse::{Parse, ParseStream};

use crate::args::Args;
use crate::checked;
use crate::support::{Errors, kept_attrs, option, refuse_generics, root, scoped, type_head};

/// `Interface`, or `Interface = Model`.
struct Inherited(syn::Path, Option<syn::Type>);

impl Parse for Inherited {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        Ok(Self(
            input.parse()?,
            input.parse::<Option<syn::Token![=]>>()?.map(|_| input.parse()).transpose()?,
        ))
    }
}

pub fn expand(args: TokenStream, item: syn::ItemStruct, errors: &mut Errors) -> TokenStream {
    let args = Args::new(args, &["inherits", "fallback", "when"], errors);
    refuse_generics(&item.generics, "a model", errors);
    let (vis, ident, root) = (&item.vis, &item.ident, root());
    if !matches!(&item.fields, syn::Fields::Unnamed(fields) if fields.unnamed.len() == 1) {
        errors.add(
            ident,
            format!("a model wraps its target alone: write `struct {ident}(IndexType);`"),
        );
    }
    let Some(syn::Field { attrs: field_attrs, vis: field_vis, ty, .. }) = item.fields.iter().next()
    else {
        return item.into_token_stream();
    };
    let (mut wrapped, applies) = (ty.clone(), args.expr("when", errors));
    let is_fallback = args.key("fallback").is_some();
    if let Some(when) = args.key("when").filter(|_| !is_fallback) {
        errors.add(when, "`when` narrows a fallback: add `fallback = MyDialect`, or remove it");
    }
    let wraps_op = type_head(ty).is_some_and(|(head, _)| head == "Op");
    if is_fallback && !wraps_op {
        errors.add(ty, "a fallback answers for any op of its dialect: write `Op` here");
        wrapped = syn::parse_quote!(#root::Op);
    }
    let fallback = args.path("fallback", errors).or_else(|| {
        (is_fallback || (wraps_op && errors.any()))
            .then(|| syn::parse_quote!(__i::builtin::Builtin))
    });
    let (alias, target) = match fallback {
        Some(_) => (quote!(), wrapped.clone()),
        None => checked::alias("__Target", &wrapped, "IsDeclared"),
    };
    let (subject, unwrap, handle) = match fallback {
        Some(dialect) => {
            let applies = option(applies);
            let handle = quote! {
                const PLACEHOLDER: &'static Self = &Self(__i::Op::DANGLING);
                const APPLIES: ::core::option::Option<fn(__i::Op, &__i::Ir) -> bool> = #applies;
                const KIND: &'static __d::KindCell = &<#dialect as __p::IsDialect>::DEF.kind;
                const TARGET: fn(__p::Kind) -> __d::Target = __d::Target::Fallback;

                fn kind() -> __p::Kind {
                    0
                }

                fn wrap(op: __i::Op) -> Self {
                    Self(op)
                }
            };
            (quote!(__i::Op), quote!(self.0), handle)
        }
        None => {
            let handle = quote! {
                const PLACEHOLDER: &'static Self = &Self(*<#target as __d::Handle>::PLACEHOLDER);
                const KIND: &'static __d::KindCell = <#target as __d::Handle>::KIND;

                fn wrap(subject: Self::Subject) -> Self {
                    Self(<#target as __d::Handle>::wrap(subject))
                }
            };
            (
                quote!(<#target as __d::Handle>::Subject),
                quote!(<#target as __d::View<_>>::subject(&self.0)),
                handle,
            )
        }
    };
    let inherited = args.list("inherits", errors).into_iter().map(|Inherited(interface, from)| {
        let from = from.as_ref().unwrap_or(&target);
        quote!(impl __d::Inherits<dyn #interface> for #ident { type From = #from; })
    });
    let items = scoped(quote! {
        #alias

        impl __d::Handle for #ident {
            type Subject = #subject;
            #handle
        }

        impl __d::View<#subject> for #ident {
            fn subject(&self) -> #subject {
                #unwrap
            }

            fn __rebuild(&self, subject: #subject) -> Self {
                __d::Handle::wrap(subject)
            }
        }

        impl ::core::ops::Deref for #ident {
            type Target = #wrapped;

            fn deref(&self) -> &#wrapped {
                &self.0
            }
        }

        #(#inherited)*
    });
    let attrs = kept_attrs(&item.attrs, errors);
    quote! {
        #(#attrs)*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #vis struct #ident(#(#field_attrs)* #field_vis #wrapped);
        #items
    }
}
