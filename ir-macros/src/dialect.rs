//! `#[dialect]`

use proc_macro2::TokenStream;
use quote::quote;

use crate::args::Args;
use crate::support::{
    Errors, doc_text, kept_attrs, name_of, refuse_generics, scoped, site, snake_case,
};

pub fn expand(args: TokenStream, item: syn::ItemStruct, errors: &mut Errors) -> TokenStream {
    let args = Args::new(args, &["name", "depends", "open"], errors);
    args.require("name", "\"toy\"", errors);
    refuse_generics(&item.generics, "a dialect", errors);
    if !matches!(item.fields, syn::Fields::Unit) {
        errors
            .add(&item.fields, format!("a dialect has no fields: write `struct {};`", item.ident));
    }
    let name = args.word("name", errors);
    if let Some(name) = name.as_ref().filter(|name| name.value().contains('.')) {
        errors
            .add(name, "a dialect's name cannot have a dot, which is what ends it in an op's name");
    }
    let name = name.map(|name| name.value()).unwrap_or_default();
    let (depends, open) = (args.list::<syn::Type>("depends", errors), args.flag("open", errors));
    let (vis, ident, attrs) = (&item.vis, &item.ident, kept_attrs(&item.attrs, errors));
    let (doc, site) = (doc_text(&item.attrs), site(ident.span()));
    let items = scoped(quote! {
        static __DEF: __d::DialectDef = __d::DialectDef {
            name: #name,
            doc: #doc,
            depends: &[#(|| __d::Dialect(<#depends as __p::IsDialect>::DEF)),*],
            open: #open,
            site: #site,
            kind: __d::KindCell::new(0),
        };

        impl __d::DefinedDialect for #ident {
            const DEF: &'static __d::DialectDef = &__DEF;
        }

        impl __d::View<__d::Dialect> for #ident {
            fn subject(&self) -> __d::Dialect {
                __d::Dialect(&__DEF)
            }

            fn __rebuild(&self, _: __d::Dialect) -> Self {
                Self
            }
        }

        impl __d::Handle for #ident {
            type Subject = __d::Dialect;
            const PLACEHOLDER: &'static Self = &Self;
            const KIND: &'static __d::KindCell = &__DEF.kind;

            fn wrap(_: __d::Dialect) -> Self {
                Self
            }
        }

        impl ::core::convert::From<#ident> for __d::Dialect {
            fn from(_: #ident) -> Self {
                Self(&__DEF)
            }
        }

        __p::inventory::submit!(__p::Declaration::Dialect(&__DEF));
    });
    quote! {
        #(#attrs)*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #vis struct #ident;
        #items
    }
}

/// The descriptor of the dialect that `dialect = ..` names; builtin's, after a mistake.
pub fn def_of(args: &Args, errors: &mut Errors) -> TokenStream {
    match args.path("dialect", errors) {
        Some(dialect) => quote!(<#dialect as __p::IsDialect>::DEF),
        None => quote!(<__i::builtin::Builtin as __d::DefinedDialect>::DEF),
    }
}

/// The `name` of an op, type or attribute. A macro cannot read the dialect's own name, so it goes by
/// the Rust one to see whether that has been repeated.
pub fn mnemonic(args: &Args, errors: &mut Errors) -> String {
    let Some(given) = args.word("name", errors) else { return String::new() };
    let (name, dialect) = (given.value(), args.path("dialect", &mut Errors::default()));
    let prefix = dialect.and_then(|path| Some(snake_case(&name_of(&path.segments.last()?.ident))));
    if let Some(rest) = prefix.and_then(|prefix| name.strip_prefix(&format!("{prefix}."))) {
        errors.add(given, format!("the dialect adds its own prefix: write `name = \"{rest}\"`"));
    }
    name
}
