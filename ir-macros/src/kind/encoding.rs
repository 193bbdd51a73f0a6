//! `bytecode = CODE`: a type's or attribute's encoding is its parameters, in order.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::storage::Storage;
use super::{Category, Param};
use crate::support::Errors;
use crate::{checked, implement};

pub fn expand(storage: &Storage<'_>, code: syn::Expr, errors: &mut Errors) -> TokenStream {
    if let Some(late) = storage.params.iter().find(|param| param.is_late) {
        errors.add(
            &late.ident,
            "a parameter that is set late cannot be encoded in order: remove `bytecode`",
        );
    }
    if errors.any() {
        return quote!();
    }
    let (category, params) = (storage.category, storage.read(quote!(e.ir())));
    let interface =
        if category == Category::Type { quote!(TypeEncoding) } else { quote!(AttrEncoding) };
    let values: Vec<Ident> =
        (0..storage.params.len()).map(|index| format_ident!("param{index}")).collect();
    let types: Vec<_> =
        storage.params.iter().map(|Param { ty, .. }| checked::inline(ty, "HasEncoding")).collect();
    let (indices, construct) =
        ((0..values.len()).map(syn::Index::from), storage.construct(&values));
    let methods = quote! {
        fn code() -> u64 {
            #code
        }

        fn decode(p: &mut __i::bytecode::Decoder<'_>) -> __i::Result<__i::#category> {
            #(let #values = <#types as __d::FromAttr>::decode(p)?;)*
            #construct
        }

        #[allow(unused_variables)]
        fn encode(&self, e: &mut __i::bytecode::Encoder<'_>) {
            let params = &#params;
            #(<#types as __d::ToAttr>::encode(&params.#indices, e);)*
        }
    };
    implement::generated(quote!(__i::bytecode::#interface), storage.ident, methods)
}
