//! `#[type_def]` and `#[attr_def]`

mod encoding;
pub mod format;
mod param;
mod storage;

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};

pub use param::Param;

use crate::args::Args;
use crate::implement;
use crate::support::{
    Errors, doc_text, kept_attrs, name_of, named_fields, option, refuse_generics, root, scoped,
    site,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Category {
    Type,
    Attribute,
}

/// The name of the untyped handle, which is that of the variant of `def::Category` too.
impl ToTokens for Category {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        Ident::new(if *self == Self::Type { "Type" } else { "Attribute" }, Span::call_site())
            .to_tokens(tokens);
    }
}

pub fn expand(
    category: Category,
    args: TokenStream,
    item: syn::ItemStruct,
    errors: &mut Errors,
) -> TokenStream {
    let args = Args::new(
        args,
        &["dialect", "name", "format", "constructor", "bytecode", "requires", "__kind"],
        errors,
    );
    args.require("dialect", "MyDialect", errors);
    args.require("name", "\"..\"", errors);
    refuse_generics(&item.generics, "a type or attribute", errors);
    let (vis, ident, attrs) = (&item.vis, &item.ident, kept_attrs(&item.attrs, errors));
    let mut params: Vec<Param> = Vec::new();
    for (name, field) in named_fields(&item, errors) {
        if params.iter().any(|earlier| name_of(&earlier.ident) == name_of(&name)) {
            errors.add(&name, format!("`{name}` is declared twice: rename or remove one"));
        } else {
            params.push(Param::new(category, name, &field, errors));
        }
    }
    let aliases: TokenStream = params
        .iter_mut()
        .enumerate()
        .filter_map(|(index, param)| param.check_type(index))
        .collect();
    let constructor = args.path("constructor", errors).and_then(|path| {
        if path.get_ident().is_none() {
            errors.add(&path, "this renames the generated `get`: write one word, such as `intern`");
        }
        path.get_ident().cloned()
    });
    let storage = storage::Storage { category, ident, params: &params, constructor };
    let (dialect, mnemonic) =
        (crate::dialect::def_of(&args, errors), crate::dialect::mnemonic(&args, errors));
    let (format, fixed_kind) = (args.string("format", errors), args.expr("__kind", errors));

    let syntax = match &format {
        // After a mistake in the parameters, the format would only repeat it.
        _ if errors.any() => None,
        Some(format) => {
            let interface =
                if category == Category::Type { quote!(TypeSyntax) } else { quote!(AttrSyntax) };
            let methods = format::syntax_methods(
                category,
                format,
                &params,
                storage.read(quote!(p.ir())),
                |values| storage.construct(values),
            );
            errors.ok(methods).map(|methods| {
                implement::generated(quote!(__i::interfaces::#interface), ident, methods)
            })
        }
        // Builtin's kinds are known to the parser.
        None if params.is_empty() || fixed_kind.is_some() => None,
        None => Some(quote!(const _: bool = <#ident as __p::HasSyntax<__i::#category>>::HOLDS;)),
    };
    let typed = params.iter().find(|param| param.is_self_type).map(|Param { ident: accessor, .. }| {
        let method = quote!(fn value_type(&self, cx: &__i::Context) -> __i::Type { Self::#accessor(*self, cx).into() });
        implement::generated(quote!(__i::builtin::TypedAttr), ident, method)
    });
    let described = params.iter().map(|param| {
        let (name, doc, ty) = (name_of(&param.ident), &param.doc, &param.type_text);
        quote!(__d::ParamDef::new(#name, #doc, #ty))
    });
    let (doc, site, format_text, elements) =
        (doc_text(&item.attrs), site(ident.span()), option(format), storage.element_fns());
    let (initial_kind, kind) = fixed_kind
        .map_or((quote!(0), quote!(__DEF.kind.get())), |kind| (quote!(#kind), quote!(#kind)));
    let methods = storage.items();
    let subject = if category == Category::Type { "Type" } else { "Attr" };
    let availability = implement::availability(subject, ident, &args.list("requires", errors));
    let encoding =
        args.expr("bytecode", errors).map(|code| encoding::expand(&storage, code, errors));
    let items = scoped(quote! {
        static __DEF: __d::KindDef = __d::KindDef {
            dialect: #dialect,
            category: __d::Category::#category,
            mnemonic: #mnemonic,
            doc: #doc,
            params: &[#(#described),*],
            format: #format_text,
            elements: #elements,
            site: #site,
            kind: __d::KindCell::new(#initial_kind),
        };
        __i::__kind_handle!(#ident, #category, __DEF, #kind);
        #aliases
        #methods
        #syntax
        #typed
        #encoding
        #availability
    });
    let root = root();
    quote! {
        #(#attrs)*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        #vis struct #ident(#root::#category);
        #items
    }
}
