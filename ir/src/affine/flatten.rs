//! The normal form of an affine expression: a sum with one term for each thing that it scales.

use super::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use super::expr::gcd;
use super::{AffineExpr, AffineNode, AffineOperator};
use crate::Context;
use crate::util::{HashMap, with_stack};

/// What a term scales. The order is that of the terms in the normal form.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Unknown {
    Dim(u32),
    Symbol(u32),
    /// A part that is not linear, such as a quotient, by the order in which it was met.
    Opaque(usize),
}

#[derive(Default)]
struct Sum {
    /// No factor is zero.
    terms: std::collections::BTreeMap<Unknown, i64>,
    constant: i64,
}

impl Sum {
    fn of(unknown: Unknown) -> Self {
        Self { terms: [(unknown, 1)].into(), constant: 0 }
    }

    /// `self + other * factor`
    fn plus(mut self, other: &Self, factor: i64) -> Option<Self> {
        let add = |to: i64, more: i64| to.checked_add(more.checked_mul(factor)?);
        for (unknown, more) in &other.terms {
            match add(self.terms.get(unknown).copied().unwrap_or(0), *more)? {
                0 => self.terms.remove(unknown),
                total => self.terms.insert(*unknown, total),
            };
        }
        self.constant = add(self.constant, other.constant)?;
        Some(self)
    }
}

struct Flattener<'a> {
    cx: &'a Context,
    opaque: Vec<AffineExpr>,
    numbers: HashMap<AffineExpr, usize>,
}

impl<'a> Flattener<'a> {
    fn new(cx: &'a Context) -> Self {
        Self { cx, opaque: Vec::new(), numbers: HashMap::default() }
    }

    /// Fails on overflow, and on a divisor that is a constant but not positive.
    fn flatten(&mut self, expr: AffineExpr) -> Option<Sum> {
        let (op, lhs, rhs) = match expr.node(self.cx) {
            AffineNode::Dim(position) => return Some(Sum::of(Unknown::Dim(position))),
            AffineNode::Symbol(position) => return Some(Sum::of(Unknown::Symbol(position))),
            AffineNode::Constant(constant) => return Some(Sum { constant, ..Sum::default() }),
            AffineNode::Binary(op, lhs, rhs) => (op, lhs, rhs),
        };
        let (left, right) = with_stack(|| self.flatten(lhs).zip(self.flatten(rhs)))?;
        match (op, rhs.as_constant(self.cx)) {
            (Add, _) => left.plus(&right, 1),
            (_, None) => {
                let (lhs, rhs) = (self.rebuild(&left), self.rebuild(&right));
                Some(self.opaque(by_symbol(self.cx, op, lhs, rhs)))
            }
            (Mul, Some(factor)) => Sum::default().plus(&left, factor),
            (_, Some(..=0)) => None,
            (Mod, Some(by)) => {
                let quotient = self.quotient(FloorDiv, &left, by);
                left.plus(&quotient, -by)
            }
            (FloorDiv | CeilDiv, Some(by)) => Some(self.quotient(op, &left, by)),
        }
    }

    fn quotient(&mut self, op: AffineOperator, dividend: &Sum, by: i64) -> Sum {
        let factors = dividend.terms.values().chain([&dividend.constant]);
        let common = factors.fold(by, |common, factor| gcd(common, (factor % by).abs()));
        let terms = dividend.terms.iter().map(|(unknown, factor)| (*unknown, factor / common));
        let reduced = Sum { terms: terms.collect(), constant: dividend.constant / common };
        if common == by {
            return reduced;
        }
        self.opaque(self.rebuild(&reduced).with_constant(self.cx, op, by / common))
    }

    fn opaque(&mut self, expr: AffineExpr) -> Sum {
        Sum::of(Unknown::Opaque(*self.numbers.entry(expr).or_insert_with(|| {
            self.opaque.push(expr);
            self.opaque.len() - 1
        })))
    }

    fn expr(&self, unknown: Unknown) -> AffineExpr {
        match unknown {
            Unknown::Dim(position) => AffineExpr::dim(position),
            Unknown::Symbol(position) => AffineExpr::symbol(position),
            Unknown::Opaque(number) => self.opaque[number],
        }
    }

    fn rebuild(&self, sum: &Sum) -> AffineExpr {
        self.join(sum.terms.iter(), sum.constant)
    }

    fn join<'t>(
        &self,
        terms: impl Iterator<Item = (&'t Unknown, &'t i64)>,
        constant: i64,
    ) -> AffineExpr {
        let (cx, zero) = (self.cx, AffineExpr::constant(self.cx, 0));
        let terms = terms.map(|(unknown, factor)| self.expr(*unknown).scale(cx, *factor));
        terms.fold(zero, |sum, term| sum.add(cx, term)).with_constant(cx, Add, constant)
    }

    /// Where symbols multiply or divide, MLIR puts each term by the position of its first input.
    fn rebuild_by_position(&self, sum: &Sum) -> AffineExpr {
        let cx = self.cx;
        let place = |unknown: Unknown| match (unknown, self.expr(unknown).node(cx)) {
            (Unknown::Dim(position), _) => (position, 0, 0),
            (Unknown::Symbol(position), _) => (position, 3, 0),
            (Unknown::Opaque(number), AffineNode::Binary(_, lhs, rhs)) => {
                match (lhs.node(cx), rhs.node(cx)) {
                    (_, AffineNode::Binary(..)) => (u32::MAX, 0, 0),
                    (AffineNode::Dim(position), AffineNode::Symbol(second)) => {
                        (position, 2, second as usize)
                    }
                    (AffineNode::Dim(position), _) => (position, 1, usize::MAX - number),
                    (AffineNode::Symbol(position), _) => (position, 4, 0),
                    _ => (u32::MAX, 0, 0),
                }
            }
            _ => (u32::MAX, 0, 0),
        };
        let mut terms: Vec<_> = sum.terms.iter().collect();
        terms.sort_by_key(|(unknown, _)| place(**unknown));
        self.join(terms.into_iter(), sum.constant)
    }
}

/// `lhs op rhs`, where a multiple of a symbol divides by it exactly.
fn by_symbol(cx: &Context, op: AffineOperator, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr {
    match (op, (op != Mul).then(|| exact_quotient(cx, lhs, rhs)).flatten()) {
        (Mod, Some(_)) => AffineExpr::constant(cx, 0),
        (FloorDiv | CeilDiv, Some(quotient)) => quotient,
        _ => AffineExpr::binary(cx, op, lhs, rhs),
    }
}

fn exact_quotient(cx: &Context, expr: AffineExpr, symbol: AffineExpr) -> Option<AffineExpr> {
    symbol.as_symbol(cx)?;
    let divide = |part| with_stack(|| exact_quotient(cx, part, symbol));
    match expr.node(cx) {
        _ if expr == symbol => Some(AffineExpr::constant(cx, 1)),
        AffineNode::Constant(0) => Some(expr),
        AffineNode::Binary(Add, lhs, rhs) => Some(divide(lhs)?.add(cx, divide(rhs)?)),
        AffineNode::Binary(Mul, lhs, rhs) => {
            divide(lhs).map(|lhs| lhs.mul(cx, rhs)).or_else(|| Some(lhs.mul(cx, divide(rhs)?)))
        }
        _ => None,
    }
}

impl AffineExpr {
    /// The same function, with like terms gathered and common factors cancelled.
    ///
    /// ```
    /// # use isogloss::{Context, affine::AffineExpr};
    /// let cx = Context::new();
    /// let (i, j) = (AffineExpr::dim(0), AffineExpr::dim(1));
    /// let sum = i.add(&cx, j).scale(&cx, 2).sub(&cx, i);
    /// assert_eq!(sum.simplify(&cx).to_string(), "d0 + d1 * 2");
    /// ```
    #[must_use]
    pub fn simplify(self, cx: &Context) -> Self {
        let mut flattener = Flattener::new(cx);
        let Some(sum) = flattener.flatten(self) else { return self };
        match flattener.rebuild(&sum) {
            rebuilt if rebuilt == self || self.is_pure(cx) => rebuilt,
            _ => flattener.rebuild_by_position(&sum),
        }
    }

    /// It as a sum: each dimension, symbol and part that is not linear, with its factor, and then
    /// the constant. A remainder counts as its dividend less a multiple of a quotient.
    ///
    /// `None` if a factor overflows, or it divides by a constant that is not positive.
    pub fn linear_terms(self, cx: &Context) -> Option<(Vec<(Self, i64)>, i64)> {
        let mut flattener = Flattener::new(cx);
        let sum = flattener.flatten(self)?;
        let terms = sum.terms.iter().map(|(unknown, factor)| (flattener.expr(*unknown), *factor));
        Some((terms.collect(), sum.constant))
    }
}
