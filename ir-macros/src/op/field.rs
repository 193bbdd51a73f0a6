//! One field of an op.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::punctuated::Punctuated;
use syn::{Expr, Type};

use crate::args::Args;
use crate::checked;
use crate::support::{
    Errors, doc_text, name_of, only_attr, suggest, type_head, ungrouped, unwrapped,
};

const KINDS: [&str; 7] = ["Operand", "OpResult", "Attr", "Flag", "Region", "Successor", "Derived"];
const EFFECTS: [&str; 4] = ["Read", "Write", "Allocate", "Free"];
const ATTRIBUTES: [&str; 10] =
    ["ty", "types", "inferred", "attr", "prop", "derived", "lengths", "blocks", "effects", "named"];

#[derive(Clone, Copy, PartialEq)]
pub enum Arity {
    Single,
    Optional,
    Variadic,
    Nested,
}

impl ToTokens for Arity {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(match self {
            Self::Single => quote!(__d::Arity::Single),
            Self::Optional => quote!(__d::Arity::Optional),
            Self::Variadic => quote!(__d::Arity::Variadic),
            Self::Nested => quote!(__d::Arity::Nested),
        });
    }
}

/// Fields are numbered within their sort.
#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Operand,
    Result,
    Slot,
    Region,
    Successor,
    Derived,
}

pub enum Kind {
    Operand,
    Result,
    Attr,
    Flag,
    Property,
    Region { least: u32, most: u32 },
    Successor,
    Derived { is_opaque: bool },
}

/// `#[ty(source)]`, `#[ty(compute(source))]` or `#[types(compute(source))]`.
pub struct TypeRule {
    pub source: Ident,
    pub compute: Option<syn::Path>,
    pub gives_list: bool,
}

pub struct Field {
    pub ident: Ident,
    /// Its name in IR.
    pub name: String,
    pub doc: String,
    pub declared: Type,
    pub kind: Kind,
    pub arity: Arity,
    /// Its constraint, or the Rust type of a property or derived attribute.
    pub inner: Type,
    /// The last name in that, by which the well-known constraints are recognized.
    pub inner_name: String,
    /// Its number among the fields of its sort.
    pub index: usize,
    pub default: Option<Expr>,
    pub rule: Option<TypeRule>,
    pub is_marked_inferred: bool,
    /// For nested operands, the name of the attribute with their lengths.
    pub lengths: Option<String>,
    /// What the op does to the memory of its values.
    pub effects: Vec<Ident>,
    /// What the printer calls its values.
    pub value_name: Option<String>,
}

fn arity_of(ty: &Type) -> (Arity, &Type) {
    match (unwrapped(ty, "Option"), unwrapped(ty, "Vec")) {
        (Some(item), _) => (Arity::Optional, item),
        (_, Some(item)) => {
            unwrapped(item, "Vec").map_or((Arity::Variadic, item), |item| (Arity::Nested, item))
        }
        _ => (Arity::Single, ty),
    }
}

/// The kind of a field that is no property, and its constraint.
fn classify(arity: Arity, ty: &Type, whole: &Type) -> syn::Result<(Kind, Option<Type>)> {
    let (head, argument) = type_head(ty).unwrap_or_default();
    let refuse = |message: &str| Err(syn::Error::new_spanned(whole, message));
    let kind = match (head.as_str(), arity) {
        ("Operand", _) => Kind::Operand,
        ("OpResult", Arity::Nested) => {
            return refuse("only operands come in lists of lists: write `Vec<OpResult<..>>`");
        }
        ("OpResult", _) => Kind::Result,
        ("Attr" | "Derived", _) if argument.is_none() => {
            return refuse(&format!("say what it holds, as in `{head}<StringAttr>`"));
        }
        ("Attr", Arity::Single | Arity::Optional) => Kind::Attr,
        ("Attr", _) => {
            return refuse("a field holds one attribute: for a list, write `Attr<ArrayOf<..>>`");
        }
        ("Flag", Arity::Single) => Kind::Flag,
        ("Flag", _) => return refuse("a flag is set or not already: write `Flag` alone"),
        ("Region", Arity::Single | Arity::Variadic) => Kind::Region { least: 0, most: u32::MAX },
        ("Region", _) => {
            return refuse(
                "write `Region` or `Vec<Region>`: a region that is left out is just empty",
            );
        }
        ("Successor", Arity::Single | Arity::Variadic) => Kind::Successor,
        ("Successor", _) => return refuse("write `Successor` or `Vec<Successor>`"),
        ("Derived", Arity::Single) => Kind::Derived { is_opaque: false },
        ("Derived", _) => return refuse("write `Derived` outermost, as in `Derived<Vec<i64>>`"),
        ("Value", _) => return refuse("say which side it is on: write `Operand` or `OpResult`"),
        ("Result", _) => return refuse("a result is declared as `OpResult<..>`"),
        _ => {
            return refuse(&format!(
                "this is no kind of field, nor a plain Rust value marked `#[prop]`: {}",
                suggest(&head, KINDS)
            ));
        }
    };
    Ok((kind, argument.cloned()))
}

fn parse_rule(attr: &syn::Attribute, gives_list: bool) -> syn::Result<TypeRule> {
    let ident = |expr: &Expr| {
        if let Expr::Path(path) = ungrouped(expr) { path.path.get_ident().cloned() } else { None }
    };
    let rule = match attr.parse_args::<Expr>() {
        Ok(Expr::Call(call)) if call.args.len() == 1 => {
            match (ungrouped(&call.func), ident(&call.args[0])) {
                (Expr::Path(compute), Some(source)) => {
                    Some(TypeRule { source, compute: Some(compute.path.clone()), gives_list })
                }
                _ => None,
            }
        }
        Ok(other) if !gives_list => {
            ident(&other).map(|source| TypeRule { source, compute: None, gives_list })
        }
        _ => None,
    };
    let forms = if gives_list {
        "`#[types(function(field))]`"
    } else {
        "`#[ty(field)]` or `#[ty(function(field))]`"
    };
    rule.ok_or_else(|| syn::Error::new_spanned(attr, format!("write {forms}")))
}

fn parse_block_count(attr: &syn::Attribute) -> syn::Result<(u32, u32)> {
    let number = |expr: &Expr| {
        syn::parse2::<syn::LitInt>(expr.to_token_stream()).ok()?.base10_parse::<u32>().ok()
    };
    let bounds = match attr.parse_args::<Expr>() {
        Ok(Expr::Range(range))
            if range.end.is_none() || matches!(range.limits, syn::RangeLimits::Closed(_)) =>
        {
            range
                .start
                .as_deref()
                .map_or(Some(0), number)
                .zip(range.end.as_deref().map_or(Some(u32::MAX), number))
        }
        Ok(exact) => number(&exact).map(|count| (count, count)),
        Err(_) => None,
    };
    bounds.filter(|(least, most)| least <= most).ok_or_else(|| {
        syn::Error::new_spanned(attr, "write `#[blocks(1)]`, `#[blocks(..=1)]` or `#[blocks(1..)]`")
    })
}

fn parse_effects(attr: &syn::Attribute) -> syn::Result<Vec<Ident>> {
    let kinds =
        attr.parse_args_with(Punctuated::<Ident, syn::Token![,]>::parse_separated_nonempty)?;
    let known = |kind: Ident| match kind.to_string() {
        word if EFFECTS.contains(&word.as_str()) => Ok(kind),
        word => Err(syn::Error::new_spanned(
            kind,
            format!("this is no effect: {}", suggest(&word, EFFECTS)),
        )),
    };
    kinds.into_iter().map(known).collect()
}

impl Field {
    pub fn new(ident: Ident, field: &syn::Field, errors: &mut Errors) -> Self {
        let (mut arity, item) = arity_of(&field.ty);
        let is_declared_kind =
            type_head(item).is_some_and(|(head, _)| KINDS.contains(&head.as_str()));
        let (kind, inner) =
            if field.attrs.iter().any(|attr| attr.path().is_ident("prop")) && !is_declared_kind {
                arity = Arity::Single;
                (Kind::Property, Some(field.ty.clone()))
            } else {
                match classify(arity, item, &field.ty) {
                    Ok(classified) => classified,
                    Err(error) => return Self::mistaken(ident, arity, error, errors),
                }
            };
        let mut this = Self::bare(ident, field.ty.clone(), kind, arity, inner);
        this.doc = doc_text(&field.attrs);
        for name in ATTRIBUTES {
            only_attr(&field.attrs, name, errors);
        }
        for attr in field.attrs.iter().filter(|attr| !attr.path().is_ident("doc")) {
            this.apply(attr, errors);
        }
        if arity == Arity::Nested && this.lengths.is_none() {
            this.lengths = Some(format!("{}_lengths", this.name));
        }
        this
    }

    fn bare(ident: Ident, declared: Type, kind: Kind, arity: Arity, inner: Option<Type>) -> Self {
        Self {
            name: name_of(&ident),
            ident,
            doc: String::new(),
            declared,
            inner_name: inner.as_ref().and_then(type_head).unwrap_or_default().0,
            inner: match (&kind, inner) {
                (Kind::Flag, _) => syn::parse_quote!(__i::builtin::UnitAttr),
                (_, inner) => inner.unwrap_or_else(|| syn::parse_quote!(__i::constraints::AnyType)),
            },
            kind,
            arity,
            index: 0,
            default: None,
            rule: None,
            is_marked_inferred: false,
            lengths: None,
            effects: Vec::new(),
            value_name: None,
        }
    }

    /// A field whose type is the error itself. It has its accessors, and any use of them passes.
    fn mistaken(ident: Ident, arity: Arity, error: syn::Error, errors: &mut Errors) -> Self {
        let ty = checked::failed(&error);
        let default = (arity != Arity::Single).then(|| Expr::Verbatim(error.to_compile_error()));
        errors.ok::<()>(Err(error));
        Self { default, ..Self::bare(ident, ty.clone(), Kind::Property, Arity::Single, Some(ty)) }
    }

    /// Replaces the type of a slot with a checked alias, and returns the declaration.
    pub fn check_type(&mut self, op: &Ident) -> Option<TokenStream> {
        let requirement = match self.kind {
            Kind::Attr => "IsAttrConstraint",
            Kind::Property => "IsProperty",
            _ => return None,
        };
        let name = format!("__Slot{}Of{}", self.index, name_of(op));
        let (declaration, alias) = checked::alias(&name, &self.inner, requirement);
        self.inner = alias;
        Some(declaration)
    }

    fn apply(&mut self, attr: &syn::Attribute, errors: &mut Errors) {
        let word = attr.path().to_token_stream().to_string();
        match (word.as_str(), &mut self.kind) {
            ("ty", Kind::Operand | Kind::Result) => self.rule = errors.ok(parse_rule(attr, false)),
            ("types", Kind::Operand | Kind::Result) if self.arity == Arity::Variadic => {
                self.rule = errors.ok(parse_rule(attr, true))
            }
            ("inferred", Kind::Result) => {
                self.is_marked_inferred = true;
                if attr.meta.require_path_only().is_err() {
                    errors.add(attr, "write `#[inferred]` alone, or give a rule with `#[ty(..)]`");
                }
            }
            ("attr", Kind::Attr) | ("prop", Kind::Property) => {
                let args = Args::of_attribute(attr, &["default", "rename"], errors);
                self.default = args.default_value(errors);
                self.rename(&args, errors);
            }
            ("attr", Kind::Flag) => {
                self.rename(&Args::of_attribute(attr, &["rename"], errors), errors)
            }
            ("derived", Kind::Derived { is_opaque }) => {
                let args = Args::of_attribute(attr, &["opaque", "rename"], errors);
                *is_opaque = args.flag("opaque", errors);
                self.rename(&args, errors);
            }
            ("lengths", _) if self.arity == Arity::Nested => {
                self.lengths = errors.ok(attr.parse_args::<syn::LitStr>()).map(|name| name.value())
            }
            ("effects", Kind::Operand | Kind::Result) => {
                self.effects = errors.ok(parse_effects(attr)).unwrap_or_default()
            }
            ("named", Kind::Result) => {
                self.value_name = match attr.meta {
                    syn::Meta::Path(_) => Some(self.name.clone()),
                    _ => errors.ok(attr.parse_args::<syn::LitStr>()).map(|name| name.value()),
                }
            }
            ("blocks", Kind::Region { least, most }) => {
                (*least, *most) = errors.ok(parse_block_count(attr)).unwrap_or((0, u32::MAX))
            }
            _ => {
                let place = match word.as_str() {
                    "ty" | "effects" => "an operand or a result",
                    "types" => "a `Vec` of operands or results; for one type, write `#[ty(..)]`",
                    "inferred" | "named" => "a result",
                    "attr" => "an `Attr<..>` or a `Flag`",
                    "prop" => "a plain Rust value, such as `i64`",
                    "derived" => "a `Derived<..>`",
                    "lengths" => "a `Vec<Vec<Operand<..>>>`",
                    "blocks" => "a `Region`",
                    _ => {
                        return errors.add(
                            attr.path(),
                            format!("a field takes no `#[{word}]`: {}", suggest(&word, ATTRIBUTES)),
                        );
                    }
                };
                errors.add(attr.path(), format!("`#[{word}]` belongs on {place}"));
            }
        }
    }

    fn rename(&mut self, args: &Args, errors: &mut Errors) {
        if let Some(name) = args.word("rename", errors) {
            self.name = name.value();
        }
    }

    pub fn sort(&self) -> Sort {
        match self.kind {
            Kind::Operand => Sort::Operand,
            Kind::Result => Sort::Result,
            Kind::Attr | Kind::Flag | Kind::Property => Sort::Slot,
            Kind::Region { .. } => Sort::Region,
            Kind::Successor => Sort::Successor,
            Kind::Derived { .. } => Sort::Derived,
        }
    }

    /// Whether every op must be given it. A region can always be empty.
    pub fn is_required(&self) -> bool {
        self.arity == Arity::Single
            && self.default.is_none()
            && !matches!(self.kind, Kind::Flag | Kind::Region { .. })
    }

    /// The Rust value of an attribute.
    pub fn attr_value(&self, root: &TokenStream) -> TokenStream {
        let constraint = &self.inner;
        quote!(<#constraint as #root::def::AttrConstraint>::Value)
    }

    /// Whether reading it gives an `Option`.
    pub fn reads_as_option(&self) -> bool {
        self.arity == Arity::Optional && self.default.is_none()
    }
}
