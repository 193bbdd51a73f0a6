//! Looking through affine expressions, and putting other things for their inputs.

use super::{AffineExpr, AffineNode, AffineOperator};
use crate::Context;
use crate::util::with_stack;

impl AffineExpr {
    /// Its position, if it is a dimension.
    pub fn as_dim(self, cx: &Context) -> Option<usize> {
        match self.node(cx) {
            AffineNode::Dim(position) => Some(position as usize),
            _ => None,
        }
    }

    /// Its position, if it is a symbol.
    pub fn as_symbol(self, cx: &Context) -> Option<usize> {
        match self.node(cx) {
            AffineNode::Symbol(position) => Some(position as usize),
            _ => None,
        }
    }

    /// It and all its parts, from left to right, with each operator before its operands.
    pub fn walk(self, cx: &Context) -> impl Iterator<Item = Self> {
        let mut pending = smallvec::SmallVec::<[Self; 8]>::from_slice(&[self]);
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            if let AffineNode::Binary(_, lhs, rhs) = next.node(cx) {
                pending.extend([rhs, lhs]);
            }
            Some(next)
        })
    }

    /// Whether `part`, such as a dimension, occurs in it.
    pub fn contains(self, cx: &Context, part: Self) -> bool {
        self.walk(cx).any(|each| each == part)
    }

    /// Whether it multiplies and divides only by constants, and never by symbols.
    pub fn is_pure(self, cx: &Context) -> bool {
        self.walk(cx).all(|part| match part.node(cx) {
            AffineNode::Binary(op, _, rhs) => {
                op == AffineOperator::Add || rhs.as_constant(cx).is_some()
            }
            _ => true,
        })
    }

    /// Puts these expressions for its dimensions and symbols. Those past the lists' ends stay.
    #[must_use]
    pub fn substitute(self, cx: &Context, dims: &[Self], symbols: &[Self]) -> Self {
        match self.node(cx) {
            AffineNode::Dim(position) => *dims.get(position as usize).unwrap_or(&self),
            AffineNode::Symbol(position) => *symbols.get(position as usize).unwrap_or(&self),
            AffineNode::Constant(_) => self,
            AffineNode::Binary(op, lhs, rhs) => {
                let new = [lhs, rhs].map(|side| with_stack(|| side.substitute(cx, dims, symbols)));
                if new == [lhs, rhs] { self } else { Self::binary(cx, op, new[0], new[1]) }
            }
        }
    }

    /// Its value for these inputs, unless one is missing, or it overflows or is undefined.
    pub fn evaluate(self, cx: &Context, dims: &[i64], symbols: &[i64]) -> Option<i64> {
        match self.node(cx) {
            AffineNode::Dim(position) => dims.get(position as usize).copied(),
            AffineNode::Symbol(position) => symbols.get(position as usize).copied(),
            AffineNode::Constant(value) => Some(value),
            AffineNode::Binary(op, lhs, rhs) => with_stack(|| {
                op.apply(lhs.evaluate(cx, dims, symbols)?, rhs.evaluate(cx, dims, symbols)?)
            }),
        }
    }
}
