//! The static that describes an op to the engine.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};

use super::declaration::Declaration;
use super::field::{Arity, Field, Kind, Sort};
use super::format::Lowered;
use crate::support::{cx_visible_to, name_of, option};
use crate::{checked, implement};

fn value_field(op: &Declaration, field: &Field) -> TokenStream {
    let (Field { name, doc, arity, inner, .. }, lengths) =
        (field, op.lengths_slot(field).unwrap_or(0) as u8);
    quote!(__d::ValueField { name: #name, doc: #doc, arity: #arity, check: <#inner as __p::IsTypeConstraint>::CHECK, lengths_slot: #lengths })
}

fn slot(op: &Declaration, field: &Field) -> TokenStream {
    let Field { name, doc, inner, default, .. } = field;
    let kind = if matches!(field.kind, Kind::Property) {
        let default = option(default.as_ref().map(
            |default| quote!(|| { let value: #inner = #default; ::std::boxed::Box::new(value) }),
        ));
        quote!(__d::SlotKind::Property { fns: &__d::PropertyFns::of::<#inner>(), default: #default })
    } else {
        let optional = field.arity == Arity::Optional || matches!(field.kind, Kind::Flag);
        let default = option(default.as_ref().map(|default| {
            let cx = cx_visible_to(default);
            quote!(|#cx| <#inner as __d::AttrConstraint>::make(#default, #cx))
        }));
        quote!(__d::SlotKind::Attr { check: __d::AttrCheck::of::<#inner>(), optional: #optional, default: #default })
    };
    let earlier = op.fields.iter().take_while(|other| other.ident != field.ident);
    let operands_before = earlier.filter(|other| other.sort() == Sort::Operand).count() as u8;
    quote!(__d::Slot::new(#name, #doc, #operands_before, #kind))
}

fn lengths_slot(field: &Field) -> TokenStream {
    let (name, doc) = (&field.lengths, format!("The length of each list of `{}`.", field.name));
    let check = quote!(__d::AttrCheck::of::<__i::builtin::DenseI32ArrayAttr>());
    let operands_before = field.index as u8;
    quote!(__d::Slot::new(#name, #doc, #operands_before, __d::SlotKind::Attr { check: #check, optional: false, default: ::core::option::Option::None }))
}

fn rule(op: &Declaration, field: &Field) -> Option<TokenStream> {
    let rule = field.rule.as_ref()?;
    let source = op.named(&crate::support::name_of(&rule.source))?;
    let (target, from) = (op.value_index(field) as u8, op.value_index(source) as u8);
    Some(match &rule.compute {
        Some(compute) if rule.gives_list => {
            quote!(__p::TypeRule::ComputedList { field: #target, from: #from, compute: #compute })
        }
        Some(compute) => {
            quote!(__p::TypeRule::Computed { field: #target, from: #from, compute: #compute })
        }
        None if source.sort() == Sort::Slot => {
            quote!(__p::TypeRule::OfAttr { field: #target, slot: #from })
        }
        None => quote!(__p::TypeRule::Same(#target, #from)),
    })
}

fn other_field(op: &Declaration, field: &Field) -> TokenStream {
    let (handle, Field { ident, name, doc, arity, inner, .. }) = (&op.ident, field);
    match field.kind {
        Kind::Region { least, most } => {
            quote!(__d::RegionField::new(#name, #doc, #arity, #least, #most))
        }
        Kind::Derived { is_opaque } => {
            let (method, checked) = (
                quote_spanned!(ident.span()=> __Op::#ident),
                checked::inline(inner, "HasAttrForm"),
            );
            let materialize = option((!is_opaque).then_some(
                quote!(|op, ir| <#checked as __d::ToAttr>::to_attr(&COMPUTE(#handle(op), ir), ir)),
            ));
            quote!({
                // Stands in for a missing method, so that the error shows the signature to write.
                #[allow(non_upper_case_globals)]
                trait __Missing {
                    const #ident: __p::AddAMethodOfThisNameToTheOp = __p::AddAMethodOfThisNameToTheOp;
                }
                impl __Missing for #handle {}
                type __Op = #handle;
                const COMPUTE: fn(#handle, &__i::Ir) -> #inner = #method;
                __d::DerivedField::new(#name, #doc, #materialize)
            })
        }
        _ => quote!(__d::SuccessorField::new(#name, #doc, #arity)),
    }
}

/// With `is_checked`, the compiler goes on to check what needs other crates' constants.
pub fn expand(
    op: &Declaration,
    format: Option<&Lowered>,
    built_types: u64,
    is_checked: bool,
) -> TokenStream {
    let Declaration { ident, doc, dialect, mnemonic, traits, default_dialect, .. } = op;
    let values = |sort| op.of(sort).map(|field| value_field(op, field)).collect();
    let others = |sort| op.of(sort).map(|field| other_field(op, field)).collect();
    let lists: [(&str, Vec<TokenStream>); 9] = [
        ("operands", values(Sort::Operand)),
        ("results", values(Sort::Result)),
        ("rules", op.fields.iter().filter_map(|field| rule(op, field)).collect()),
        ("traits", traits.iter().map(|listed| quote!(<#listed as __p::IsOpTrait>::DEF)).collect()),
        (
            "slots",
            op.of(Sort::Slot)
                .map(|field| slot(op, field))
                .chain(op.nested().map(lengths_slot))
                .collect(),
        ),
        ("facts", op.facts.iter().map(|fact| quote!(&#fact)).collect()),
        ("regions", others(Sort::Region)),
        ("successors", others(Sort::Successor)),
        ("derived", others(Sort::Derived)),
    ];
    let rust_name = name_of(ident);
    let mut spec = quote!(dialect: #dialect, mnemonic: #mnemonic, rust_name: #rust_name, doc: #doc, built_types: #built_types,);
    spec.extend(quote_spanned!(ident.span()=> file: ::core::file!(), line: ::core::line!(),));
    for (name, items) in lists.iter().filter(|(_, items)| !items.is_empty()) {
        let name = Ident::new(name, Span::call_site());
        spec.extend(quote!(#name: &[#(#items),*],));
    }
    if op.has_segments.contains(&true) {
        let sizing =
            op.has_segments.map(|stored| if stored { quote!(Segments) } else { quote!(Equal) });
        spec.extend(quote!(sizing: [#(__d::Sizing::#sizing),*],));
    }
    if !default_dialect.is_empty() {
        spec.extend(quote!(default_dialect: #default_dialect,));
    }
    if let Some(Lowered { tokens, .. }) = format {
        spec.extend(quote!(format: ::core::option::Option::Some(#tokens), has_own_syntax: <__p::Probe<#ident>>::HAS_OWN_SYNTAX,));
    }
    let given_types = built_types & format.map_or(u64::MAX, |format| format.written_types);
    if op.of(Sort::Result).any(|result| given_types >> op.value_index(result) & 1 == 0) {
        spec.extend(quote!(infers_types: <__p::Probe<#ident>>::INFERS_TYPES,));
    }
    if !is_checked {
        spec.extend(quote!(is_mistaken: true,));
    }
    // A failed check is reported at this call, and so at the op's name.
    let spec = quote!(__p::OpSpec { #spec ..__p::PLAIN_OP });
    let def = quote_spanned!(ident.span()=> __p::define_op(#spec, &__CELLS));
    let derives = op
        .of(Sort::Derived)
        .next()
        .map(|_| implement::generated(quote!(__i::interfaces::DerivedAttrs), ident, quote!()));
    // Naming the fields' types keeps their imports used, and lets an editor follow them.
    let declared = op.fields.iter().map(|field| &field.declared);
    quote! {
        static __CELLS: __p::OpCells = __p::OpCells::blank();
        static __DEF: __d::OpDef = #def;
        type __Fields = (#(#declared,)*);
        __p::inventory::submit!(__p::Declaration::Op(&__DEF));
        #derives
    }
}
