//! The constructors and accessors of a type or attribute. Its parameters are interned as a tuple.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote};

use super::{Category, Param};
use crate::support::{name_of, option};

pub struct Storage<'a> {
    pub category: Category,
    pub ident: &'a Ident,
    pub params: &'a [Param],
    /// The private name of `get`, if the user writes the public one.
    pub constructor: Option<Ident>,
}

impl Storage<'_> {
    fn identifying(&self) -> impl Iterator<Item = (syn::Index, &Param)> + Clone {
        self.params
            .iter()
            .enumerate()
            .filter(|(_, param)| !param.is_late)
            .map(|(index, param)| (index.into(), param))
    }

    fn constructor_names(&self) -> [Ident; 2] {
        let get = self.constructor.clone().unwrap_or_else(|| format_ident!("get"));
        [format_ident!("try_{}", get), get]
    }

    /// The tuple of `self`'s parameters, as a place.
    pub fn read(&self, cx: TokenStream) -> TokenStream {
        if self.params.is_empty() {
            quote!(())
        } else {
            quote!((*#cx.entry::<__Params>(self.0.raw())))
        }
    }

    /// Makes the untyped handle from owned values, in a parser `p`.
    pub fn construct(&self, values: &[Ident]) -> TokenStream {
        let arguments =
            self.identifying().zip(values).map(|((_, param), value)| param.lend(quote!(#value)));
        quote!(Self::try_get(p, #(#arguments),*).map(::core::convert::Into::into))
    }

    pub fn element_fns(&self) -> TokenStream {
        let (ident, [try_get, _]) = (self.ident, self.constructor_names());
        let (indices, types): (Vec<_>, Vec<_>) =
            self.identifying().map(|(index, param)| (index, &param.ty)).unzip();
        let arguments = self.identifying().map(|(index, param)| param.lend(quote!(params.#index)));
        option((!self.params.is_empty()).then_some(quote! {{
            __d::ElementFns {
                visit: |raw, cx, _visit| {
                    let _params = cx.entry::<__Params>(raw);
                    #(__p::Probe::<#types>::visit(&_params.#indices, _visit);)*
                },
                replace: |raw, cx, _replace| {
                    let mut params = ::core::clone::Clone::clone(cx.entry::<__Params>(raw));
                    let _ = &mut params;
                    #(__p::Probe::<#types>::replace(&mut params.#indices, _replace)?;)*
                    #ident::#try_get(cx, #(#arguments),*).map(|handle| handle.0.raw())
                },
            }
        }}))
    }

    fn constructors(&self) -> TokenStream {
        let (category, [try_get, get]) = (self.category, self.constructor_names());
        let vis = self.constructor.is_none().then_some(quote!(pub));
        let names: Vec<_> = self.identifying().map(|(_, param)| &param.ident).collect();
        let declared: Vec<_> = self
            .identifying()
            .map(|(_, param)| {
                let (name, ty) = (&param.ident, param.passed_type());
                if param.takes_into() {
                    quote!(#name: impl ::core::convert::Into<#ty>)
                } else {
                    quote!(#name: #ty)
                }
            })
            .collect();
        let converted = self
            .identifying()
            .filter(|(_, param)| param.takes_into())
            .map(|(_, Param { ident, ty, .. })| quote!(let #ident: #ty = #ident.into();));
        let compared = self.identifying().map(|(index, param @ Param { ident, .. })| {
            if param.is_borrowed() {
                quote!(__known.#index[..] == *#ident)
            } else {
                quote!(__known.#index == #ident)
            }
        });
        let owned = self.params.iter().map(|param @ Param { ident, .. }| match param {
            Param { is_late: true, .. } => quote!(::std::sync::OnceLock::new()),
            _ if param.is_borrowed() => quote!(::std::borrow::ToOwned::to_owned(#ident)),
            _ => quote!(::core::clone::Clone::clone(&#ident)),
        });
        let raw = match self.params {
            [] => quote!({
                __p::load_dialect_of(&__DEF, __cx);
                __p::inline_handle(&__DEF, 0)
            }),
            _ => {
                quote!(__cx.intern(<Self as __d::Handle>::kind(), (#(&#names,)*), |__known: &__Params| true #(&& #compared)*, || (#(#owned,)*)))
            }
        };
        // A parameter may be called `cx` too.
        let cx = Ident::new("cx", Span::mixed_site());
        quote! {
            /// The one with these parameters, or why they are invalid.
            #vis fn #try_get(#cx: &__i::Context, #(#declared),*) -> __i::Result<Self> {
                let __cx = #cx;
                #(#converted)*
                let __raw = #raw;
                __cx.verify_kind(__raw).map(|()| Self(__i::#category::from_raw(__raw)))
            }

            /// The one with these parameters.
            ///
            /// # Panics
            /// If they are invalid.
            #[track_caller]
            #vis fn #get(#cx: &__i::Context, #(#declared),*) -> Self {
                __p::expect_valid(Self::#try_get(#cx, #(#names),*))
            }
        }
    }

    fn accessor(&self, index: syn::Index, param: &Param) -> TokenStream {
        let (name, ty, params) = (&param.ident, param.passed_type(), self.read(quote!(cx)));
        let vis = (!param.is_private).then_some(quote!(pub));
        let doc = if param.doc.is_empty() {
            format!("Its `{}`.", name_of(name))
        } else {
            param.doc.clone()
        };
        if !param.is_late {
            let value = param.lend(quote!(#params.#index));
            return quote!(#[doc = #doc] #[inline] #vis fn #name(self, cx: &__i::Context) -> #ty { #value });
        }
        let (setter, lent, text) =
            (format_ident!("set_{}", name), param.lend(quote!((*value))), name_of(name));
        let setter_doc =
            format!("Sets [`Self::{text}`]. Fails if it has been set to something else.");
        quote! {
            #[doc = #doc]
            #vis fn #name(self, cx: &__i::Context) -> ::core::option::Option<#ty> {
                #params.#index.get().map(|value| #lent)
            }

            #[doc = #setter_doc]
            #vis fn #setter(self, cx: &__i::Context, value: #ty) -> __i::Result<()> {
                __p::set_once(&#params.#index, value.to_owned(), #text)
            }
        }
    }

    pub fn items(&self) -> TokenStream {
        let types = self.params.iter().map(|Param { ty, is_late, .. }| {
            if *is_late { quote!(::std::sync::OnceLock<#ty>) } else { quote!(#ty) }
        });
        let accessors =
            self.params.iter().enumerate().map(|(index, param)| self.accessor(index.into(), param));
        let (ident, constructors) = (self.ident, self.constructors());
        let only = (self.category == Category::Type).then(|| {
            let [_, get] = self.constructor_names();
            let only = option(self.params.is_empty().then_some(quote!(|cx| Self::#get(cx).into())));
            quote!(const __ONLY: ::core::option::Option<fn(&__i::Context) -> __i::Type> = #only;)
        });
        quote! {
            type __Params = (#(#types,)*);

            impl #ident {
                #only
                #constructors
                #(#accessors)*
            }
        }
    }
}
