//! What all the macros share: errors, paths, names and docs.

use std::cell::RefCell;
use std::fmt::Display;

use proc_macro_crate::{FoundCrate, crate_name};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::parse::Parse;

/// The mistakes found so far.
#[derive(Default)]
pub struct Errors(Vec<syn::Error>);

impl Errors {
    pub fn add(&mut self, at: impl ToTokens, message: impl Display) {
        self.0.push(syn::Error::new_spanned(at, message));
    }

    pub fn ok<T>(&mut self, result: syn::Result<T>) -> Option<T> {
        result.map_err(|error| self.0.push(error)).ok()
    }

    pub fn extend(&mut self, others: Errors) {
        self.0.extend(others.0);
    }

    pub fn any(&self) -> bool {
        !self.0.is_empty()
    }
}

/// What a macro can be put on.
pub trait Input: Parse {
    const NOUN: &str;
}

macro_rules! inputs {
    ($($item:ty: $noun:literal),*) => {$(
        impl Input for $item {
            const NOUN: &str = $noun;
        }
    )*};
}

inputs!(syn::ItemStruct: "a struct", syn::ItemEnum: "an enum", syn::ItemTrait: "a trait");
inputs!(syn::ItemImpl: "an `impl`", syn::DeriveInput: "a struct");

/// Runs a macro. If the item is not of the sort that it takes, the item is left as it is.
pub fn run<Item: Input>(
    args: proc_macro::TokenStream,
    item: proc_macro::TokenStream,
    expand: impl FnOnce(TokenStream, Item, &mut Errors) -> TokenStream,
) -> proc_macro::TokenStream {
    CRATE_NAME.set(match crate_name("isogloss") {
        Ok(FoundCrate::Name(name)) => name,
        _ => "isogloss".into(),
    });
    let mut errors = Errors::default();
    let parsed = syn::parse(item.clone()).map_err(|error| {
        syn::Error::new(error.span(), format!("write {} here, or remove the macro", Item::NOUN))
    });
    let mut output = match errors.ok(parsed) {
        Some(parsed) => expand(args.into(), parsed, &mut errors),
        None => item.into(),
    };
    output.extend(errors.0.into_iter().map(syn::Error::into_compile_error));
    output.into()
}

thread_local! {
    /// The name of the `isogloss` crate, looked up once for each run of a macro: it is in a file.
    static CRATE_NAME: RefCell<String> = const { RefCell::new(String::new()) };
}

/// The path of the `isogloss` crate, under whatever name the user depends on it.
pub fn root() -> TokenStream {
    let name = CRATE_NAME.with_borrow(|name| Ident::new(name, Span::call_site()));
    quote!(::#name)
}

/// Wraps items in a scope of their own, where `__i` is the crate, `__d` its `def` and `__p` its `__private`.
pub fn scoped(items: TokenStream) -> TokenStream {
    let root = root();
    quote! {
        #[allow(unused_imports, unused_qualifications, dead_code, clippy::too_many_arguments, clippy::wrong_self_convention)]
        const _: () = {
            use #root::__private::scope::*;
            #items
        };
    }
}

/// Where `at` is in the user's source.
pub fn site(at: Span) -> TokenStream {
    let place = quote_spanned!(at=> ::core::file!(), ::core::line!());
    quote!(__d::Site::new(#place))
}

pub fn option(value: Option<impl ToTokens>) -> TokenStream {
    match value {
        Some(value) => quote!(::core::option::Option::Some(#value)),
        None => quote!(::core::option::Option::None),
    }
}

/// `cx`, as the user's expression `at` would see it.
pub fn cx_visible_to(at: &impl syn::spanned::Spanned) -> Ident {
    Ident::new("cx", at.span())
}

/// An expression without the invisible brackets that `macro_rules!` puts around it.
pub fn ungrouped(expr: &syn::Expr) -> &syn::Expr {
    if let syn::Expr::Group(group) = expr { ungrouped(&group.expr) } else { expr }
}

pub fn name_of(ident: &Ident) -> String {
    ident.unraw().to_string()
}

pub fn snake_case(name: &str) -> String {
    let (mut snake, mut is_after_lower) = (String::new(), false);
    for c in name.chars() {
        if c.is_uppercase() && is_after_lower {
            snake.push('_');
        }
        is_after_lower = c.is_lowercase() || c.is_ascii_digit();
        snake.extend(c.to_lowercase());
    }
    snake
}

/// Whether IR can write it bare.
pub fn is_word(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_$.".contains(c))
}

/// Suggests the closest of `candidates`, or else lists them.
pub fn suggest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let candidates: Vec<_> =
        candidates.into_iter().filter(|name| !name.starts_with("__")).collect();
    let closest = candidates.iter().map(|name| (strsim::osa_distance(word, name), name)).min();
    match closest {
        Some((distance, name)) if distance <= word.len().div_ceil(3) || candidates.len() == 1 => {
            format!("did you mean `{name}`?")
        }
        Some(_) => format!("write one of `{}`", candidates.join("`, `")),
        None => "there are none".into(),
    }
}

/// The text of a doc comment.
pub fn doc_text(attrs: &[syn::Attribute]) -> String {
    let line = |attr: &syn::Attribute| match ungrouped(&attr.meta.require_name_value().ok()?.value)
    {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. })
            if attr.path().is_ident("doc") =>
        {
            Some(text.value())
        }
        _ => None,
    };
    let lines: Vec<_> = attrs.iter().filter_map(line).collect();
    lines.iter().map(|line| line.strip_prefix(' ').unwrap_or(line)).collect::<Vec<_>>().join("\n")
}

/// Tokens as a person would write them.
pub fn pretty(tokens: &impl ToTokens) -> String {
    let tight = [(" < ", "<"), (" <", "<"), ("< ", "<"), (" >", ">"), (" ,", ","), (" :: ", "::")];
    tight.iter().fold(tokens.to_token_stream().to_string(), |text, (loose, tight)| {
        text.replace(loose, tight)
    })
}

/// The last name in a type's path, and its first type argument.
pub fn type_head(ty: &syn::Type) -> Option<(String, Option<&syn::Type>)> {
    let segment = match ty {
        syn::Type::Group(group) => return type_head(&group.elem),
        syn::Type::Paren(inner) => return type_head(&inner.elem),
        syn::Type::Path(path) => path.path.segments.last()?,
        syn::Type::TraitObject(object) => match object.bounds.first()? {
            syn::TypeParamBound::Trait(bound) => bound.path.segments.last()?,
            _ => return None,
        },
        _ => return None,
    };
    let argument = match &segment.arguments {
        syn::PathArguments::AngleBracketed(list) => match list.args.first() {
            Some(syn::GenericArgument::Type(argument)) => Some(argument),
            _ => None,
        },
        _ => None,
    };
    Some((segment.ident.to_string(), argument))
}

/// The `T` of `wrapper<T>`.
pub fn unwrapped<'a>(ty: &'a syn::Type, wrapper: &str) -> Option<&'a syn::Type> {
    type_head(ty).filter(|(head, _)| head == wrapper)?.1
}

pub fn refuse_generics(generics: &syn::Generics, what: &str, errors: &mut Errors) {
    if !generics.params.is_empty() {
        errors.add(generics, format!("{what} cannot be generic: remove the parameters"));
    }
}

/// The attribute of this name, which may be given only once.
pub fn only_attr<'a>(
    attrs: &'a [syn::Attribute],
    name: &str,
    errors: &mut Errors,
) -> Option<&'a syn::Attribute> {
    let mut given = attrs.iter().filter(|attr| attr.path().is_ident(name));
    let first = given.next();
    for repeat in given {
        errors.add(repeat, format!("`#[{name}]` is given twice: keep one"));
    }
    first
}

/// The named fields of a struct that may also have none.
pub fn named_fields(item: &syn::ItemStruct, errors: &mut Errors) -> Vec<(Ident, syn::Field)> {
    if let syn::Fields::Unnamed(fields) = &item.fields {
        errors.add(fields, "fields need names: write `{ name: Kind, .. }`");
    }
    item.fields.iter().filter_map(|field| Some((field.ident.clone()?, field.clone()))).collect()
}

/// The attributes to keep on a generated handle, which has its own derives.
pub fn kept_attrs(attrs: &[syn::Attribute], errors: &mut Errors) -> Vec<syn::Attribute> {
    let (derives, kept): (Vec<_>, _) =
        attrs.iter().cloned().partition(|attr| attr.path().is_ident("derive"));
    for derive in derives {
        errors.add(
            derive,
            "remove this: the macro derives `Clone`, `Copy`, `Debug`, `Eq` and `Hash` itself",
        );
    }
    kept
}
