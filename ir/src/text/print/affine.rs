//! Affine expressions, maps and sets.

use super::Printer;
use crate::affine::{AffineExpr, AffineNode, AffineOperator};
use crate::builtin::{AffineMapAttr, IntegerSetAttr};
use crate::util::with_stack;

/// Writes a dimension or a symbol.
type Input<'f, 'a> = &'f dyn Fn(&mut Printer<'a>, AffineNode);

impl<'a> Printer<'a> {
    /// Writes `(d0)[s0] -> (d0 + s0)`, without `affine_map<>` around it.
    pub fn affine_map(&mut self, map: AffineMapAttr) {
        self.affine_inputs(map.dims(self), map.symbols(self));
        self.print(" -> (");
        self.list(map.results(self.ir));
        self.print(")");
    }

    /// Writes `(d0)[s0] : (s0 - d0 >= 0)`, without `affine_set<>` around it.
    pub fn integer_set(&mut self, set: IntegerSetAttr) {
        self.affine_inputs(set.dims(self), set.symbols(self));
        self.print(" : (");
        self.list(
            set.constraints(self.ir)
                .iter()
                .map(|each| (each.expr, if each.is_equality { " == 0" } else { " >= 0" })),
        );
        self.print(")");
    }

    fn affine_inputs(&mut self, dims: u32, symbols: u32) {
        self.print("(");
        self.list((0..dims).map(AffineExpr::dim));
        self.print(")");
        if symbols > 0 {
            self.print("[");
            self.list((0..symbols).map(AffineExpr::symbol));
            self.print("]");
        }
    }

    pub(super) fn affine_input(&mut self, input: AffineNode) {
        match input {
            AffineNode::Dim(position) => self.print(("d", position)),
            AffineNode::Symbol(position) => self.print(("s", position)),
            AffineNode::Constant(_) | AffineNode::Binary(..) => {}
        }
    }

    /// Writes an affine expression. `input` writes each dimension and symbol.
    pub fn affine_expr(&mut self, expr: AffineExpr, input: Input<'_, 'a>) {
        match expr.node(self) {
            // Its magnitude is no `i64`, so it would not read back as a literal.
            AffineNode::Constant(i64::MIN) => self.print(("(-", i64::MAX, " - 1)")),
            AffineNode::Constant(value) => self.print(value),
            AffineNode::Binary(AffineOperator::Add, lhs, rhs) => with_stack(|| {
                self.affine_expr(lhs, input);
                self.affine_term(rhs, input);
            }),
            AffineNode::Binary(AffineOperator::Mul, lhs, rhs)
                if rhs.as_constant(self) == Some(-1) =>
            {
                self.print("-");
                self.affine_factor(lhs, input);
            }
            AffineNode::Binary(op, lhs, rhs) => {
                self.affine_factor(lhs, input);
                self.print(match op {
                    AffineOperator::FloorDiv => " floordiv ",
                    AffineOperator::CeilDiv => " ceildiv ",
                    AffineOperator::Mod => " mod ",
                    _ => " * ",
                });
                self.affine_factor(rhs, input);
            }
            leaf => input(self, leaf),
        }
    }

    /// Writes what a sum adds, with its sign.
    fn affine_term(&mut self, term: AffineExpr, input: Input<'_, 'a>) {
        match (term.as_constant(self), term.split_constant(self, AffineOperator::Mul)) {
            (Some(value @ ..0), _) if value != i64::MIN => {
                self.print((" - ", value.unsigned_abs()))
            }
            (_, Some((negated, -1))) => {
                self.print(" - ");
                let is_sum = negated.as_binary(self, AffineOperator::Add).is_some();
                if is_sum {
                    self.affine_factor(negated, input)
                } else {
                    self.affine_expr(negated, input)
                }
            }
            (_, Some((scaled, factor @ ..-1))) if factor != i64::MIN => {
                self.print(" - ");
                self.affine_factor(scaled, input);
                self.print((" * ", factor.unsigned_abs()));
            }
            _ => {
                self.print(" + ");
                self.affine_expr(term, input);
            }
        }
    }

    fn affine_factor(&mut self, expr: AffineExpr, input: Input<'_, 'a>) {
        let is_compound = matches!(expr.node(self), AffineNode::Binary(..));
        self.print(if is_compound { "(" } else { "" });
        with_stack(|| self.affine_expr(expr, input));
        self.print(if is_compound { ")" } else { "" });
    }
}
