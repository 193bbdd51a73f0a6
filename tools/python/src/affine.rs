//! Affine expressions, maps and integer sets.

use isogloss::affine::{AffineExpr, AffineNode, AffineOperator};

use crate::bridge::prelude::*;

const OPERATORS: [(&str, AffineOperator); 5] = [
    ("+", AffineOperator::Add),
    ("*", AffineOperator::Mul),
    ("mod", AffineOperator::Mod),
    ("floordiv", AffineOperator::FloorDiv),
    ("ceildiv", AffineOperator::CeilDiv),
];

scoped! { s, "Invalid affine expression";
    fn affine_context(expr: AffineExpr) -> Cx { Cx }
    fn affine_text(expr: AffineExpr) -> String { expr.to_string() }
    fn affine_constant(context: Cx, value: i64) -> AffineExpr { AffineExpr::constant(s, value) }
    fn affine_dim(context: Cx, position: u32) -> AffineExpr { AffineExpr::dim(position) }
    fn affine_symbol(context: Cx, position: u32) -> AffineExpr { AffineExpr::symbol(position) }
    fn affine_binary(lhs: AffineExpr, operator: String, rhs: AffineExpr) -> AffineExpr {
        let (_, op) = require(OPERATORS.iter().find(|each| each.0 == operator), "there is no such operator")?;
        AffineExpr::binary(s, *op, lhs, rhs)
    }
    // Its kind, its number, and its operands.
    fn affine_parts(expr: AffineExpr) -> (String, i64, Vec<AffineExpr>) {
        if let AffineNode::Binary(op, lhs, rhs) = expr.node(s) {
            let spelling = OPERATORS.iter().filter(|each| each.1 == op).map(|each| each.0).collect();
            (spelling, 0, vec![lhs, rhs])
        } else {
            let input = expr.as_dim(s).map(|at| ("dim", at)).or(expr.as_symbol(s).map(|at| ("symbol", at)));
            let constant = ("constant", expr.as_constant(s).unwrap_or(0));
            let (kind, number) = input.map_or(constant, |(kind, at)| (kind, at as i64));
            (kind.into(), number, Vec::new())
        }
    }
    fn affine_substitute(expr: AffineExpr, dims: Vec<AffineExpr>, symbols: Vec<AffineExpr>) -> AffineExpr {
        expr.substitute(s, &dims, &symbols)
    }
    fn affine_simplify(expr: AffineExpr) -> AffineExpr { expr.simplify(s) }

    fn affine_map(context: Cx, dims: u32, symbols: u32, results: Vec<AffineExpr>) -> AffineMapAttr {
        AffineMapAttr::try_get(s, dims, symbols, &results)?
    }
    fn affine_map_parts(map: AffineMapAttr) -> (u32, u32, Vec<AffineExpr>) {
        (map.dims(s), map.symbols(s), map.results(s).into())
    }
    fn integer_set(context: Cx, dims: u32, symbols: u32, given: Vec<(AffineExpr, bool)>) -> IntegerSetAttr {
        let constraints = given.into_iter().map(|(expr, is_equality)| AffineConstraint { expr, is_equality });
        IntegerSetAttr::try_get(s, dims, symbols, &Vec::from_iter(constraints))?
    }
    fn integer_set_parts(set: IntegerSetAttr) -> (u32, u32, Vec<(AffineExpr, bool)>) {
        (set.dims(s), set.symbols(s), set.constraints(s).iter().map(|each| (each.expr, each.is_equality)).collect())
    }
}
