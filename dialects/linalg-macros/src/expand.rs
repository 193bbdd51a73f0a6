//! A checked formula as constant data, and the op that has it.

use proc_macro_crate::{FoundCrate, crate_name};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use crate::check::{Checked, Indexing, Node, Ty, check};
use crate::parse::{Attr, Formula, NamedOp, NamedOps};
use crate::subscript::Term;

fn root() -> TokenStream {
    let name = match crate_name("isogloss-linalg") {
        Ok(FoundCrate::Name(name)) => format_ident!("{name}"),
        _ => format_ident!("isogloss_linalg"),
    };
    quote!(::#name)
}

/// After a mistake there is an empty formula, so that what uses it gives no second error.
fn checked(formula: &Formula) -> (Checked, Option<TokenStream>) {
    match check(formula) {
        Ok(checked) => (checked, None),
        Err(error) => (Checked::default(), Some(error.into_compile_error())),
    }
}

pub fn formula(formula: &Formula) -> TokenStream {
    let (checked, error) = checked(formula);
    let misplaced = formula.interfaces.first().map(|path| {
        syn::Error::new_spanned(path, "only an op can implement an interface: use `named_ops!`")
            .into_compile_error()
    });
    let (root, error) = (root(), error.or(misplaced));
    let data = data(formula, &checked, &root);
    quote!({ #error const FORMULA: &#root::Formula = #data; FORMULA })
}

pub fn named_ops(NamedOps { dialect, ops }: &NamedOps) -> TokenStream {
    let root = root();
    ops.iter().map(|op| named_op(op, dialect, &root)).collect()
}

fn named_op(op: &NamedOp, dialect: &syn::Path, root: &TokenStream) -> TokenStream {
    let NamedOp { attrs, vis, ident, name, formula } = op;
    let ((checked, error), core) = (checked(formula), quote!(#root::__private::prelude));
    let data = data(formula, &checked, root);
    let fields = formula.attrs.iter().filter(|_| error.is_none()).map(|it| field(it, root));
    let (interfaces, source) = (&formula.interfaces, source_doc(formula));
    quote! {
        #error
        #(#attrs)*
        #(#[doc = #source])*
        #[#core::op(dialect = #dialect, name = #name, segments(operands), traits(
            #core::RecursiveMemoryEffects, #core::SingleBlockImplicitTerminator<#root::YieldOp>
        ))]
        #vis struct #ident {
            inputs: Vec<#core::Operand>,
            outputs: Vec<#core::Operand<dyn #core::ShapedType>>,
            #(#fields,)*
            results: Vec<#core::OpResult<#core::RankedTensorType>>,
            #[blocks(1)]
            body: #core::Region,
        }

        impl #root::NamedOp for #ident {
            const FORMULA: &'static #root::Formula = #data;
        }

        #root::__implement_named!(#ident);
        #(#[#core::implement] impl #interfaces for #ident {})*
    }
}

/// The lines of documentation that quote the formula.
fn source_doc(formula: &Formula) -> Vec<String> {
    let Some(source) = formula.body.source_text() else { return Vec::new() };
    let lines = source.trim_matches(['{', '}']).trim().lines().map(str::trim);
    ["", "```text"].into_iter().chain(lines).chain(["```"]).map(|it| format!(" {it}")).collect()
}

fn field(Attr { name, symbols }: &Attr, root: &TokenStream) -> TokenStream {
    let attr = quote!(#root::__private::prelude::Attr);
    match symbols.as_ref().map(Vec::len) {
        Some(count) => quote! {
            #[attr(default = ::std::vec![1; #count])]
            #name: Option<#attr<#root::IndexVector<#count>>>
        },
        // Under their own names, these would hide methods of `Op` and `Structured`.
        None if name == "cast" => quote! {
            #[attr(rename = "cast", default = #root::TypeFn::CastSigned)]
            cast_kind: Option<#attr<#root::TypeFn>>
        },
        None => quote! {
            #[attr(rename = "indexing_maps")]
            maps: Option<#attr<#root::IndexingMaps>>
        },
    }
}

fn option(value: Option<impl quote::ToTokens>) -> TokenStream {
    value.map_or(quote!(None), |value| quote!(Some(#value)))
}

fn fixed_type(name: &str) -> TokenStream {
    let name = format_ident!("{}", name.to_uppercase());
    quote!(Type::#name)
}

fn type_data(ty: Ty) -> TokenStream {
    match ty {
        Ty::Of(operand) => quote!(ElementType::Of(#operand)),
        Ty::Fixed(name) => {
            let ty = fixed_type(name);
            quote!(ElementType::Fixed(#ty))
        }
    }
}

fn data(formula: &Formula, checked: &Checked, root: &TokenStream) -> TokenStream {
    let loop_of = |name: &Ident| checked.loops.iter().position(|it| it.counter == *name);
    let symbols = formula.attrs.iter().flat_map(|attr| attr.symbols.iter().flatten());
    let term = |Term { factor, symbol, counter }: &Term| {
        let symbol = option(symbols.clone().position(|it| Some(it) == symbol.as_ref()));
        let counter = option(counter.as_ref().and_then(loop_of));
        quote!(Term(#factor, #symbol, #counter))
    };
    let declared = formula.inputs.iter().chain(&formula.outputs);
    let operands =
        declared.zip(&checked.indexing).zip(&checked.types).map(|((it, indexing), ty)| {
            let indexing = match indexing {
                Indexing::Scalar => quote!(Indexing::Each(&[])),
                Indexing::Every => quote!(Indexing::Every),
                Indexing::Each(subscripts) => {
                    let sums = subscripts.iter().map(|it| Vec::from_iter(it.0.iter().map(term)));
                    quote!(Indexing::Each(&[#(&[#(#sums),*]),*]))
                }
            };
            let (name, ty) = (it.name.to_string(), type_data(*ty));
            quote!(Parameter { name: #name, ty: #ty, indexing: #indexing })
        });
    let loops = checked.loops.iter().map(|it| match it.is_reduction {
        true => quote!(IteratorType::Reduction),
        false => quote!(IteratorType::Parallel),
    });
    let vectors = formula.attrs.iter().filter_map(|attr| {
        let (name, count) = (attr.name.to_string(), attr.symbols.as_ref()?.len());
        Some(quote!((#name, #count)))
    });
    let [has_cast, has_maps] =
        ["cast", "indexing_maps"].map(|name| formula.attrs.iter().any(|attr| attr.name == name));
    let (nodes, yields) = (checked.nodes.iter().map(|it| node_data(it, loop_of)), &checked.yields);
    quote!({
        use #root::__private::data::*;
        &Formula(Data {
            operands: &[#(#operands),*],
            loops: &[#(#loops),*],
            vectors: &[#(#vectors),*],
            has_cast: #has_cast,
            has_maps: #has_maps,
            nodes: &[#(#nodes),*],
            yields: &[#(#yields),*],
        })
    })
}

fn node_data(node: &Node, loop_of: impl Fn(&Ident) -> Option<usize>) -> TokenStream {
    match node {
        Node::Argument(operand) => quote!(Node::Argument(#operand)),
        Node::Integer(value, ty) => {
            let ty = fixed_type(ty);
            quote!(Node::Integer(#value, #ty))
        }
        Node::Float(value, ty) => {
            let (bits, ty) = (Literal::u64_suffixed(value.to_bits()), fixed_type(ty));
            quote!(Node::Float(f64::from_bits(#bits), #ty))
        }
        Node::Index(counter) => {
            let position = loop_of(counter);
            quote!(Node::Index(#position))
        }
        Node::Cast(kind, ty, value) => {
            let kind = kind.map(|kind| format_ident!("{kind}")).map(|kind| quote!(TypeFn::#kind));
            let (kind, ty) = (option(kind), type_data(*ty));
            quote!(Node::Cast(#kind, #ty, #value))
        }
        Node::Apply(kind, arguments) => {
            let kind = format_ident!("{kind}");
            quote!(Node::Apply(ElementwiseKind::#kind, &[#(#arguments),*]))
        }
    }
}
