//! `#[enum_def]` and `#[bit_enum]`

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::punctuated::Punctuated;
use syn::{BinOp, Expr, ItemEnum, LitStr};

use crate::args::Args;
use crate::implement;
use crate::kind::{self, Category};
use crate::support::{
    Errors, doc_text, name_of, only_attr, option, pretty, refuse_generics, root, scoped, site,
    snake_case,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Flavor {
    Plain,
    Bits,
}

struct Case {
    ident: Ident,
    attrs: Vec<syn::Attribute>,
    spelling: String,
    value: u32,
    requires: Vec<Expr>,
}

/// Numbers, `|`, `<<` and the names of earlier cases.
fn evaluate(expr: &Expr, earlier: &[Case]) -> Option<u32> {
    match expr {
        Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(number), .. }) => number.base10_parse().ok(),
        Expr::Paren(inner) => evaluate(&inner.expr, earlier),
        Expr::Group(inner) => evaluate(&inner.expr, earlier),
        Expr::Path(path) => {
            earlier.iter().find(|case| path.path.is_ident(&case.ident)).map(|case| case.value)
        }
        Expr::Binary(binary) => {
            let (left, right) =
                (evaluate(&binary.left, earlier)?, evaluate(&binary.right, earlier)?);
            match binary.op {
                BinOp::BitOr(_) => Some(left | right),
                BinOp::Shl(_) => left.checked_mul(1u32.checked_shl(right)?),
                _ => None,
            }
        }
        _ => None,
    }
}

fn read_cases(
    flavor: Flavor,
    is_verbatim: bool,
    item: &ItemEnum,
    errors: &mut Errors,
) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    for variant in &item.variants {
        let (spelled, attrs): (Vec<_>, _) =
            variant.attrs.iter().cloned().partition(|attr| attr.path().is_ident("case"));
        let (required, attrs): (Vec<syn::Attribute>, _) = Vec::into_iter(attrs)
            .partition(|attr: &syn::Attribute| attr.path().is_ident("requires"));
        let requires = required
            .iter()
            .filter_map(|attr| {
                errors
                    .ok(attr.parse_args_with(Punctuated::<Expr, syn::Token![,]>::parse_terminated))
            })
            .flatten()
            .collect();
        let spelling = only_attr(&spelled, "case", errors)
            .and_then(|attr| errors.ok(attr.parse_args::<LitStr>()));
        let spelling = match spelling {
            Some(text) => text.value(),
            None if is_verbatim => name_of(&variant.ident),
            None => snake_case(&name_of(&variant.ident)),
        };
        if !variant.fields.is_empty() {
            errors.add(
                &variant.fields,
                "a case holds no data: remove this, or declare an attribute with `#[attr_def]`",
            );
        }
        let bits = cases.iter().fold(0, |bits, case| bits | case.value);
        let value = match (&variant.discriminant, flavor) {
            (Some((_, expr)), _) => evaluate(expr, &cases),
            (None, Flavor::Plain) => cases.last().map_or(Some(0), |last| last.value.checked_add(1)),
            (None, Flavor::Bits) => None,
        };
        let (ident, mut found) = (&variant.ident, Errors::default());
        match (value, cases.iter().find(|case| Some(case.value) == value || case.spelling == spelling)) {
            (None, _) => found.add(variant, "give this case a value below 2^32: a number, `1 << n`, or earlier cases joined by `|`"),
            (_, Some(other)) if other.spelling == spelling => {
                found.add(ident, format!("`{}` is spelled \"{spelling}\" too: give one another `#[case(\"..\")]`", other.ident));
            }
            (Some(value), Some(other)) => found.add(ident, format!("`{}` has the value {value} too: give each case its own", other.ident)),
            (Some(value), None) if flavor == Flavor::Bits && value.count_ones() > 1 && value & !bits != 0 => {
                found.add(ident, "a case is one bit, or a group of earlier cases: write `1 << n`, or `A | B`");
            }
            (Some(_), None) => {}
        }
        // A mistaken case stays, with a free value, so that its uses compile.
        let free = || (0..).find(|free| cases.iter().all(|case| case.value != *free));
        let value = value.filter(|_| !found.any()).or_else(free).unwrap_or_default();
        if cases.iter().all(|case| case.ident != *ident) {
            cases.push(Case { ident: ident.clone(), attrs, spelling, value, requires });
        }
        errors.extend(found);
    }
    if item.variants.is_empty() {
        errors.add(&item.ident, "an enum needs at least one case");
    }
    cases
}

/// Takes out the derives that the macro supplies.
fn refuse_own_derives(flavor: Flavor, item: &mut ItemEnum, errors: &mut Errors) {
    let own = ["Clone", "Copy", "Debug", "PartialEq", "Eq", "Hash", "Default"];
    let own = &own[..if flavor == Flavor::Bits { 7 } else { 6 }];
    for attr in item.attrs.iter_mut().filter(|attr| attr.path().is_ident("derive")) {
        let listed =
            attr.parse_args_with(Punctuated::<syn::Path, syn::Token![,]>::parse_terminated);
        let (repeated, kept): (Vec<_>, Vec<_>) = listed
            .into_iter()
            .flatten()
            .partition(|path| own.iter().any(|name| path.is_ident(name)));
        if !repeated.is_empty() {
            let names: Vec<_> = repeated.iter().map(pretty).collect();
            errors.add(
                &attr,
                format!("remove `{}`, which the macro derives itself", names.join("`, `")),
            );
            *attr = syn::parse_quote!(#[derive(#(#kept),*)]);
        }
    }
}

/// The item, and the bodies of `to_bits` and `from_bits`.
fn plain_enum(item: &ItemEnum, cases: &[Case]) -> [TokenStream; 3] {
    let ItemEnum { attrs, vis, ident, .. } = item;
    let (idents, values): (Vec<_>, Vec<_>) =
        cases.iter().map(|case| (&case.ident, case.value)).unzip();
    let case_attrs = cases.iter().map(|Case { attrs, spelling, .. }| {
        let fallback = doc_text(attrs).is_empty().then(|| format!("`{spelling}`")).into_iter();
        quote!(#(#attrs)* #(#[doc = #fallback])*)
    });
    let declaration = quote! {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #(#attrs)*
        #[repr(u32)]
        #vis enum #ident { #(#case_attrs #idents = #values),* }
    };
    let from_bits = quote!(match bits { #(#values => ::core::option::Option::Some(Self::#idents),)* _ => ::core::option::Option::None });
    [declaration, quote!(self as u32), from_bits]
}

fn bit_enum(item: &ItemEnum, cases: &[Case]) -> [TokenStream; 3] {
    let (root, ItemEnum { attrs, vis, ident, .. }) = (root(), item);
    let constants = cases.iter().map(|Case { ident, attrs, spelling, value, .. }| {
        let fallback = doc_text(attrs).is_empty().then(|| format!("`{spelling}`")).into_iter();
        quote!(#(#attrs)* #(#[doc = #fallback])* pub const #ident: Self = Self(#value);)
    });
    let declaration = quote! {
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        #(#attrs)*
        #vis struct #ident(u32);

        #[allow(non_upper_case_globals, dead_code)]
        impl #ident { #(#constants)* }

        #root::__bit_operators!(#ident);
    };
    let all = cases.iter().fold(0, |bits, case| bits | case.value);
    [declaration, quote!(self.0), quote!((bits & !#all == 0).then_some(Self(bits)))]
}

/// Makes the enum an attribute of a dialect, whose handle is its value.
fn own_attribute(item: &ItemEnum, cases: &[Case], args: &Args, errors: &mut Errors) -> TokenStream {
    args.require("dialect", "MyDialect", errors);
    args.require("name", "\"..\"", errors);
    if let Some(key) = args.key("storage") {
        errors.add(key, "an enum with a `dialect` is an attribute of its own: remove `storage`");
    }
    let (ident, doc, site) = (&item.ident, doc_text(&item.attrs), site(item.ident.span()));
    let (dialect, mnemonic) =
        (crate::dialect::def_of(args, errors), crate::dialect::mnemonic(args, errors));
    let format = args
        .string("format", errors)
        .unwrap_or_else(|| LitStr::new("`<` $value `>`", ident.span()));
    let value = kind::Param::plain(Ident::new("value", ident.span()), syn::parse_quote!(#ident));
    let methods = kind::format::syntax_methods(
        Category::Attribute,
        &format,
        &[value],
        quote!((*self,)),
        |values| quote!(::core::result::Result::Ok(::core::convert::Into::into(#(#values)*))),
    );
    let syntax = errors
        .ok(methods)
        .map(|methods| implement::generated(quote!(__i::interfaces::AttrSyntax), ident, methods));
    let spellings: Vec<_> = cases.iter().map(|case| format!("`{}`", case.spelling)).collect();
    let availability = cases.iter().any(|case| !case.requires.is_empty()).then(|| {
        let method = quote! {
            fn require(&self, _: &__i::Context, all: &mut __i::interfaces::Requirements) {
                __d::Enum::require(*self, all);
            }
        };
        implement::generated(quote!(__i::interfaces::AttrAvailability), ident, method)
    });
    let (first, value_doc) = (&cases[0].ident, format!("Its cases are {}.", spellings.join(", ")));
    quote! {
        static __DEF: __d::KindDef = __d::KindDef {
            dialect: #dialect,
            category: __d::Category::Attribute,
            mnemonic: #mnemonic,
            doc: #doc,
            params: &[__d::ParamDef::new("value", #value_doc, ::core::stringify!(#ident))],
            format: ::core::option::Option::Some(#format),
            elements: ::core::option::Option::None,
            site: #site,
            kind: __d::KindCell::new(0),
        };
        __i::__enum_attribute!(#ident, __DEF, Self::#first);
        #syntax
        #availability
    }
}

/// `Enum::require`, if any case needs it.
fn require(flavor: Flavor, cases: &[Case]) -> Option<TokenStream> {
    let steps = cases.iter().filter(|case| !case.requires.is_empty()).map(|case| {
        let Case { value, requires, .. } = case;
        let mask = if flavor == Flavor::Bits && *value != 0 { quote!(& #value) } else { quote!() };
        quote!(if bits #mask == #value { #(all.add(#requires);)* })
    });
    let steps: Vec<_> = steps.collect();
    (!steps.is_empty()).then(|| {
        quote! {
            fn require(self, all: &mut __i::interfaces::Requirements) {
                let bits = __d::Enum::to_bits(self);
                #(#steps)*
            }
        }
    })
}

fn integer_attribute(ident: &Ident, args: &Args, errors: &mut Errors) -> TokenStream {
    match args.path("storage", errors) {
        Some(storage) if storage.is_ident("i64") => {
            return quote!(__i::__integer_enum!(#ident, I64););
        }
        Some(storage) if !storage.is_ident("i32") => errors.add(storage, "write `i32` or `i64`"),
        _ => {}
    }
    quote!(__i::__integer_enum!(#ident, I32);)
}

pub fn expand(
    flavor: Flavor,
    args: TokenStream,
    mut item: ItemEnum,
    errors: &mut Errors,
) -> TokenStream {
    let known = ["storage", "dialect", "name", "format", "verbatim", "separator"];
    let args = Args::new(args, &known[..if flavor == Flavor::Bits { 6 } else { 5 }], errors);
    refuse_generics(&item.generics, "an enum", errors);
    refuse_own_derives(flavor, &mut item, errors);
    let cases = read_cases(flavor, args.flag("verbatim", errors), &item, errors);
    if cases.is_empty() {
        return quote!();
    }
    let separator = args.string("separator", errors);
    if let Some(separator) =
        separator.as_ref().filter(|text| !matches!(text.value().trim(), "," | "|"))
    {
        errors.add(separator, "a separator is `,` or `|`, with any spaces around it");
    }
    let separator =
        option((flavor == Flavor::Bits).then(|| separator.map_or("|".into(), |text| text.value())));
    let [declaration, to_bits, from_bits] =
        if flavor == Flavor::Bits { bit_enum(&item, &cases) } else { plain_enum(&item, &cases) };
    let attribute = match ["dialect", "name", "format"].iter().any(|key| args.key(key).is_some()) {
        true => own_attribute(&item, &cases, &args, errors),
        false => integer_attribute(&item.ident, &args, errors),
    };
    let (ident, name) = (&item.ident, name_of(&item.ident));
    let described = cases.iter().map(|Case { attrs, spelling, value, .. }| {
        let doc = doc_text(attrs);
        quote!(__d::EnumCase::new(#spelling, #value, #doc))
    });
    let require = require(flavor, &cases);
    let items = scoped(quote! {
        impl __d::Enum for #ident {
            const DEF: &'static __d::EnumDef = &__d::EnumDef::new(#name, &[#(#described),*], #separator);

            #[inline]
            fn to_bits(self) -> u32 { #to_bits }

            #[inline]
            fn from_bits(bits: u32) -> ::core::option::Option<Self> { #from_bits }

            #require
        }
        __i::__enum_traits!(#ident);
        #attribute
    });
    quote!(#declaration #items)
}
