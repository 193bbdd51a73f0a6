//! Types that the compiler checks once, so that a wrong one gives one error however often generated
//! code names it. The requirements are traits in `isogloss::__private`.

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use syn::spanned::Spanned;

use crate::support::root;

/// `ty`, if it meets `requirement`.
pub fn inline(ty: &syn::Type, requirement: &str) -> TokenStream {
    let (root, requirement) = (root(), Ident::new(requirement, Span::call_site()));
    quote!(#root::__private::Checked<#ty, { <#ty as #root::__private::#requirement>::HOLDS }>)
}

/// The type that a failed check leaves, after reporting `error`.
pub fn failed(error: &syn::Error) -> syn::Type {
    let (root, error) = (root(), error.to_compile_error());
    syn::Type::Verbatim(quote!(#root::__private::Checked<(), { #error }>))
}

/// [`inline`] under a name: its declaration, and the type to use. Rustdoc shows `ty` in its place.
pub fn alias(name: &str, ty: &syn::Type, requirement: &str) -> (TokenStream, syn::Type) {
    let (declared, checked) = (Ident::new(name, Span::call_site()), inline(ty, requirement));
    let declaration = quote! {
        #[cfg(not(doc))]
        type #declared = #checked;
        #[cfg(doc)]
        type #declared = #ty;
    };
    let path = Ident::new(name, ty.span()).into();
    (declaration, syn::Type::Path(syn::TypePath { qself: None, path }))
}
