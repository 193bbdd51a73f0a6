//! `#[interface]`
//!
//! The trait gains a hidden supertrait with a twin of each method, which takes the subject. A table
//! holds one placeholder for each implementer, as a `&dyn Trait`; the twin rebuilds the real handle
//! from the subject, and calls the user's method.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{FnArg, ItemTrait, TraitItem, TraitItemFn, parse_quote};

use crate::args::Args;
use crate::implement::marker;
use crate::support::{Errors, name_of, option, refuse_generics, root, scoped};

const SUBJECTS: [&str; 4] = ["Op", "Type", "Attribute", "Dialect"];

struct Method {
    name: Ident,
    twin: Ident,
    docs: Vec<syn::Attribute>,
    has_receiver: bool,
    generics: syn::Generics,
    names: Vec<Ident>,
    types: Vec<syn::Type>,
    output: syn::ReturnType,
}

/// Finds what a call through a table cannot have.
struct Obstacles<'a> {
    errors: &'a mut Errors,
    is_in_output: bool,
}

const ELIDED: &str = "name this lifetime, as in `fn name<'a>(&self, ir: &'a Ir) -> &'a str`: a result cannot borrow from `self`";

impl Visit<'_> for Obstacles<'_> {
    fn visit_type(&mut self, ty: &syn::Type) {
        match ty {
            syn::Type::ImplTrait(_) => self.errors.add(ty, "an interface is called through a table, so `impl Trait` cannot be used: name a type"),
            syn::Type::Path(path) if path.path.is_ident("Self") => {
                self.errors.add(ty, "a caller does not know `Self`: use the untyped `Op`, `Type` or `Attribute`");
            }
            syn::Type::Reference(reference) if self.is_in_output && reference.lifetime.is_none() => self.errors.add(ty, ELIDED),
            syn::Type::BareFn(_) => {}
            _ => syn::visit::visit_type(self, ty),
        }
    }

    fn visit_lifetime(&mut self, lifetime: &syn::Lifetime) {
        if self.is_in_output && lifetime.ident == "_" {
            self.errors.add(lifetime, ELIDED);
        }
    }

    /// The lifetimes in `Fn(&Ir)` are its own.
    fn visit_parenthesized_generic_arguments(&mut self, _: &syn::ParenthesizedGenericArguments) {}
}

impl Method {
    fn new(interface: &Ident, method: &TraitItemFn, errors: &mut Errors) -> Option<Self> {
        let (signature, mut found) = (&method.sig, Errors::default());
        let receiver = signature.receiver();
        if let Some(receiver) = receiver
            .filter(|receiver| receiver.reference.is_none() || receiver.mutability.is_some())
        {
            found.add(
                receiver,
                "write `&self`: a handle never changes, and edits go through `&mut Ir`",
            );
        }
        if let Some(param) = signature
            .generics
            .params
            .iter()
            .find(|param| !matches!(param, syn::GenericParam::Lifetime(_)))
        {
            found.add(param, "an interface is called through a table, so a method cannot be generic: take `&dyn Trait`");
        }
        if let Some(keyword) = signature.asyncness {
            found.add(keyword, "an interface is called through a table, so a method cannot be `async`: remove this");
        }
        let typed = |input: &FnArg| {
            if let FnArg::Typed(typed) = input { Some((*typed.ty).clone()) } else { None }
        };
        let types: Vec<_> = signature.inputs.iter().filter_map(typed).collect();
        types
            .iter()
            .for_each(|ty| Obstacles { errors: &mut found, is_in_output: false }.visit_type(ty));
        Obstacles { errors: &mut found, is_in_output: true }.visit_return_type(&signature.output);
        let is_sound = !found.any();
        errors.extend(found);
        is_sound.then(|| Self {
            name: signature.ident.clone(),
            twin: format_ident!("__{}_{}", interface, signature.ident, span = Span::call_site()),
            docs: method.attrs.iter().filter(|attr| attr.path().is_ident("doc")).cloned().collect(),
            has_receiver: receiver.is_some(),
            generics: signature.generics.clone(),
            names: (0..types.len()).map(|index| format_ident!("argument{index}")).collect(),
            types,
            output: signature.output.clone(),
        })
    }

    /// Its signature under `name`, with `first` before its own arguments.
    fn signature(&self, name: &Ident, first: TokenStream) -> TokenStream {
        let Self { generics, names, types, output, .. } = self;
        quote!(fn #name #generics (#first #(#names: #types),*) #output)
    }

    fn twin_signature(&self, subject: &TokenStream) -> TokenStream {
        self.signature(
            &self.twin,
            if self.has_receiver { quote!(&self, subject: #subject,) } else { quote!(&self,) },
        )
    }

    fn own_signature(&self) -> TokenStream {
        self.signature(&self.name, if self.has_receiver { quote!(&self,) } else { quote!() })
    }

    /// Calls `implementer`'s method, on `handle` if it takes one.
    fn call(
        &self,
        interface: &Ident,
        implementer: TokenStream,
        handle: TokenStream,
    ) -> TokenStream {
        let (name, names, receiver) =
            (&self.name, &self.names, self.has_receiver.then(|| quote!(&#handle,)));
        quote!(<#implementer as #interface>::#name(#receiver #(#names),*))
    }
}

fn subject_and_args(args: TokenStream, errors: &mut Errors) -> (Ident, Args) {
    let mut tokens = args.into_iter();
    let subject = match tokens.next() {
        Some(TokenTree::Ident(subject)) if SUBJECTS.iter().any(|known| subject == known) => subject,
        other => {
            let at = other.unwrap_or_else(|| Ident::new("Op", Span::call_site()).into());
            errors.add(at, "say what has this interface: `#[interface(Op)]`, or `Type`, `Attribute` or `Dialect`");
            return (Ident::new("Op", Span::call_site()), Args::default());
        }
    };
    let mut tokens = tokens.peekable();
    let comma = tokens.next_if(|token| token.to_string() == ",");
    if let Some(next) = tokens.peek().filter(|_| comma.is_none()) {
        errors.add(next, format!("put a comma after `{subject}`"));
        return (subject, Args::default());
    }
    (subject, Args::new(tokens.collect(), &["verify", "verify_regions"], errors))
}

fn subject_type(subject: &Ident) -> TokenStream {
    let root = root();
    if subject == "Dialect" { quote!(#root::def::Dialect) } else { quote!(#root::#subject) }
}

/// What the compiler says where the interface is needed and missing, unless the user has worded that.
fn wording(item: &ItemTrait) -> Option<TokenStream> {
    let is_worded = |attr: &syn::Attribute| {
        attr.path().segments.iter().any(|part| part.ident == "on_unimplemented")
    };
    let name = &item.ident;
    let message = format!("`{{Self}}` does not implement the interface `{name}`");
    let note = format!(
        "write `impl {name} for {{Self}}` under `#[implement]`; a model can take it from its target with `#[model(inherits({name}))]`"
    );
    (!item.attrs.iter().any(is_worded))
        .then(|| quote!(#[diagnostic::on_unimplemented(message = #message, label = "it is needed here", note = #note)]))
}

fn descriptor(item: &ItemTrait, subject: &Ident, args: &Args, errors: &mut Errors) -> TokenStream {
    let (interface, name, subject_type) =
        (&item.ident, name_of(&item.ident), subject_type(subject));
    let supers = item.supertraits.iter().map(|bound| quote_spanned!(bound.span()=> dyn #bound));
    let mut verifier = |key: &str, is_allowed: bool, host: TokenStream, from: TokenStream| {
        let verify = args.expr(key, errors).filter(|_| is_allowed)?;
        Some(quote! {
            |subject, host| {
                let verify: fn(__d::Dyn<dyn #interface>, &#host) -> __i::Result<()> = #verify;
                host.cast::<dyn #interface>(#from).map_or(::core::result::Result::Ok(()), |this| verify(this, host))
            }
        })
    };
    let is_kind = subject == "Type" || subject == "Attribute";
    let verify_op = option(verifier("verify", subject == "Op", quote!(__i::Ir), quote!(subject)));
    let verify_regions =
        option(verifier("verify_regions", subject == "Op", quote!(__i::Ir), quote!(subject)));
    let verify_kind = option(
        is_kind
            .then(|| {
                verifier(
                    "verify",
                    true,
                    quote!(__i::Context),
                    quote!(__i::#subject::from_raw(subject)),
                )
            })
            .flatten(),
    );
    if let Some(key) = args.key("verify_regions").filter(|_| subject != "Op") {
        errors.add(key, "only ops have regions: use `verify`");
    } else if let Some(key) = args.key("verify").filter(|_| subject == "Dialect") {
        errors.add(key, "a dialect is never verified: remove this");
    }
    quote! {
        __d::InterfaceDef {
            name: #name,
            supers: &[#(<#supers as __p::IsInterfaceOf<#subject_type>>::DEF),*],
            verify_op: #verify_op,
            verify_regions: #verify_regions,
            verify_kind: #verify_kind,
        }
    }
}

/// Lets `dyn Trait` constrain operands or attributes.
fn constraint(interface: &Ident, subject: &Ident) -> Option<TokenStream> {
    let common = |noun: &str| {
        let description = format!("{noun} that implements {}", name_of(interface));
        quote! {
            fn accepts(subject: __i::#subject, cx: &__i::Context) -> bool {
                cx.cast::<Self>(subject).is_some()
            }

            fn describe() -> ::std::string::String {
                #description.into()
            }
        }
    };
    if subject == "Type" {
        let common = common("a type");
        return Some(quote!(impl __d::TypeConstraint for dyn #interface { #common }));
    }
    let common = (subject == "Attribute").then(|| common("an attribute"))?;
    Some(quote! {
        impl __d::AttrConstraint for dyn #interface {
            type Value = __i::Attribute;
            #common

            fn read(attr: __i::Attribute, _: &__i::Context) -> ::core::option::Option<__i::Attribute> {
                ::core::option::Option::Some(attr)
            }

            fn make(attr: __i::Attribute, _: &__i::Context) -> __i::Attribute {
                attr
            }
        }
    })
}

/// The type that has the methods without `self`, and how to make one from `model`.
fn statics(item: &ItemTrait, methods: &[Method]) -> (TokenStream, TokenStream, TokenStream) {
    let (vis, interface, name) = (&item.vis, &item.ident, format_ident!("{}Statics", item.ident));
    let forward = |method: &Method| {
        let (signature, Method { docs, twin, names, .. }) =
            (method.signature(&method.name, quote!(&self,)), method);
        quote!(#(#docs)* pub #signature { self.0.#twin(#(#names),*) })
    };
    let forwarded: Vec<_> =
        methods.iter().filter(|method| !method.has_receiver).map(forward).collect();
    if forwarded.is_empty() {
        return (quote!(), quote!(()), quote!());
    }
    let doc = format!("The methods of [`{interface}`] that take no `self`, for one implementer.");
    let declaration = quote! {
        #[doc = #doc]
        #[derive(Clone, Copy)]
        #vis struct #name(&'static dyn #interface);

        #[allow(dead_code, missing_docs)]
        impl #name { #(#forwarded)* }
    };
    (declaration, name.to_token_stream(), quote!(#name(model)))
}

fn names_self(tokens: TokenStream) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Group(group) => names_self(group.stream()),
        other => matches!(other, TokenTree::Ident(word) if word == "Self"),
    })
}

/// The methods that can be called through a table. After a mistake, the trait is left such that its
/// implementations compile.
fn collect_methods(item: &mut ItemTrait, errors: &mut Errors) -> Vec<Method> {
    let mut methods = Vec::new();
    item.items.retain_mut(|member| {
        let TraitItem::Fn(function) = member else {
            errors.add(
                member,
                "an interface has only methods: make this a method that takes no `self`",
            );
            return false;
        };
        let method = Method::new(&item.ident, function, errors);
        if method.is_none() {
            function.attrs.push(parse_quote!(#[allow(unused_variables)]));
            function.default = Some(parse_quote!({ ::core::unreachable!() }));
        }
        // A default body that calls a method without `self` needs the same bound.
        if method.as_ref().is_none_or(|method| !method.has_receiver)
            || names_self(function.default.to_token_stream())
        {
            function.sig.generics.make_where_clause().predicates.push(parse_quote!(Self: Sized));
        }
        methods.extend(method);
        true
    });
    methods
}

pub fn expand(args: TokenStream, mut item: ItemTrait, errors: &mut Errors) -> TokenStream {
    let (subject_name, args) = subject_and_args(args, errors);
    refuse_generics(&item.generics, "an interface", errors);
    let methods = collect_methods(&mut item, errors);
    let descriptor = descriptor(&item, &subject_name, &args, errors);
    if !item.generics.params.is_empty() {
        return item.into_token_stream();
    }
    let (root, marker, subject, wording) =
        (root(), marker(), subject_type(&subject_name), wording(&item));
    let (statics_item, statics_type, make_statics) = statics(&item, &methods);
    let (vis, interface, twins) =
        (item.vis.clone(), item.ident.clone(), format_ident!("__{}Model", item.ident));
    let supers: Vec<_> = item.supertraits.iter().cloned().collect();
    item.supertraits.extend::<[syn::TypeParamBound; 3]>([
        parse_quote!(#root::def::View<#subject>),
        parse_quote!(#twins),
        parse_quote!(::core::marker::Sync),
    ]);
    item.items.push(parse_quote!(#[doc(hidden)] #marker;));

    let twin_signatures: Vec<_> =
        methods.iter().map(|method| method.twin_signature(&subject)).collect();
    let own_signatures: Vec<_> = methods.iter().map(Method::own_signature).collect();
    let twin_bodies = methods.iter().map(|method| {
        method.call(
            &interface,
            quote!(Self),
            quote!(__d::View::<#subject>::__rebuild(self, subject)),
        )
    });
    let inherited = quote!(<Self as __d::Inherits<dyn #interface>>::From);
    let inherited_bodies = methods.iter().map(|method| {
        method.call(
            &interface,
            inherited.clone(),
            quote!(__d::Handle::wrap(__d::View::<#subject>::subject(self))),
        )
    });
    let dynamic_bodies = methods.iter().map(|Method { twin, names, has_receiver, .. }| match has_receiver {
        true => quote!({ let (model, subject) = __d::Dyn::parts(self); model.#twin(subject, #(#names),*) }),
        false => quote!({ let _ = (#(#names,)*); __p::static_without_implementer() }),
    });
    let constraint = constraint(&interface, &subject_name);
    let items = scoped(quote! {
        impl<__T: #interface> #twins for __T {
            #(#[inline] #twin_signatures { #twin_bodies })*
        }

        #[diagnostic::do_not_recommend]
        impl<__I: #interface + __d::Interface<Subject = #subject> + ?Sized> #interface for __d::Dyn<__I>
        where
            #(Self: #supers,)*
        {
            #marker {}
            #(#[inline] #own_signatures #dynamic_bodies)*
        }

        #[diagnostic::do_not_recommend]
        impl<__M: __d::Inherits<dyn #interface> + __d::Handle<Subject = #subject> #(+ #supers)*> #interface for __M
        where
            #inherited: #interface + __d::Handle<Subject = #subject>,
        {
            #marker {}
            #(#own_signatures { #inherited_bodies })*
        }

        static __TABLE: __d::InterfaceTable<dyn #interface> = __d::InterfaceTable::new(#descriptor);

        impl __d::Interface for dyn #interface {
            type Subject = #subject;
            type Statics = #statics_type;
            const TABLE: &'static __d::InterfaceTable<Self> = &__TABLE;

            #[allow(unused_variables)]
            fn statics(model: &'static Self) -> Self::Statics {
                #make_statics
            }
        }

        #[diagnostic::do_not_recommend]
        impl<__T: #interface + __d::Handle> __d::ImplementedBy<__T> for dyn #interface {
            const MODEL: &'static Self = __T::PLACEHOLDER;
        }

        #constraint
    });
    quote! {
        #[allow(dead_code)]
        #wording
        #item

        #[doc(hidden)]
        #[allow(non_snake_case, dead_code, clippy::too_many_arguments)]
        #vis trait #twins { #(#twin_signatures;)* }

        #statics_item
        #items
    }
}
