//! `#[pattern]`

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;

use crate::args::Args;
use crate::support::{Errors, Input, name_of, pretty, refuse_generics, scoped, site};

/// A function, or the `impl` of a struct with a `rewrite` method.
pub enum Item {
    Function(syn::ItemFn),
    Impl(syn::ItemImpl),
}

impl syn::parse::Parse for Item {
    fn parse(input: syn::parse::ParseStream<'_>) -> syn::Result<Self> {
        let span = input.span();
        match input.parse()? {
            syn::Item::Fn(function) => Ok(Self::Function(function)),
            syn::Item::Impl(block) if block.trait_.is_none() => Ok(Self::Impl(block)),
            _ => Err(syn::Error::new(span, "not a pattern")),
        }
    }
}

impl Input for Item {
    const NOUN: &str = "a function, or `impl Name { fn rewrite(&self, ..) }`";
}

/// One way into a pattern: the root that it takes, and what to call with it.
struct Entry {
    root: syn::Type,
    callee: TokenStream,
    returned: syn::Type,
}

pub fn expand(args: TokenStream, item: Item, errors: &mut Errors) -> TokenStream {
    let args = Args::new(args, &["canonicalize", "repair", "benefit", "on"], errors);
    let listed: Vec<syn::Type> = args.list("on", errors);
    let (declared, ty, name, entries) = match item {
        Item::Function(function) => from_function(function, listed, errors),
        Item::Impl(block) => {
            if let Some(key) = args.key("on") {
                errors.add(key, "`on` is for a function: give `rewrite` a root of its own");
            }
            from_impl(block, errors)
        }
    };
    let benefit = args.expr("benefit", errors).map_or(quote!(1), ToTokens::into_token_stream);
    let tests = entries.iter().map(
        |Entry { root, .. }| quote!(<#root as __d::OpView>::could_match(def, has_attached_models)),
    );
    let attempts = entries.iter().map(|Entry { root, callee, returned }| {
        let matched = quote!(<#root as __d::OpView>::matched(op, r));
        quote! {
            if let ::core::option::Option::Some(root) = #matched {
                return <#returned as __p::PatternOutcome>::finish(#callee(root, r), op, r);
            }
        }
    });
    let attempts: Vec<_> = attempts.collect();
    let place = site(ty.span());
    let is_repair = args.flag("repair", errors);
    let registration = (args.flag("canonicalize", errors) || is_repair).then(|| {
        let make = quote_spanned!(ty.span()=> <#ty as ::core::default::Default>::default());
        quote! {
            __p::inventory::submit!(__p::Canonicalization {
                make: || ::std::sync::Arc::new(#make),
                is_repair: #is_repair,
                site: #place,
            });
        }
    });
    let implementation = scoped(quote! {
        impl __i::rewrite::Pattern for #ty {
            fn name(&self) -> &'static str {
                #name
            }

            fn benefit(&self) -> u16 {
                #benefit
            }

            #[allow(unused_variables)]
            fn could_match(&self, def: ::core::option::Option<&'static __d::OpDef>, has_attached_models: bool) -> bool {
                false #(|| #tests)*
            }

            #[allow(unused_variables)]
            fn apply(&self, op: __i::Op, r: &mut __i::rewrite::Rewriter<'_>) -> ::core::option::Option<()> {
                #(#attempts)*
                ::core::option::Option::None
            }
        }
        #registration
    });
    quote!(#declared #implementation)
}

type Parts = (TokenStream, TokenStream, String, Vec<Entry>);

/// The function's name goes to a unit struct, with a copy of the body for each root.
fn from_function(function: syn::ItemFn, listed: Vec<syn::Type>, errors: &mut Errors) -> Parts {
    let syn::ItemFn { attrs, vis, sig, block } = function;
    let ident = sig.ident.clone();
    let (docs, attrs): (Vec<_>, Vec<_>) =
        attrs.into_iter().partition(|attr| attr.path().is_ident("doc"));
    let roots = match (root_of(&sig, 0, errors), listed.is_empty()) {
        (Some(blank @ syn::Type::Infer(_)), true) => {
            errors.add(blank, "list what `_` stands for: `#[pattern(on(AddOp, SubOp))]`");
            Vec::new()
        }
        (Some(syn::Type::Infer(_)), false) => listed,
        (Some(root), is_alone) => {
            if !is_alone {
                errors.add(&root, "with a list in `on(..)`, write `_` here");
            }
            vec![root]
        }
        (None, _) => Vec::new(),
    };
    let (mut bodies, mut entries) = (Vec::new(), Vec::new());
    for (number, root) in roots.into_iter().enumerate() {
        let mut sig = sig.clone();
        let method = format_ident!("rewrite_{number}");
        if let Some(syn::FnArg::Typed(first)) = sig.inputs.first_mut() {
            *first.ty = root.clone();
        }
        let returned = returned_by(&sig);
        entries.push(Entry { root, callee: quote!(Self::#method), returned });
        sig.ident = method;
        bodies.push(quote!(#(#attrs)* #sig #block));
    }
    let declared = quote! {
        #(#docs)*
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy, Debug, Default)]
        #vis struct #ident;

        impl #ident { #(#bodies)* }
    };
    (declared, ident.to_token_stream(), name_of(&ident), entries)
}

fn from_impl(block: syn::ItemImpl, errors: &mut Errors) -> Parts {
    refuse_generics(&block.generics, "a pattern", errors);
    let method = block.items.iter().find_map(|item| match item {
        syn::ImplItem::Fn(method) if method.sig.ident == "rewrite" => Some(&method.sig),
        _ => None,
    });
    let entry = match method.filter(|sig| sig.receiver().is_some()) {
        Some(sig) => root_of(sig, 1, errors).map(|root| Entry {
            root,
            callee: quote!(self.rewrite),
            returned: returned_by(sig),
        }),
        None => {
            let example = "fn rewrite(&self, op: SomeOp, r: &mut Rewriter) -> Option<..>";
            errors.add(&block.self_ty, format!("a pattern needs this method: `{example}`"));
            None
        }
    };
    let ty = block.self_ty.to_token_stream();
    (block.to_token_stream(), ty.clone(), pretty(&ty), entry.into_iter().collect())
}

/// Named where the outcome is used, it puts a wrong type's error at the user's code.
fn returned_by(sig: &syn::Signature) -> syn::Type {
    match &sig.output {
        syn::ReturnType::Type(_, ty) => (**ty).clone(),
        syn::ReturnType::Default => syn::parse_quote!(()),
    }
}

/// The type of the parameter at `index`, if the signature is that of a pattern.
fn root_of(sig: &syn::Signature, index: usize, errors: &mut Errors) -> Option<syn::Type> {
    refuse_generics(&sig.generics, "a pattern", errors);
    let root = match sig.inputs.get(index) {
        Some(syn::FnArg::Typed(root)) if sig.inputs.len() == index + 2 => &root.ty,
        _ => {
            let message = "a pattern takes its root and a rewriter: `op: SomeOp, r: &mut Rewriter`";
            errors.add(&sig.ident, message);
            return None;
        }
    };
    if matches!(sig.output, syn::ReturnType::Default) {
        let message =
            "a pattern says whether it applied: add `-> Option<Value>`, or `-> Option<()>`";
        errors.add(&sig.ident, message);
        return None;
    }
    sig.generics.params.is_empty().then(|| (**root).clone())
}
