//! `#[derive(Property)]`

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use crate::args::Args;
use crate::checked;
use crate::support::{Errors, name_of, refuse_generics, scoped};

/// The bodies of the methods that differ between a struct and a newtype.
struct Forms {
    to_attr: TokenStream,
    from_attr: TokenStream,
    is_next: TokenStream,
    parse: TokenStream,
    print: TokenStream,
}

impl Forms {
    /// After a mistake, so that the uses of the type compile.
    fn unreachable() -> Self {
        let [to_attr, from_attr, is_next, parse, print] =
            [(); 5].map(|()| quote!(::core::unreachable!()));
        Self { to_attr, from_attr, is_next, parse, print }
    }
}

fn newtype_forms(ty: &syn::Type) -> Forms {
    Forms {
        to_attr: quote!(<#ty as __d::ToAttr>::to_attr(&self.0, cx)),
        from_attr: quote!(<#ty as __d::FromAttr>::from_attr(attr, cx).map(Self)),
        is_next: quote!(<#ty as __i::text::Syntax>::is_next(p)),
        parse: quote!(p.parse::<#ty>().map(Self)),
        print: quote!(<#ty as __i::text::Syntax>::print(&self.0, p)),
    }
}

fn struct_forms(fields: &syn::Fields) -> Forms {
    let idents: Vec<&Ident> = fields.iter().flat_map(|field| &field.ident).collect();
    let types: Vec<_> = fields.iter().map(|field| &field.ty).collect();
    let keys: Vec<_> = idents.iter().copied().map(name_of).collect();
    let locals: Vec<_> = (0..idents.len()).map(|index| format_ident!("field{index}")).collect();
    let labels = keys
        .iter()
        .enumerate()
        .map(|(index, key)| format!("{}{key} = ", if index > 0 { ", " } else { "" }));
    let indices = 0..idents.len();
    Forms {
        to_attr: quote! {
            __i::builtin::DictionaryAttr::get(cx, [
                #(__i::builtin::NamedAttr::new(cx, #keys, <#types as __d::ToAttr>::to_attr(&self.#idents, cx))),*
            ]).into()
        },
        from_attr: quote! {
            let dict = __d::property_dictionary(attr, &[#(#keys),*], cx)?;
            ::core::result::Result::Ok(Self { #(#idents: __d::property_entry::<#types>(dict, #keys, cx)?),* })
        },
        is_next: quote!(p.at("<")),
        parse: quote! {
            #(let mut #locals = ::core::option::Option::None;)*
            p.enclosed("<", ">", |p| p.keyed_values(&[#(#keys),*], |p, key| match key {
                #(#indices => p.parse::<#types>().map(|value| #locals = ::core::option::Option::Some(value)),)*
                _ => ::core::result::Result::Ok(()),
            }))?;
            ::core::result::Result::Ok(Self { #(#idents: p.required(#locals, #keys)?),* })
        },
        print: quote! {
            p.print("<");
            #(p.print(#labels); <#types as __i::text::Syntax>::print(&self.#idents, p);)*
            p.print(">")
        },
    }
}

pub fn expand(item: syn::DeriveInput, errors: &mut Errors) -> TokenStream {
    let ident = &item.ident;
    let args = Args::of_only_attribute(&item.attrs, "property", &["custom"], errors);
    let [derives_attr, derives_text, derives_identity] =
        args.choices("custom", ["attr", "text", "identity"], errors).map(|custom| custom.is_none());
    refuse_generics(&item.generics, "a derived property", errors);
    if !item.generics.params.is_empty() {
        return quote!();
    }
    let mut fields = match &item.data {
        syn::Data::Struct(data) => data.fields.clone(),
        _ => {
            errors.add(ident, "this derive is for structs: declare an enum with `#[enum_def]`, or implement the traits by hand");
            syn::Fields::Unit
        }
    };
    let mut aliases = TokenStream::new();
    if derives_attr && derives_text && derives_identity {
        for (index, field) in fields.iter_mut().enumerate() {
            let (declaration, alias) =
                checked::alias(&format!("__Field{index}"), &field.ty, "IsPropertyField");
            aliases.extend(declaration);
            field.ty = alias;
        }
    }
    let Forms { to_attr, from_attr, is_next, parse, print } = match &fields {
        _ if errors.any() => Forms::unreachable(),
        syn::Fields::Unnamed(unnamed) if unnamed.unnamed.len() == 1 => {
            newtype_forms(&unnamed.unnamed[0].ty)
        }
        syn::Fields::Unnamed(unnamed) => {
            errors.add(
                unnamed,
                "name these fields, since the names are the keys of the attribute form",
            );
            Forms::unreachable()
        }
        _ => struct_forms(&fields),
    };
    let (members, types): (Vec<_>, Vec<_>) =
        fields.members().zip(fields.iter().map(|field| &field.ty)).unzip();
    let attr_form = derives_attr.then_some(quote! {
        #[allow(unused_variables)]
        impl __d::ToAttr for #ident {
            fn to_attr(&self, cx: &__i::Context) -> __i::Attribute { #to_attr }
        }

        #[allow(unused_variables)]
        impl __d::FromAttr for #ident {
            fn from_attr(attr: __i::Attribute, cx: &__i::Context) -> __i::Result<Self> { #from_attr }
        }
    });
    let text = derives_text.then_some(quote! {
        #[allow(unused_variables)]
        impl __i::text::Syntax for #ident {
            fn is_next(p: &__i::text::Parser<'_>) -> bool { #is_next }
            fn parse(p: &mut __i::text::Parser<'_>) -> __i::Result<Self> { #parse }
            fn print(&self, p: &mut __i::text::Printer<'_>) { #print }
        }
    });
    let identity = derives_identity.then_some(quote! {
        #[allow(unused_variables)]
        impl __d::Identity for #ident {
            fn same(&self, other: &Self) -> bool {
                true #(&& <#types as __d::Identity>::same(&self.#members, &other.#members))*
            }

            fn hash_into(&self, state: &mut dyn ::core::hash::Hasher) {
                #(<#types as __d::Identity>::hash_into(&self.#members, state);)*
            }
        }
    });
    scoped(quote!(#aliases #attr_form #text #identity))
}
