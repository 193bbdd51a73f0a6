//! The parameters of a type or attribute.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::Category;
use crate::args::Args;
use crate::checked;
use crate::support::{Errors, doc_text, name_of, pretty, type_head, unwrapped};

const RESERVED: [&str; 4] = ["get", "try_get", "raw", "subject"];

pub struct Param {
    pub ident: Ident,
    pub ty: syn::Type,
    /// Its type as the user wrote it.
    pub type_text: String,
    pub doc: String,
    pub default: Option<syn::Expr>,
    pub is_late: bool,
    pub is_private: bool,
    pub is_self_type: bool,
}

impl Param {
    pub fn plain(ident: Ident, ty: syn::Type) -> Self {
        Self {
            ident,
            type_text: pretty(&ty),
            ty,
            doc: String::new(),
            default: None,
            is_late: false,
            is_private: false,
            is_self_type: false,
        }
    }

    pub fn new(category: Category, ident: Ident, field: &syn::Field, errors: &mut Errors) -> Self {
        let known = ["default", "late", "private", "self_type"];
        let args = Args::of_only_attribute(&field.attrs, "param", &known, errors);
        for path in field.attrs.iter().map(syn::Attribute::path) {
            if !path.is_ident("doc") && !path.is_ident("param") {
                errors.add(path, "a parameter takes only `#[param(..)]`");
            }
        }
        if let Some(key) = args.key("self_type").filter(|_| category == Category::Type) {
            errors.add(key, "only an attribute has a type of its own: remove `self_type`");
        }
        let mut ident = ident;
        if RESERVED.contains(&name_of(&ident).as_str()) {
            errors.add(
                &ident,
                format!("`{ident}` is the name of a generated method: give the parameter another"),
            );
            ident = quote::format_ident!("{}_", ident);
        }
        Self {
            doc: doc_text(&field.attrs),
            default: args.default_value(errors),
            is_late: args.flag("late", errors),
            is_private: args.flag("private", errors),
            is_self_type: args.flag("self_type", errors) && category == Category::Attribute,
            ..Self::plain(ident, field.ty.clone())
        }
    }

    /// Replaces its type, or that of its items, with a checked alias, and returns the declaration.
    pub fn check_type(&mut self, index: usize) -> Option<TokenStream> {
        if self.is_late || self.is("String") || self.takes_into() {
            return None;
        }
        let (list_item, optional_item) = (self.list_item(), self.optional_item());
        let item = list_item.or(optional_item).unwrap_or(&self.ty);
        let (declaration, alias) = checked::alias(&format!("__Param{index}"), item, "IsParameter");
        self.ty = match (list_item, optional_item) {
            (Some(_), _) => syn::parse_quote!(::std::vec::Vec<#alias>),
            (_, Some(_)) => syn::parse_quote!(::core::option::Option<#alias>),
            _ => alias,
        };
        Some(declaration)
    }

    /// The element of a `Vec`.
    pub fn list_item(&self) -> Option<&syn::Type> {
        unwrapped(&self.ty, "Vec")
    }

    pub fn optional_item(&self) -> Option<&syn::Type> {
        unwrapped(&self.ty, "Option")
    }

    fn is(&self, name: &str) -> bool {
        type_head(&self.ty).is_some_and(|(head, _)| head == name)
    }

    /// Lists and strings are passed and returned as slices, so that a lookup allocates nothing.
    pub fn is_borrowed(&self) -> bool {
        self.list_item().is_some() || self.is("String")
    }

    /// Whether a constructor takes any typed handle for it.
    pub fn takes_into(&self) -> bool {
        self.is("Type") || self.is("Attribute")
    }

    pub fn passed_type(&self) -> TokenStream {
        let ty = &self.ty;
        match self.list_item() {
            Some(item) => quote!(&[#item]),
            None if self.is_borrowed() => quote!(&str),
            None => quote!(#ty),
        }
    }

    /// From a place that holds it, to its passed type.
    pub fn lend(&self, place: TokenStream) -> TokenStream {
        if self.is_borrowed() {
            quote!(&#place[..])
        } else {
            quote!(::core::clone::Clone::clone(&#place))
        }
    }
}
