//! The arguments of a macro or of a field's attribute: `flag`, `key = value` and `key(list)`.

use proc_macro2::{Ident, Span, TokenStream};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Expr, LitStr, Token};

use crate::support::{Errors, is_word, only_attr, suggest, ungrouped};

#[derive(Clone)]
enum Value {
    Flag,
    Assigned(Expr),
    Type(syn::Type),
    List(TokenStream),
}

#[derive(Clone)]
struct Arg {
    key: Ident,
    value: Value,
}

impl Parse for Arg {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let key = Ident::parse_any(input)
            .map_err(|_| input.error("expected an argument, such as `name = \"..\"`"))?;
        let value = if input.parse::<Option<Token![=]>>()?.is_some() {
            // `on` takes a type, and `Dyn<dyn Trait>` is no expression.
            if key == "on" && !input.peek(LitStr) {
                Value::Type(input.parse()?)
            } else {
                Value::Assigned(input.parse()?)
            }
        } else if input.peek(syn::token::Paren) {
            let list;
            syn::parenthesized!(list in input);
            Value::List(list.parse()?)
        } else {
            Value::Flag
        };
        Ok(Self { key, value })
    }
}

#[derive(Default)]
pub struct Args {
    given: Vec<Arg>,
    /// If so, an argument that seems to be missing may only have been misspelt.
    has_mistakes: bool,
}

impl Args {
    pub fn new(tokens: TokenStream, known: &[&str], errors: &mut Errors) -> Self {
        let parsed = errors.ok(Punctuated::<Arg, Token![,]>::parse_terminated.parse2(tokens));
        let mut args = Self { given: Vec::new(), has_mistakes: parsed.is_none() };
        for arg in parsed.into_iter().flatten() {
            let key = arg.key.to_string();
            if !known.contains(&key.as_str()) {
                errors.add(
                    &arg.key,
                    format!("unknown argument `{key}`: {}", suggest(&key, known.iter().copied())),
                );
                args.has_mistakes = true;
            } else if args.find(&key).is_some() {
                errors.add(&arg.key, format!("`{key}` is given twice: keep one"));
            } else {
                args.given.push(arg);
            }
        }
        args
    }

    /// The arguments of a field's attribute, such as `#[prop]` or `#[prop(default)]`.
    pub fn of_attribute(attr: &syn::Attribute, known: &[&str], errors: &mut Errors) -> Self {
        match &attr.meta {
            syn::Meta::Path(_) => Self::default(),
            meta => errors
                .ok(meta.require_list())
                .map_or(Self::default(), |list| Self::new(list.tokens.clone(), known, errors)),
        }
    }

    /// The same, for the attribute `name` if it is among `attrs`.
    pub fn of_only_attribute(
        attrs: &[syn::Attribute],
        name: &str,
        known: &[&str],
        errors: &mut Errors,
    ) -> Self {
        let attr = only_attr(attrs, name, errors);
        attr.map(|attr| Self::of_attribute(attr, known, errors)).unwrap_or_default()
    }

    /// Adds arguments that these override, or for a list, follow.
    pub fn inherit(&mut self, base: Args) {
        self.given.extend(base.given);
        self.has_mistakes |= base.has_mistakes;
    }

    fn find(&self, key: &str) -> Option<&Arg> {
        self.given.iter().find(|arg| arg.key == key)
    }

    pub fn key(&self, key: &str) -> Option<&Ident> {
        self.find(key).map(|arg| &arg.key)
    }

    /// Reports a missing argument. `example` shows how to write it.
    pub fn require(&self, key: &str, example: &str, errors: &mut Errors) {
        if self.find(key).is_none() && !self.has_mistakes {
            errors.add(
                Ident::new(key, Span::call_site()),
                format!("`{key}` is missing: add `{key} = {example}`"),
            );
        }
    }

    pub fn flag(&self, key: &str, errors: &mut Errors) -> bool {
        let arg = self.find(key);
        if let Some(arg) = arg.filter(|arg| !matches!(arg.value, Value::Flag)) {
            errors.add(&arg.key, format!("`{key}` takes no value: write `{key}` alone"));
        }
        arg.is_some()
    }

    /// What `default = value` gives, or for `default` alone, the type's own.
    pub fn default_value(&self, errors: &mut Errors) -> Option<Expr> {
        match self.find("default")? {
            Arg { key, value: Value::Flag } => {
                Some(syn::parse_quote_spanned!(key.span()=> <_ as __p::HasDefault>::value()))
            }
            _ => self.expr("default", errors),
        }
    }

    pub fn expr(&self, key: &str, errors: &mut Errors) -> Option<Expr> {
        let arg = self.find(key)?;
        if let Value::Assigned(expr) = &arg.value {
            return Some(expr.clone());
        }
        errors.add(&arg.key, format!("`{key}` needs a value: write `{key} = ..`"));
        None
    }

    pub fn ty(&self, key: &str, errors: &mut Errors) -> Option<syn::Type> {
        let arg = self.find(key)?;
        if let Value::Type(ty) = &arg.value {
            return Some(ty.clone());
        }
        errors.add(
            &arg.key,
            format!("`{key}` takes a Rust type, without quotes: write `{key} = ModuleOp`"),
        );
        None
    }

    pub fn path(&self, key: &str, errors: &mut Errors) -> Option<syn::Path> {
        match ungrouped(&self.expr(key, errors)?).clone() {
            Expr::Path(path) => return Some(path.path),
            other => errors.add(other, format!("`{key}` takes a Rust name, without quotes")),
        }
        None
    }

    pub fn string(&self, key: &str, errors: &mut Errors) -> Option<LitStr> {
        match ungrouped(&self.expr(key, errors)?).clone() {
            Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => return Some(text),
            other => errors.add(other, format!("`{key}` takes a string: write `{key} = \"..\"`")),
        }
        None
    }

    /// A string that IR can write bare.
    pub fn word(&self, key: &str, errors: &mut Errors) -> Option<LitStr> {
        let text = self.string(key, errors)?;
        if !is_word(&text.value()) {
            errors.add(&text, "IR cannot spell this name: begin with a letter, and use only ASCII letters, digits, `_` and `.`");
        }
        Some(text)
    }

    pub fn list<T: Parse>(&self, key: &str, errors: &mut Errors) -> Vec<T> {
        let mut items = Vec::new();
        for arg in self.given.iter().rev().filter(|arg| arg.key == key) {
            match &arg.value {
                Value::List(list) => items.extend(
                    errors
                        .ok(Punctuated::<T, Token![,]>::parse_terminated.parse2(list.clone()))
                        .into_iter()
                        .flatten(),
                ),
                _ => errors.add(&arg.key, format!("`{key}` takes a list: write `{key}(A, B)`")),
            }
        }
        items
    }

    /// Which of `words` a list has.
    pub fn choices<const N: usize>(
        &self,
        key: &str,
        words: [&str; N],
        errors: &mut Errors,
    ) -> [Option<Ident>; N] {
        let given: Vec<Ident> = self.list(key, errors);
        for unknown in given.iter().filter(|ident| words.iter().all(|word| ident != word)) {
            errors.add(
                unknown,
                format!(
                    "`{key}` does not take `{unknown}`: {}",
                    suggest(&unknown.to_string(), words)
                ),
            );
        }
        words.map(|word| given.iter().find(|ident| *ident == word).cloned())
    }
}
