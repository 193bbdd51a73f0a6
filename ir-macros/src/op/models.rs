//! The interfaces that `requires(..)`, and `#[effects(..)]` and `#[named]` on fields implement.

use proc_macro2::TokenStream;
use quote::quote;

use super::declaration::Declaration;
use super::field::{Arity, Field};
use crate::implement;

pub fn expand(op: &Declaration) -> TokenStream {
    let availability = implement::availability("Op", &op.ident, &op.requires);
    [memory_effects(op), value_names(op), availability].into_iter().flatten().collect()
}

/// An iterator over the values of a field of operands or results.
fn values(field: &Field) -> TokenStream {
    let ident = &field.ident;
    match field.arity {
        Arity::Single => quote!(::core::iter::once(self.#ident(ir))),
        Arity::Optional => quote!(self.#ident(ir).into_iter()),
        Arity::Variadic => quote!(self.#ident(ir)),
        Arity::Nested => quote!(self.#ident(ir).into_iter().flatten()),
    }
}

fn memory_effects(op: &Declaration) -> Option<TokenStream> {
    let effects = op.fields.iter().flat_map(|field| {
        let values = values(field);
        field.effects.iter().map(move |kind| {
            quote!(#values.map(|value| __i::interfaces::Effect::on(value, __i::interfaces::EffectKind::#kind)))
        })
    });
    let effects = effects.reduce(|before, next| quote!(#before.chain(#next)))?;
    let method = quote! {
        fn effects(&self, ir: &__i::Ir) -> ::std::vec::Vec<__i::interfaces::Effect> {
            #effects.collect()
        }
    };
    Some(implement::generated(quote!(__i::interfaces::MemoryEffects), &op.ident, method))
}

fn value_names(op: &Declaration) -> Option<TokenStream> {
    let steps = op.fields.iter().filter_map(|field| {
        let (name, values) = (field.value_name.as_ref()?, values(field));
        Some(quote!(#values.take(1).for_each(|first| names.name(first, #name));))
    });
    let steps = steps.reduce(|before, next| quote!(#before #next))?;
    let method = quote! {
        fn name_values(&self, ir: &__i::Ir, names: &mut __i::text::ValueNamer<'_>) {
            #steps
        }
    };
    Some(implement::generated(quote!(__i::interfaces::ValueNames), &op.ident, method))
}
