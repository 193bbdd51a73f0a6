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
mod models;

use proc_macro2::TokenStream;
use quote::quote;

use self::declaration::Declaration;
use crate::args::Args;
use crate::support::{Errors, kept_attrs, root, scoped};

const ARGUMENTS: [&str; 10] = [
    "dialect",
    "name",
    "traits",
    "format",
    "segments",
    "equal_sizes",
    "default_dialect",
    "facts",
    "requires",
    "family",
];

pub fn expand(tokens: TokenStream, item: syn::ItemStruct, errors: &mut Errors) -> TokenStream {
    let mut mistakes = Errors::default();
    let args = Args::new(tokens.clone(), &ARGUMENTS, &mut mistakes);
    // A family's macro reads the arguments again, and reports their mistakes then.
    if let Some(family) = args.path("family", errors) {
        return quote!(#family! { (#tokens) #item });
    }
    errors.extend(mistakes);
    expand_op(&args, &item, None, errors)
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
    let name = ident.to_string();
    let models = models::expand(&op);
    let items = scoped(quote! {
        #descriptor
        __i::__op_handle!(#ident, #name, __DEF, __CELLS);
        impl #ident { #accessors #build }
        #builder_methods
        #models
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
