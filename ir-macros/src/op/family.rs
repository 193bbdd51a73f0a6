//! `#[op_family]`. A macro cannot look another item up, so a family is a `macro_rules!` that hands
//! its own tokens back, together with a member's.

use proc_macro2::{Group, TokenStream};
use quote::{format_ident, quote};
use syn::parse::{Parse, ParseStream};

use super::{ARGUMENTS, expand_op};
use crate::args::Args;
use crate::support::{Errors, root};

pub fn expand(args: TokenStream, item: syn::ItemStruct, errors: &mut Errors) -> TokenStream {
    let known = Args::new(args.clone(), &ARGUMENTS, &mut Errors::default());
    for key in ["name", "family"].into_iter().filter_map(|key| known.key(key)) {
        errors.add(key, format!("`{key}` belongs on each member of the family: remove it here"));
    }
    let (root, name, hidden) =
        (root(), &item.ident, format_ident!("__isogloss_family_{}", item.ident));
    let vis = (!matches!(item.vis, syn::Visibility::Inherited)).then_some(quote!(pub(crate)));
    quote! {
        macro_rules! #hidden {
            ($($member:tt)*) => { #root::__private::op_family_member! { (#args) #item $($member)* } };
        }
        #vis use #hidden as #name;
    }
}

pub struct Member {
    family_args: Group,
    family: syn::ItemStruct,
    args: Group,
    item: syn::ItemStruct,
}

impl Parse for Member {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        Ok(Self {
            family_args: input.parse()?,
            family: input.parse()?,
            args: input.parse()?,
            item: input.parse()?,
        })
    }
}

pub fn expand_member(member: Member, errors: &mut Errors) -> TokenStream {
    let mut args = Args::new(member.args.stream(), &ARGUMENTS, errors);
    args.inherit(Args::new(member.family_args.stream(), &ARGUMENTS, errors));
    expand_op(&args, &member.item, Some(&member.family), errors)
}
