//! Subscripts, as sums of terms.

use proc_macro2::Ident;
use syn::Result;

use crate::parse::{Access, Expr, Subscripts};
use crate::refuse;

/// `factor * symbol * counter`
#[derive(Clone, PartialEq)]
pub struct Term {
    pub factor: i64,
    pub symbol: Option<Ident>,
    pub counter: Option<Ident>,
}

#[derive(Clone, PartialEq)]
pub struct Subscript(pub Vec<Term>);

impl Subscript {
    /// A name is a loop's counter unless it is one of `symbols`.
    pub fn new(expr: &Expr, symbols: &[&Ident]) -> Result<Self> {
        let one = Term { factor: 1, symbol: None, counter: None };
        let terms = |expr| Self::new(expr, symbols).map(|subscript| subscript.0);
        let negated = |expr| product(&terms(expr)?, &[Term { factor: -1, ..one.clone() }], expr);
        Ok(Self(match expr {
            Expr::Number { literal: syn::Lit::Int(literal), is_negative } => {
                let factor: i64 = literal.base10_parse()?;
                vec![Term { factor: if *is_negative { -factor } else { factor }, ..one }]
            }
            Expr::Access(Access { operand: name, subscripts: Subscripts::None }) => {
                match symbols.contains(&name) {
                    true => vec![Term { symbol: Some(name.clone()), ..one }],
                    false => vec![Term { counter: Some(name.clone()), ..one }],
                }
            }
            Expr::Call(name, arguments) => match (name.to_string().as_str(), &arguments[..]) {
                ("add", [a, b]) => [terms(a)?, terms(b)?].concat(),
                ("sub", [a, b]) => [terms(a)?, negated(b)?].concat(),
                ("negf", [a]) => negated(a)?,
                ("mul", [a, b]) => product(&terms(a)?, &terms(b)?, expr)?,
                _ => refuse!(expr, "a subscript can only use `+`, `-` and `*`"),
            },
            _ => refuse!(expr, "a subscript is made of loops, integers and elements of `attrs`"),
        }))
    }

    /// The loop that it is, if it is nothing more.
    pub fn as_counter(&self) -> Option<&Ident> {
        match &self.0[..] {
            [Term { factor: 1, symbol: None, counter }] => counter.as_ref(),
            _ => None,
        }
    }

    pub fn counters(&self) -> impl Iterator<Item = &Ident> {
        self.0.iter().filter_map(|term| term.counter.as_ref())
    }
}

fn product(left: &[Term], right: &[Term], at: &Expr) -> Result<Vec<Term>> {
    let multiply = |a: &Term, b: &Term| {
        if let (Some(a), Some(b)) = (&a.counter, &b.counter) {
            refuse!(
                at,
                "a subscript cannot multiply two loops, `{a}` and `{b}`: declare a stride in `attrs(..)`"
            );
        }
        if let (Some(a), Some(b)) = (&a.symbol, &b.symbol) {
            refuse!(at, "a subscript cannot multiply two elements of `attrs`, `{a}` and `{b}`");
        }
        let Some(factor) = a.factor.checked_mul(b.factor) else {
            refuse!(at, "this product does not fit 64 bits")
        };
        let (symbol, counter) = (a.symbol.as_ref(), a.counter.as_ref());
        let (symbol, counter) = (symbol.or(b.symbol.as_ref()), counter.or(b.counter.as_ref()));
        Ok(Term { factor, symbol: symbol.cloned(), counter: counter.cloned() })
    };
    left.iter().flat_map(|a| right.iter().map(move |b| multiply(a, b))).collect()
}
