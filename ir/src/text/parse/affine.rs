//! Affine expressions, maps and sets.

use super::Parser;
use crate::Result;
use crate::affine::{AffineExpr, AffineOperator};
use crate::builtin::{AffineConstraint, AffineMapAttr, IntegerSetAttr};
use crate::util::HashMap;

/// Reads a dimension or symbol, if one is next.
type Input<'f, 'a> = &'f mut dyn FnMut(&mut Parser<'a>) -> Result<Option<AffineExpr>>;

/// The names that a map or set declares.
struct Declared<'a> {
    names: HashMap<&'a str, AffineExpr>,
    dims: u32,
    symbols: u32,
}

impl<'a> Declared<'a> {
    fn parse(p: &mut Parser<'a>) -> Result<Self> {
        let mut names = HashMap::default();
        let mut declare = |p: &mut Parser<'a>, open, close, input: fn(u32) -> AffineExpr| {
            let mut count = 0;
            p.delimited(open, close, |p| {
                let (start, name) = (p.position(), p.keyword()?);
                count += 1;
                match names.insert(name, input(count - 1)) {
                    Some(_) => Err(p.error_at(start, format_args!("'{name}' is declared twice"))),
                    None => Ok(()),
                }
            })?;
            Result::<u32>::Ok(count)
        };
        let dims = declare(p, "(", ")", AffineExpr::dim)?;
        let symbols = if p.at("[") { declare(p, "[", "]", AffineExpr::symbol)? } else { 0 };
        Ok(Self { names, dims, symbols })
    }

    fn expression(&self, p: &mut Parser<'a>) -> Result<AffineExpr> {
        p.affine_expr(|p| {
            let (start, Some(name)) = (p.position(), p.eat_keyword()) else { return Ok(None) };
            let input = self.names.get(name).copied();
            input.map(Some).ok_or_else(|| {
                p.error_at(start, format_args!("'{name}' is not a dimension or symbol here"))
            })
        })
    }
}

impl<'a> Parser<'a> {
    /// Reads `(d0)[s0] -> (d0 + s0)`, without `affine_map<>` around it.
    pub fn affine_map(&mut self) -> Result<AffineMapAttr> {
        let inputs = Declared::parse(self)?;
        self.expect("->")?;
        let results = self.delimited("(", ")", |p| inputs.expression(p))?;
        AffineMapAttr::try_get(self, inputs.dims, inputs.symbols, &results)
    }

    /// Reads `(d0)[s0] : (s0 - d0 >= 0)`, without `affine_set<>` around it.
    pub fn integer_set(&mut self) -> Result<IntegerSetAttr> {
        let inputs = Declared::parse(self)?;
        self.expect(":")?;
        let mut constraints = self.delimited("(", ")", |p| {
            let lhs = inputs.expression(p)?;
            let relation = [">", "<", "="].into_iter().find(|first| p.eat(first));
            let relation =
                relation.filter(|_| p.eat("=")).ok_or_else(|| p.expected("'>=', '<=' or '=='"))?;
            let rhs = inputs.expression(p)?;
            let expr = if relation == "<" { rhs.sub(p, lhs) } else { lhs.sub(p, rhs) };
            Ok(AffineConstraint { expr, is_equality: relation == "=" })
        })?;
        if constraints.is_empty() {
            constraints
                .push(AffineConstraint { expr: AffineExpr::constant(self, 0), is_equality: true });
        }
        IntegerSetAttr::try_get(self, inputs.dims, inputs.symbols, &constraints)
    }

    /// Reads an affine expression. `input` reads a dimension or symbol, if one is next.
    pub fn affine_expr(
        &mut self,
        mut input: impl FnMut(&mut Self) -> Result<Option<AffineExpr>>,
    ) -> Result<AffineExpr> {
        self.affine_sum(&mut input)
    }

    fn affine_sum(&mut self, input: Input<'_, 'a>) -> Result<AffineExpr> {
        let mut sum = self.affine_product(input)?;
        while let Some(sign) = ["+", "-"].into_iter().find(|sign| self.eat(sign)) {
            let term = self.affine_product(input)?;
            sum = if sign == "+" { sum.add(self, term) } else { sum.sub(self, term) };
        }
        Ok(sum)
    }

    fn affine_product(&mut self, input: Input<'_, 'a>) -> Result<AffineExpr> {
        const OPERATORS: [(&str, AffineOperator); 4] = [
            ("*", AffineOperator::Mul),
            ("floordiv", AffineOperator::FloorDiv),
            ("ceildiv", AffineOperator::CeilDiv),
            ("mod", AffineOperator::Mod),
        ];
        let mut product = self.affine_factor(input)?;
        while let (start, Some((word, op))) =
            (self.position(), OPERATORS.into_iter().find(|(word, _)| self.eat(word)))
        {
            let factor = self.affine_factor(input)?;
            if !(factor.is_symbolic(self)
                || (op == AffineOperator::Mul && product.is_symbolic(self)))
            {
                let side = if op == AffineOperator::Mul { "one side" } else { "the right side" };
                return Err(self.error_at(
                    start,
                    format_args!("this is not affine: {side} of '{word}' must use no dimension"),
                ));
            }
            product = AffineExpr::binary(self, op, product, factor);
        }
        Ok(product)
    }

    fn affine_factor(&mut self, input: Input<'_, 'a>) -> Result<AffineExpr> {
        if self.eat("-") {
            self.nested(|p| p.affine_factor(input)).map(|negated| negated.scale(self, -1))
        } else if self.at("(") {
            self.nested(|p| p.enclosed("(", ")", |p| p.affine_sum(input)))
        } else if self.at_number() {
            self.integer().map(|value| AffineExpr::constant(self, value))
        } else {
            input(self)?.ok_or_else(|| self.expected("an affine expression"))
        }
    }
}
