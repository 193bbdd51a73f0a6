//! The syntax of formulas, and of the ops that they define.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Result, Token, braced, bracketed, parenthesized, token};

use crate::refuse;

pub struct NamedOps {
    pub dialect: syn::Path,
    pub ops: Vec<NamedOp>,
}

pub struct NamedOp {
    pub attrs: Vec<syn::Attribute>,
    pub vis: syn::Visibility,
    pub ident: Ident,
    pub name: syn::LitStr,
    pub formula: Formula,
}

pub struct Formula {
    pub inputs: Vec<Operand>,
    pub outputs: Vec<Operand>,
    pub attrs: Vec<Attr>,
    pub loops: Option<(Ident, Vec<Ident>)>,
    pub interfaces: Vec<syn::Path>,
    pub statements: Vec<Statement>,
    pub body: Span,
}

pub struct Operand {
    pub name: Ident,
    pub ty: Option<Ident>,
}

/// `strides = [SH, SW]`, or a bare name.
pub struct Attr {
    pub name: Ident,
    pub symbols: Option<Vec<Ident>>,
}

pub enum Statement {
    Let(Ident, Expr),
    Shape(Access),
    /// `reducer` is the function that a compound assignment applies.
    Assign {
        target: Access,
        reducer: Option<Ident>,
        value: Expr,
    },
}

pub struct Access {
    pub operand: Ident,
    pub subscripts: Subscripts,
}

pub enum Subscripts {
    None,
    Every,
    Each(Vec<Expr>),
}

pub enum Expr {
    Access(Access),
    Number {
        literal: syn::Lit,
        is_negative: bool,
    },
    /// An operator is a call of `add`, `sub`, `mul`, `div` or `negf`, at the operator's place.
    Call(Ident, Vec<Expr>),
}

/// What an error about the expression points at.
impl ToTokens for Expr {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(match self {
            Self::Access(Access { operand: name, .. }) | Self::Call(name, _) => quote!(#name),
            Self::Number { literal, .. } => quote!(#literal),
        });
    }
}

fn list<T>(input: ParseStream<'_>, item: fn(ParseStream<'_>) -> Result<T>) -> Result<Vec<T>> {
    Ok(input.parse_terminated(item, Token![,])?.into_iter().collect())
}

fn tuple<T>(input: ParseStream<'_>, item: fn(ParseStream<'_>) -> Result<T>) -> Result<Vec<T>> {
    let inner;
    parenthesized!(inner in input);
    list(&inner, item)
}

fn expect_word(input: ParseStream<'_>, word: &str, example: &str) -> Result<()> {
    match input.cursor().ident() {
        Some((found, _)) if found == word => Ident::parse_any(input).map(drop),
        _ => Err(input.error(format!("write `{example}` here"))),
    }
}

impl Parse for NamedOps {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        expect_word(input, "dialect", "dialect = YourDialect;")?;
        input.parse::<Token![=]>()?;
        let (dialect, mut ops) = (input.parse()?, Vec::new());
        input.parse::<Token![;]>()?;
        while !input.is_empty() {
            let (attrs, vis) = (input.call(syn::Attribute::parse_outer)?, input.parse()?);
            expect_word(input, "op", "op YourOp \"name\" (inputs) -> (outputs) { .. }")?;
            let (ident, name, formula) = (input.parse()?, input.parse()?, input.parse()?);
            ops.push(NamedOp { attrs, vis, ident, name, formula });
        }
        Ok(Self { dialect, ops })
    }
}

impl Parse for Formula {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let inputs = tuple(input, Operand::parse)?;
        input.parse::<Token![->]>()?;
        let outputs = tuple(input, Operand::parse)?;
        let (mut attrs, mut loops, mut interfaces) = (Vec::new(), None, Vec::new());
        while !input.peek(token::Brace) {
            let clause: Ident = input.parse()?;
            match clause.to_string().as_str() {
                "attrs" => attrs.extend(tuple(input, Attr::parse)?),
                "implements" => interfaces.extend(tuple(input, syn::Path::parse)?),
                "loops" if loops.is_some() => refuse!(clause, "`loops` is given twice"),
                "loops" => loops = Some((clause, tuple(input, Ident::parse)?)),
                _ => {
                    refuse!(clause, "write `attrs(..)`, `loops(..)`, `implements(..)` or the body")
                }
            }
        }
        let (body, mut statements) = (input.span(), Vec::new());
        let inner;
        braced!(inner in input);
        while !inner.is_empty() {
            statements.push(inner.parse()?);
            if !inner.is_empty() {
                inner.parse::<Token![;]>()?;
            }
        }
        Ok(Self { inputs, outputs, attrs, loops, interfaces, statements, body })
    }
}

impl Parse for Operand {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let (name, colon): (_, Option<Token![:]>) = (input.parse()?, input.parse()?);
        Ok(Self { name, ty: colon.map(|_| input.parse()).transpose()? })
    }
}

impl Parse for Attr {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let name = input.parse()?;
        if input.parse::<Option<Token![=]>>()?.is_none() {
            return Ok(Self { name, symbols: None });
        }
        let inner;
        bracketed!(inner in input);
        Ok(Self { name, symbols: Some(list(&inner, Ident::parse)?) })
    }
}

impl Parse for Statement {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        if input.parse::<Option<Token![let]>>()?.is_some() {
            let (name, _): (_, Token![=]) = (input.parse()?, input.parse()?);
            return Ok(Self::Let(name, input.parse()?));
        }
        if input.peek2(syn::Ident) && expect_word(input, "shape", "").is_ok() {
            return Ok(Self::Shape(input.parse()?));
        }
        let (target, at) = (input.parse()?, input.span());
        let reducer = if input.parse::<Option<Token![+]>>()?.is_some() {
            Some(Ident::new("add", at))
        } else if input.parse::<Option<Token![*]>>()?.is_some() {
            Some(Ident::new("mul", at))
        } else {
            input.parse()?
        };
        let reducers = ["add", "mul", "max", "min", "max_unsigned", "min_unsigned"];
        let is_known = reducer.as_ref().is_none_or(|name| reducers.iter().any(|it| name == it));
        if !is_known || input.parse::<Token![=]>().is_err() {
            let choices = "`=`, `+=`, `*=`, `max=`, `min=`, `max_unsigned=` or `min_unsigned=`";
            return Err(syn::Error::new(at, format!("write {choices} here")));
        }
        Ok(Self::Assign { target, reducer, value: input.parse()? })
    }
}

impl Parse for Access {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let operand = input.parse()?;
        if !input.peek(token::Bracket) {
            return Ok(Self { operand, subscripts: Subscripts::None });
        }
        let inner;
        bracketed!(inner in input);
        let subscripts = match inner.parse::<Option<Token![..]>>()? {
            Some(_) => Subscripts::Every,
            None => Subscripts::Each(list(&inner, Expr::parse)?),
        };
        Ok(Self { operand, subscripts })
    }
}

impl Parse for Expr {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        chain(input, [('+', "add"), ('-', "sub")], |input| {
            chain(input, [('*', "mul"), ('/', "div")], atom)
        })
    }
}

/// Reads operands joined by operators of one precedence.
fn chain(
    input: ParseStream<'_>,
    operators: [(char, &str); 2],
    operand: fn(ParseStream<'_>) -> Result<Expr>,
) -> Result<Expr> {
    let mut left = operand(input)?;
    while let Some((next, _)) = input.cursor().punct()
        && let Some((_, name)) = operators.iter().find(|(sign, _)| *sign == next.as_char())
    {
        input.parse::<proc_macro2::Punct>()?;
        left = Expr::Call(Ident::new(name, next.span()), vec![left, operand(input)?]);
    }
    Ok(left)
}

fn atom(input: ParseStream<'_>) -> Result<Expr> {
    if let Some(minus) = input.parse::<Option<Token![-]>>()? {
        return Ok(match atom(input)? {
            Expr::Number { literal, is_negative } => {
                Expr::Number { literal, is_negative: !is_negative }
            }
            other => Expr::Call(Ident::new("negf", minus.span), vec![other]),
        });
    }
    if input.peek(token::Paren) {
        let inner;
        parenthesized!(inner in input);
        inner.parse()
    } else if input.peek(syn::LitInt) || input.peek(syn::LitFloat) {
        Ok(Expr::Number { literal: input.parse()?, is_negative: false })
    } else if !input.peek(syn::Ident) {
        Err(input.error("write an operand, a number or a call here"))
    } else if input.peek2(token::Paren) {
        Ok(Expr::Call(input.parse()?, tuple(input, Expr::parse)?))
    } else {
        input.parse().map(Expr::Access)
    }
}
