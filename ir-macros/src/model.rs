//! `#[model]`

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::parse::{Parse, ParseStream};

use crate::args::Args;
use crate::support::{Errors, kept_attrs, option, refuse_generics, scoped};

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
    let (vis, ident, fields) = (&item.vis, &item.ident, &item.fields);
    let target = match fields {
        syn::Fields::Unnamed(fields) if fields.unnamed.len() == 1 => &fields.unnamed[0].ty,
        _ => {
            errors.add(
                ident,
                format!("a model wraps its target alone: write `struct {ident}(IndexType);`"),
            );
            return item.into_token_stream();
        }
    };
    let (fallback, applies) = (args.path("fallback", errors), args.expr("when", errors));
    if let Some(when) = args.key("when").filter(|_| args.key("fallback").is_none()) {
        errors.add(when, "`when` narrows a fallback: add `fallback = MyDialect`, or remove it");
    }
    let (subject, unwrap, handle) = match fallback {
        Some(dialect) => {
            let applies = option(applies);
            let handle = quote! {
                const PLACEHOLDER: &'static Self = &Self(__i::Op::DANGLING);
                const APPLIES: ::core::option::Option<fn(__i::Op, &__i::Ir) -> bool> = #applies;

                fn kind() -> __p::Kind {
                    0
                }

                fn target() -> __d::Target {
                    __d::Target::Fallback(<#dialect as __d::DefinedDialect>::DEF.kind.get())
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

                fn kind() -> __p::Kind {
                    <#target as __d::Handle>::kind()
                }

                fn wrap(subject: Self::Subject) -> Self {
                    Self(__d::Handle::wrap(subject))
                }
            };
            (quote!(<#target as __d::Handle>::Subject), quote!(__d::View::subject(&self.0)), handle)
        }
    };
    let inherited = args.list("inherits", errors).into_iter().map(|Inherited(interface, from)| {
        let from = from.as_ref().unwrap_or(target);
        quote!(impl __d::Inherits<dyn #interface> for #ident { type From = #from; })
    });
    let items = scoped(quote! {
        impl __d::Handle for #ident {
            type Subject = #subject;
            #handle
        }

        impl __d::View<#subject> for #ident {
            fn subject(&self) -> #subject {
                #unwrap
            }
        }

        impl ::core::ops::Deref for #ident {
            type Target = #target;

            fn deref(&self) -> &#target {
                &self.0
            }
        }

        #(#inherited)*
    });
    let attrs = kept_attrs(&item.attrs, errors);
    quote! {
        #(#attrs)*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #vis struct #ident #fields;
        #items
    }
}
