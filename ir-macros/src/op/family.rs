//! `#[op_family]`. A macro cannot look another item up, so a family is a `macro_rules!` that hands
//! its own tokens back, together with a member's.

use proc_macro2::{Group, Span, TokenStream, TokenTree};
use quote::{format_ident, quote};
use syn::parse::{Parse, ParseStream};

use super::{ARGUMENTS, expand_op};
use crate::args::Args;
use crate::support::{Errors, Input, root};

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
            ($($member:tt)*) => { #root::__private::op_family_member! { (#args) (#item) $($member)* } };
        }
        #vis use #hidden as #name;
    }
}

pub struct Member {
    family_args: TokenStream,
    family: syn::ItemStruct,
    args: Group,
    item: syn::ItemStruct,
}

/// `tokens`, as if written beside the member. Then a mistake in the family has the same span for
/// every member, and the compiler reports it once.
fn resolved_at(tokens: TokenStream, member: Span) -> TokenStream {
    let resolve = |mut token: TokenTree| {
        let span = token.span().resolved_at(member);
        match &token {
            TokenTree::Ident(ident) if ident == "$crate" => return token,
            TokenTree::Group(group) => {
                token = Group::new(group.delimiter(), resolved_at(group.stream(), member)).into();
            }
            _ => {}
        }
        token.set_span(span);
        token
    };
    tokens.into_iter().map(resolve).collect()
}

impl Parse for Member {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let (family_args, family): (Group, Group) = (input.parse()?, input.parse()?);
        let (args, item): (_, syn::ItemStruct) = (input.parse()?, input.parse()?);
        let [family_args, family] =
            [family_args, family].map(|group| resolved_at(group.stream(), item.ident.span()));
        Ok(Self { family_args, family: syn::parse2(family)?, args, item })
    }
}

impl Input for Member {
    const NOUN: &str = "a struct";
}

pub fn expand_member(member: Member, errors: &mut Errors) -> TokenStream {
    let mut args = Args::new(member.args.stream(), &ARGUMENTS, errors);
    args.inherit(Args::new(member.family_args, &ARGUMENTS, errors));
    expand_op(&args, &member.item, Some(&member.family), errors)
}
