//! `#[implement]`

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;

use crate::support::{Errors, refuse_generics, scoped, site};

/// The traits of the prelude that users implement, and that are no interfaces. A macro cannot look a
/// trait up, and the compiler's own errors would be about generated code.
const PLAIN_TRAITS: [&str; 8] = [
    "AttrConstraint",
    "BuildPipeline",
    "FromAttr",
    "OpTrait",
    "Pass",
    "Syntax",
    "ToAttr",
    "TypeConstraint",
];

/// A required method that only this macro supplies, so that its name is the error if it is forgotten.
pub fn marker() -> TokenStream {
    let name = Ident::new("put_the_implement_attribute_on_this_impl", Span::call_site());
    quote!(fn #name(&self))
}

pub fn registration(interface: &impl ToTokens, implementer: &impl ToTokens) -> TokenStream {
    let site = site(implementer.span());
    quote! {
        __p::inventory::submit!(__p::Declaration::Model(__d::ModelDef::new::<dyn #interface, #implementer>(#site)));
    }
}

/// An interface that a macro implements for the item that it declares.
pub fn generated(interface: TokenStream, implementer: &Ident, methods: TokenStream) -> TokenStream {
    let (marker, registration) = (marker(), registration(&interface, implementer));
    quote! {
        impl #interface for #implementer {
            #marker {}
            #methods
        }
        #registration
    }
}

/// The interface that `requires(..)` stands for, on an `Op`, `Type` or `Attr`.
pub fn availability(
    subject: &str,
    implementer: &Ident,
    conditions: &[syn::Expr],
) -> Option<TokenStream> {
    let interface = quote::format_ident!("{subject}Availability");
    let store = if subject == "Op" { quote!(Ir) } else { quote!(Context) };
    let method = quote! {
        fn require(&self, _: &__i::#store, all: &mut __i::interfaces::Requirements) {
            #(all.add(#conditions);)*
        }
    };
    (!conditions.is_empty())
        .then(|| generated(quote!(__i::interfaces::#interface), implementer, method))
}

pub fn expand(args: TokenStream, mut item: syn::ItemImpl, errors: &mut Errors) -> TokenStream {
    let listed = errors.ok(Punctuated::<syn::Type, syn::Token![,]>::parse_terminated.parse2(args));
    let is_manual =
        |ty: &syn::Type| matches!(ty, syn::Type::Path(path) if path.path.is_ident("manual"));
    let (manual, mut implementers): (Vec<_>, Vec<_>) =
        listed.into_iter().flatten().partition(is_manual);
    let Some((_, interface, _)) = item.trait_.clone() else {
        errors.add(
            &item.self_ty,
            "`#[implement]` is for an interface: write `impl Interface for ..`, or remove it",
        );
        return item.into_token_stream();
    };
    if let Some(name) = PLAIN_TRAITS.iter().find(|name| interface.is_ident(name)) {
        let message = format!(
            "`{name}` is a plain trait: remove `#[implement]`, or for an interface of your own, write `self::{name}`"
        );
        errors.add(interface, message);
        return item.into_token_stream();
    }
    refuse_generics(&item.generics, "an implementation", errors);
    match (&*item.self_ty, implementers.first()) {
        (syn::Type::Infer(blank), None) => {
            errors.add(blank, "list what `_` stands for: `#[implement(AddOp, SubOp)]`")
        }
        (syn::Type::Infer(_), Some(_)) => {}
        (named, first) => {
            if first.is_some() {
                errors.add(named, "with a list in `#[implement(..)]`, write `for _` here");
            }
            implementers = vec![named.clone()];
        }
    }
    let marker = marker();
    item.items.push(syn::ImplItem::Verbatim(quote!(#marker {})));
    let registered = implementers.iter().filter(|_| manual.is_empty() && !errors.any());
    let mut output =
        scoped(registered.map(|implementer| registration(&interface, implementer)).collect());
    for implementer in implementers {
        *item.self_ty = implementer;
        item.to_tokens(&mut output);
    }
    output
}
