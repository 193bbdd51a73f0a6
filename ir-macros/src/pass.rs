//! `#[pass]` and `#[pipeline]`

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::parse::{Parse, ParseStream};
use syn::spanned::Spanned;

use crate::args::Args;
use crate::checked;
use crate::support::{
    Errors, Input, doc_text, name_of, named_fields, refuse_generics, root, scoped, site, snake_case,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Flavor {
    Pass,
    Pipeline,
}

pub enum Item {
    Options(syn::ItemStruct),
    Function(syn::ItemFn),
}

impl Parse for Item {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        match input.parse()? {
            syn::Item::Struct(item) => Ok(Self::Options(item)),
            syn::Item::Fn(item) => Ok(Self::Function(item)),
            other => Err(syn::Error::new_spanned(other, "")),
        }
    }
}

impl Input for Item {
    const NOUN: &str = "a struct or a function";
}

struct PassOption {
    ident: Ident,
    /// As [`checked::inline`] gives it.
    ty: TokenStream,
    name: String,
    doc: String,
    default: TokenStream,
}

pub fn expand(flavor: Flavor, args: TokenStream, item: Item, errors: &mut Errors) -> TokenStream {
    let known: &[_] = match flavor {
        Flavor::Pass => &["name", "on", "depends", "local"],
        Flavor::Pipeline => &["name"],
    };
    let args = Args::new(args, known, errors);
    let (mut item, anchor, function) = match item {
        Item::Options(item) => {
            let anchor = args.ty("on", errors);
            (item, anchor, None)
        }
        Item::Function(function) => {
            if let Some(key) = args.key("on") {
                errors.add(key, "remove this: the first parameter says what the pass runs on");
            }
            let anchor = check_signature(flavor, &function.sig, errors);
            (struct_for(&function), anchor.clone().ok().flatten(), Some((function, anchor.is_ok())))
        }
    };
    refuse_generics(&item.generics, "a pass", errors);
    let is_local = args.flag("local", errors);
    let is_any_op = |ty| crate::support::type_head(ty).is_some_and(|(head, _)| head == "Op");
    if let Some(anchor) = anchor.as_ref().filter(|anchor| is_local && !is_any_op(anchor)) {
        errors
            .add(anchor, "a `local` pass runs on every isolated op: take `Op`, or remove `local`");
    }
    let anchor = anchor.map_or(quote!(__i::Op), |anchor| checked::inline(&anchor, "IsAnchor"));
    let options = take_options(&mut item, errors);
    let (ident, doc) = (&item.ident, doc_text(&item.attrs));
    let source_name = function.as_ref().map_or(ident, |(function, _)| &function.sig.ident);
    let (name, site) = (dashed_name(&args, source_name, errors), site(source_name.span()));
    let depends = args.list::<syn::Type>("depends", errors);
    let action = match flavor {
        Flavor::Pass => quote_spanned!(ident.span()=> __i::pass::Action::run::<#ident>()),
        Flavor::Pipeline => quote_spanned!(ident.span()=> __i::pass::Action::expand::<#ident>()),
    };
    let (mut function, mut wrapper) = (function, None);
    if let Some((function, true)) = function.as_mut().filter(|_| is_local && !errors.any()) {
        wrapper = enter_all_scopes(function);
    }
    let work = function.as_ref().map(|(function, is_sound)| {
        call_of(flavor, ident, Some(&function.sig).filter(|_| *is_sound))
    });
    let descriptors = options.iter().map(|option| describe(ident, option));
    let defaults = options.iter().map(|PassOption { ident, default, .. }| quote!(#ident: #default));
    let setters = setters(&item);
    let items = scoped(quote! {
        static __DEF: __i::pass::PassDef = __i::pass::PassDef {
            name: #name,
            doc: #doc,
            options: &[#(#descriptors),*],
            depends: &[#(|| __d::Dialect(<#depends as __p::IsDialect>::DEF)),*],
            is_local: #is_local,
            site: #site,
            defaults: || ::std::boxed::Box::new(<#ident as ::core::default::Default>::default()),
            action: #action,
        };

        impl __i::pass::DefinedPass for #ident {
            type Anchor = #anchor;
            const DEF: &'static __i::pass::PassDef = &__DEF;
        }

        #[automatically_derived]
        impl ::core::default::Default for #ident {
            fn default() -> Self {
                Self { #(#defaults),* }
            }
        }

        #work
        __p::inventory::submit!(__p::LinkedPass(&__DEF));
    });
    let function = function.map(|(function, _)| function);
    quote!(#wrapper #function #item #setters #items)
}

/// Other crates cannot write a `#[non_exhaustive]` struct as a literal, so it gets a method for
/// each option.
fn setters(item: &syn::ItemStruct) -> Option<TokenStream> {
    item.attrs.iter().find(|attr| attr.path().is_ident("non_exhaustive"))?;
    let methods = item.fields.iter().map(|syn::Field { attrs, vis, ident, ty, .. }| {
        let docs = attrs.iter().filter(|attr| attr.path().is_ident("doc"));
        quote! {
            #(#docs)*
            #[must_use]
            #vis fn #ident(mut self, #ident: #ty) -> Self {
                self.#ident = #ident;
                self
            }
        }
    });
    let ident = &item.ident;
    Some(quote!(#[allow(dead_code)] impl #ident { #(#methods)* }))
}

/// The unit struct that stands for a function: `StripNames` for `strip_names`.
fn struct_for(function: &syn::ItemFn) -> syn::ItemStruct {
    let capitalized = |word: &str| {
        let mut chars = word.chars();
        chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect::<String>()
    };
    let name: String = name_of(&function.sig.ident).split('_').map(capitalized).collect();
    let mut ident: Ident = syn::parse_str(&name).unwrap_or_else(|_| syn::parse_quote!(UnnamedPass));
    ident.set_span(function.sig.ident.span());
    let (vis, docs) =
        (&function.vis, function.attrs.iter().filter(|attr| attr.path().is_ident("doc")));
    syn::parse_quote!(#(#docs)* #[derive(Clone, Copy, Debug)] #vis struct #ident;)
}

/// Renames the function of a local pass, and gives its name to one that calls it on each isolated
/// op too. So a caller gets what the pass does. One that takes a `PassContext` stays as it is.
fn enter_all_scopes(function: &mut syn::ItemFn) -> Option<TokenStream> {
    let Some(syn::FnArg::Typed(last)) = function.sig.inputs.last() else { return None };
    let syn::Type::Reference(ir) = &*last.ty else { return None };
    crate::support::type_head(&ir.elem).filter(|(head, _)| head == "Ir")?;
    let (root, ir, name) = (root(), ir.clone(), function.sig.ident.clone());
    let inner = quote::format_ident!("__{}_in_scope", name_of(&name), span = name.span());
    let vis = std::mem::replace(&mut function.vis, syn::Visibility::Inherited);
    let docs = function.attrs.iter().filter(|attr| attr.path().is_ident("doc"));
    let output = &function.sig.output;
    let load = ir.mutability.map(|_| quote!(op.load_and_verify(ir)?;));
    let body = match output {
        syn::ReturnType::Default => {
            quote!(#root::__private::scopes(op, ir).into_iter().for_each(|op| #inner(op, ir)))
        }
        syn::ReturnType::Type(_, ty) if crate::support::type_head(ty)?.0 != "Result" => {
            return None;
        }
        _ => quote! {
            #load
            #root::__private::scopes(op, ir).into_iter().try_for_each(|op| #inner(op, ir))
        },
    };
    let wrapper = quote! {
        #(#docs)*
        #[allow(dead_code)]
        #vis fn #name(op: #root::Op, ir: #ir) #output { #body }
    };
    function.sig.ident = inner;
    Some(wrapper)
}

/// The type of the op that the function takes, if it is a pass.
fn check_signature(
    flavor: Flavor,
    sig: &syn::Signature,
    errors: &mut Errors,
) -> Result<Option<syn::Type>, ()> {
    let types = sig.inputs.iter().map(|input| match input {
        syn::FnArg::Typed(typed) => Some(&*typed.ty),
        syn::FnArg::Receiver(_) => None,
    });
    let is_plain = sig.generics.type_params().next().is_none() && sig.asyncness.is_none();
    match (flavor, &types.collect::<Vec<_>>()[..]) {
        (Flavor::Pass, [Some(anchor), Some(syn::Type::Reference(_))]) if is_plain => {
            return Ok(Some((*anchor).clone()));
        }
        (Flavor::Pipeline, []) if is_plain => return Ok(None),
        (Flavor::Pass, _) => errors.add(
            sig,
            "a pass is `fn(op: Op, ir: &mut Ir)`, and may return `Result<()>`; for options, declare a struct",
        ),
        (Flavor::Pipeline, _) => {
            errors.add(sig, "a pipeline is `fn() -> Pipeline`; for options, declare a struct")
        }
    }
    Err(())
}

/// The trait `impl` that calls a function, or does nothing after a mistake in it.
fn call_of(flavor: Flavor, ident: &Ident, sig: Option<&syn::Signature>) -> TokenStream {
    let (op, cx) = (Ident::new("op", Span::mixed_site()), Ident::new("cx", Span::mixed_site()));
    let body = sig.map(|syn::Signature { ident, output, .. }| match (flavor, output) {
        (Flavor::Pipeline, _) => quote!(#ident()),
        (Flavor::Pass, syn::ReturnType::Default) => quote!(#ident(#op, #cx); __i::Result::Ok(())),
        (Flavor::Pass, syn::ReturnType::Type(_, ty)) => {
            quote_spanned!(ty.span()=> <#ty as __p::PassOutcome>::into_result(#ident(#op, #cx)))
        }
    });
    let body = body.unwrap_or(quote!(::core::unreachable!()));
    match flavor {
        Flavor::Pass => quote! {
            impl __i::pass::Pass for #ident {
                #[allow(unused_variables)]
                fn run(&self, #op: Self::Anchor, #cx: &mut __i::pass::PassContext<'_>) -> __i::Result<()> {
                    #body
                }
            }
        },
        Flavor::Pipeline => quote! {
            impl __i::pass::BuildPipeline for #ident {
                fn build(&self) -> __i::pass::Pipeline {
                    #body
                }
            }
        },
    }
}

/// `name = ".."`, or else the Rust name with dashes.
fn dashed_name(args: &Args, ident: &Ident, errors: &mut Errors) -> String {
    let Some(given) = args.string("name", errors) else {
        return snake_case(&name_of(ident)).trim_matches('_').replace('_', "-");
    };
    let name = given.value();
    if !name.starts_with(|c: char| c.is_ascii_alphabetic())
        || !name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    {
        errors.add(given, "a pipeline cannot spell this name: begin with a letter, and use only ASCII letters, digits, `-`, `_` and `.`");
    }
    name
}

/// Reads the fields, and removes their `#[option]`s.
fn take_options(item: &mut syn::ItemStruct, errors: &mut Errors) -> Vec<PassOption> {
    let mut options: Vec<PassOption> = Vec::new();
    for (ident, field) in named_fields(item, errors) {
        let args = Args::of_only_attribute(&field.attrs, "option", &["name", "default"], errors);
        let (ty, root) = (checked::inline(&field.ty, "IsOption"), root());
        let default = match args.expr("default", errors) {
            Some(syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. })) => {
                quote_spanned!(text.span()=> #root::__private::option_default::<#ty>(#text))
            }
            Some(value) => value.to_token_stream(),
            None => {
                let ty = &field.ty;
                quote_spanned!(ty.span()=> <#ty as #root::__private::HasDefaultOption>::value())
            }
        };
        let name = dashed_name(&args, &ident, errors);
        if options.iter().any(|earlier| earlier.name == name) {
            errors.add(&ident, format!("two options are named `{name}`: rename one"));
        }
        options.push(PassOption { ident, ty, name, doc: doc_text(&field.attrs), default });
    }
    for field in &mut item.fields {
        field.attrs.retain(|attr| !attr.path().is_ident("option"));
    }
    if let syn::Fields::Unnamed(_) = item.fields {
        item.fields = syn::Fields::Unit;
    }
    options
}

fn describe(owner: &Ident, option: &PassOption) -> TokenStream {
    let PassOption { ident, ty, name, doc, .. } = option;
    quote! {
        __i::pass::OptionDef {
            name: #name,
            doc: #doc,
            parse: |options, text, is_repeat| {
                let field = &mut __i::pass::OptionDef::owner_mut::<#owner>(options).#ident;
                __p::parse_option::<#ty>(field, text, is_repeat)
            },
            print: |options| {
                <#ty as __i::pass::OptionValue>::print(&__i::pass::OptionDef::owner::<#owner>(options).#ident)
            },
        }
    }
}
