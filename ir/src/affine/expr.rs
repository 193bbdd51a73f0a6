//! The handle and storage of affine expressions.

use std::fmt;

use crate::Context;
use crate::context::{Raw, kinds};

/// An expression over the dimensions and symbols of a map or set. Equal ones have equal handles.
///
/// ```
/// # use isogloss::{Context, affine::AffineExpr};
/// let cx = Context::new();
/// let (i, two) = (AffineExpr::dim(0), AffineExpr::constant(&cx, 2));
/// assert_eq!(two.add(&cx, i).add(&cx, i.mul(&cx, two)).to_string(), "d0 * 3 + 2");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AffineExpr(pub(crate) Raw);

/// The operator of an [`AffineNode::Binary`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineOperator {
    /// `+`
    Add,
    /// `*`
    Mul,
    /// `mod`, whose result is never negative.
    Mod,
    /// `floordiv`
    FloorDiv,
    /// `ceildiv`
    CeilDiv,
}

/// The top of an [`AffineExpr`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineNode {
    /// The dimension at this position.
    Dim(u32),
    /// The symbol at this position.
    Symbol(u32),
    /// A number.
    Constant(i64),
    /// An operator with its operands.
    Binary(AffineOperator, AffineExpr, AffineExpr),
}

const DIM: u8 = 0;
const SYMBOL: u8 = 1;
const SMALL_CONSTANT: u8 = 2;

/// What is known of a whole expression, kept so that no question about it needs recursion.
#[derive(Clone, Copy)]
struct Facts {
    node: AffineNode,
    dims: u32,
    symbols: u32,
    divisor: i64,
}

impl AffineExpr {
    /// The dimension at `position`.
    pub const fn dim(position: u32) -> Self {
        Self(Raw::inline(kinds::AFFINE_EXPR, position).with_variant(DIM))
    }

    /// The symbol at `position`.
    pub const fn symbol(position: u32) -> Self {
        Self(Raw::inline(kinds::AFFINE_EXPR, position).with_variant(SYMBOL))
    }

    /// A number.
    pub fn constant(cx: &Context, value: i64) -> Self {
        match i32::try_from(value) {
            Ok(small) => {
                Self(Raw::inline(kinds::AFFINE_EXPR, small as u32).with_variant(SMALL_CONSTANT))
            }
            Err(_) => Self::intern(cx, AffineNode::Constant(value)),
        }
    }

    pub(super) fn intern(cx: &Context, node: AffineNode) -> Self {
        let facts = Facts::of(node, cx);
        Self(cx.intern(kinds::AFFINE_EXPR, node, |known: &Facts| known.node == node, || facts))
    }

    fn facts(self, cx: &Context) -> Facts {
        if self.0.is_inline() { Facts::of(self.node(cx), cx) } else { *cx.entry(self.0) }
    }

    /// What it is at the top.
    pub fn node(self, cx: &Context) -> AffineNode {
        match self.0.variant() {
            _ if !self.0.is_inline() => cx.entry::<Facts>(self.0).node,
            DIM => AffineNode::Dim(self.0.payload()),
            SYMBOL => AffineNode::Symbol(self.0.payload()),
            _ => AffineNode::Constant((self.0.payload() as i32).into()),
        }
    }

    /// Its value, if it is a number.
    pub fn as_constant(self, cx: &Context) -> Option<i64> {
        match self.node(cx) {
            AffineNode::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// Its operands, if its operator is `op`.
    pub fn as_binary(self, cx: &Context, op: AffineOperator) -> Option<(Self, Self)> {
        match self.node(cx) {
            AffineNode::Binary(found, lhs, rhs) if found == op => Some((lhs, rhs)),
            _ => None,
        }
    }

    /// Whether it uses no dimension.
    pub fn is_symbolic(self, cx: &Context) -> bool {
        self.facts(cx).dims == 0
    }

    /// How many dimensions and symbols a map needs to hold it.
    pub fn inputs_needed(self, cx: &Context) -> (u32, u32) {
        let facts = self.facts(cx);
        (facts.dims, facts.symbols)
    }

    /// The greatest number known to divide it for all inputs.
    pub fn known_divisor(self, cx: &Context) -> i64 {
        self.facts(cx).divisor
    }
}

impl Facts {
    fn of(node: AffineNode, cx: &Context) -> Self {
        let (dims, symbols, divisor) = match node {
            AffineNode::Dim(position) => (position.saturating_add(1), 0, 1),
            AffineNode::Symbol(position) => (0, position.saturating_add(1), 1),
            AffineNode::Constant(value) => (0, 0, value.checked_abs().unwrap_or(1 << 62)),
            AffineNode::Binary(op, lhs, rhs) => {
                let (left, right) = (lhs.facts(cx), rhs.facts(cx));
                let divisor = match op {
                    AffineOperator::Add | AffineOperator::Mod => gcd(left.divisor, right.divisor),
                    AffineOperator::Mul => {
                        left.divisor.checked_mul(right.divisor).unwrap_or(left.divisor)
                    }
                    AffineOperator::FloorDiv | AffineOperator::CeilDiv => match rhs.as_constant(cx)
                    {
                        Some(by) if left.divisor.checked_rem(by) == Some(0) => {
                            (left.divisor / by).abs()
                        }
                        _ => 1,
                    },
                };
                (left.dims.max(right.dims), left.symbols.max(right.symbols), divisor)
            }
        };
        Self { node, dims, symbols, divisor }
    }
}

pub(super) fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl fmt::Display for AffineExpr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::text::display(self.0, self, f)
    }
}

impl fmt::Debug for AffineExpr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
