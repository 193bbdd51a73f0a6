//! `#[op]`: read the declaration, check it, and expand it to a descriptor and thin accessors.

mod accessors;
mod ambiguity;
mod builder;
mod declaration;
mod descriptor;
mod directive;
mod docs;
pub mod family;
mod field;
mod format;

use proc_macro2::TokenStream;
use quote::quote;

use self::declaration::Declaration;
use crate::args::Args;
use crate::support::{Errors, kept_attrs, root, scoped};

const ARGUMENTS: [&str; 8] =
    ["dialect", "name", "traits", "format", "segments", "equal_sizes", "default_dialect", "family"];

pub fn expand(tokens: TokenStream, item: syn::ItemStruct, errors: &mut Errors) -> TokenStream {
    // The family's macro reads the arguments again, and reports their mistakes then.
    let mut ignored = Errors::default();
    match Args::new(tokens.clone(), &ARGUMENTS, &mut ignored).path("family", errors) {
        Some(family) => quote!(#family! { (#tokens) #item }),
        None => expand_op(&Args::new(tokens, &ARGUMENTS, errors), &item, None, errors),
    }
}

fn expand_op(
    args: &Args,
    item: &syn::ItemStruct,
    family: Option<&syn::ItemStruct>,
    errors: &mut Errors,
) -> TokenStream {
    let op = Declaration::new(args, item, family, errors);
    // After a mistake in the fields, the format would only repeat it.
    let format = op
        .format
        .as_ref()
        .filter(|_| !errors.any())
        .and_then(|literal| errors.ok(format::lower(&op, literal)));
    let built_types = builder::given_types(&op, format.as_ref());
    let descriptor = descriptor::expand(&op, format.as_ref(), built_types, !errors.any());
    let [builder_struct, build, builder_methods] = builder::expand(&op, built_types);
    let (vis, ident, attrs, root) =
        (&item.vis, &item.ident, kept_attrs(&item.attrs, errors), root());
    let (accessors, summary, aliases) = (accessors::expand(&op), docs::summary(&op), &op.aliases);
    let items = scoped(quote! {
        #descriptor
        __i::__op_handle!(#ident, __DEF);
        impl #ident { #accessors #build }
        #builder_methods
    });
    quote! {
        #(#attrs)*
        #[cfg_attr(doc, doc = #summary)]
        #vis struct #ident(#root::Op);
        #aliases
        #builder_struct
        #items
    }
}
