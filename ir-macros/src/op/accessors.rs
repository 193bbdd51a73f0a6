//! The methods that read and set an op's fields.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::declaration::Declaration;
use super::field::{Arity, Field, Kind, Sort};

/// What reading a field gives, and the expression for that in terms of the op `this` and `ir`.
pub fn read(op: &Declaration, field: &Field, this: &TokenStream) -> (TokenStream, TokenStream) {
    let Field { index, inner, .. } = field;
    let option = quote!(::core::option::Option);
    match (&field.kind, field.arity) {
        (Kind::Operand | Kind::Result, arity) => {
            let side = usize::from(field.sort() == Sort::Result);
            let has_fixed_place =
                op.of(field.sort()).take(*index).all(|earlier| earlier.arity == Arity::Single);
            match arity {
                Arity::Single if has_fixed_place && side == 0 => {
                    (quote!(__i::Value), quote!(#this.operand(ir, #index)))
                }
                Arity::Single if has_fixed_place => {
                    (quote!(__i::Value), quote!(#this.result(ir, #index)))
                }
                Arity::Single => (quote!(__i::Value), quote!(#this.field_value(ir, #side, #index))),
                Arity::Optional => (
                    quote!(#option<__i::Value>),
                    quote!(#this.field_values(ir, #side, #index).get(0)),
                ),
                Arity::Variadic => {
                    (quote!(__i::Values<'_>), quote!(#this.field_values(ir, #side, #index)))
                }
                Arity::Nested => (
                    quote!(::std::vec::Vec<__i::Values<'_>>),
                    quote!(#this.nested_values(ir, #index)),
                ),
            }
        }
        (Kind::Attr, _) => {
            let value = field.attr_value(&quote!(__i));
            match field.reads_as_option() {
                true => (
                    quote!(#option<#value>),
                    quote!(#this.optional_slot_value::<#inner>(ir, #index)),
                ),
                false => (value, quote!(#this.slot_value::<#inner>(ir, #index))),
            }
        }
        (Kind::Flag, _) => (quote!(bool), quote!(#this.slot_attr(ir, #index).is_some())),
        (Kind::Property | Kind::Derived { .. }, _) => {
            (quote!(&#inner), quote!(#this.slot_property::<#inner>(ir, #index)))
        }
        (Kind::Region { .. }, Arity::Single) => {
            (quote!(__i::Region), quote!(#this.region(ir, #index)))
        }
        (Kind::Region { .. }, _) => {
            (quote!(::std::vec::Vec<__i::Region>), quote!(#this.regions(ir).skip(#index).collect()))
        }
        (Kind::Successor, Arity::Single) => {
            (quote!(__i::Block), quote!(#this.successor(ir, #index)))
        }
        (Kind::Successor, _) => (
            quote!(::std::vec::Vec<__i::Block>),
            quote!(#this.successors(ir).skip(#index).collect()),
        ),
    }
}

/// The type of a setter's `value`, and its body.
fn write(field: &Field) -> Option<(TokenStream, TokenStream)> {
    let Field { index, inner, .. } = field;
    let (option, make) =
        (quote!(::core::option::Option), quote!(<#inner as __d::AttrConstraint>::make));
    Some(match (&field.kind, field.arity) {
        (Kind::Operand, Arity::Single) => {
            (quote!(__i::Value), quote!(self.0.set_operand_field(ir, #index, &[value])))
        }
        (Kind::Operand, Arity::Optional) => (
            quote!(#option<__i::Value>),
            quote!(self.0.set_operand_field(ir, #index, value.as_slice())),
        ),
        (Kind::Operand, Arity::Variadic) => {
            (quote!(&[__i::Value]), quote!(self.0.set_operand_field(ir, #index, value)))
        }
        (Kind::Operand, Arity::Nested) => (
            quote!(&[::std::vec::Vec<__i::Value>]),
            quote!(self.0.set_nested_operand_field(ir, #index, value)),
        ),
        (Kind::Attr, Arity::Single) => (
            field.attr_value(&quote!(__i)),
            quote!(self.0.set_slot_attr(ir, #index, #option::Some(#make(value, ir)))),
        ),
        (Kind::Attr, _) => {
            let value = field.attr_value(&quote!(__i));
            (
                quote!(#option<#value>),
                quote!(self.0.set_slot_attr(ir, #index, value.map(|value| #make(value, ir)))),
            )
        }
        (Kind::Flag, _) => (
            quote!(bool),
            quote!(self.0.set_slot_attr(ir, #index, value.then_some(__i::Attribute::UNIT))),
        ),
        (Kind::Property, _) => (
            quote!(#inner),
            quote!(self.0.set_slot_property(ir, #index, ::std::boxed::Box::new(value))),
        ),
        (Kind::Successor, Arity::Single) => {
            (quote!(__i::Block), quote!(self.0.set_successor(ir, #index, value)))
        }
        _ => return None,
    })
}

fn accessors(op: &Declaration, field: &Field) -> TokenStream {
    let (Field { ident, name, index, inner, .. }, (ty, body)) =
        (field, read(op, field, &quote!(self.0)));
    let doc = if field.doc.is_empty() { format!("Its `{name}`.") } else { field.doc.clone() };
    let setter = write(field).map(|(ty, body)| {
        let (setter, doc) = (format_ident!("set_{}", ident), format!("Changes its `{name}`."));
        quote! {
            #[doc = #doc]
            #[inline]
            #[track_caller]
            pub fn #setter(self, ir: &mut impl __i::EditIr, value: #ty) {
                let ir = __i::EditIr::ir_mut(ir);
                #body
            }
        }
    });
    let editor = matches!(field.kind, Kind::Property).then(|| {
        let (editor, doc) = (format_ident!("{}_mut", ident), format!("Its `{name}`, to edit in place."));
        quote!(#[doc = #doc] #[inline] #[track_caller] pub fn #editor(self, ir: &mut __i::Ir) -> &mut #inner { self.0.slot_property_mut(ir, #index) })
    });
    quote! {
        #[doc = #doc]
        #[inline]
        #[track_caller]
        pub fn #ident(self, ir: &__i::Ir) -> #ty {
            #body
        }
        #setter
        #editor
    }
}

pub fn expand(op: &Declaration) -> TokenStream {
    let stored = op.fields.iter().filter(|field| field.sort() != Sort::Derived);
    let methods = stored.map(|field| accessors(op, field));
    // Without its own `verify`, `op.verify(ir)` would find the `Verify` hook, and run only that.
    quote! {
        #(#methods)*

        /// Checks this op and all inside it, and returns the first fault.
        #[inline]
        pub fn verify(self, ir: &__i::Ir) -> __i::Result<()> {
            self.0.verify(ir)
        }
    }
}
