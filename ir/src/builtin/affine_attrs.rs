//! Affine maps, integer sets and memref layouts.

use super::Builtin;
use crate::affine::AffineExpr;
use crate::context::kinds;
use crate::interfaces::VerifyAttr;
use crate::{Context, Result, attr_def, counted, ensure, implement, interface};

/// An attribute that says where in its buffer each element of a memref is.
#[interface(Attribute)]
pub trait MemRefLayout {
    /// Fails if this cannot lay out a memref of this shape.
    fn verify_layout(&self, cx: &Context, shape: &[i64]) -> Result<()>;
}

/// A function from dimensions and symbols to a list of values: `affine_map<(d0)[s0] -> (d0 + s0)>`.
#[attr_def(dialect = Builtin, name = "affine_map", __kind = kinds::AFFINE_MAP)]
pub struct AffineMapAttr {
    /// The number of its dimensions.
    dims: u32,
    /// The number of its symbols.
    symbols: u32,
    /// An expression for each result.
    results: Vec<AffineExpr>,
}

impl AffineMapAttr {
    /// The map that returns its `dims` dimensions.
    pub fn identity(cx: &Context, dims: u32) -> Self {
        Self::get(cx, dims, 0, &(0..dims).map(AffineExpr::dim).collect::<Vec<_>>())
    }

    /// Whether it returns its dimensions, in order.
    pub fn is_identity(self, cx: &Context) -> bool {
        self.results(cx).iter().copied().eq((0..self.dims(cx)).map(AffineExpr::dim))
    }
}

fn check_inputs(cx: &Context, expr: AffineExpr, dims: u32, symbols: u32) -> Result<()> {
    let needed = expr.inputs_needed(cx);
    ensure!(
        needed.0 <= dims && needed.1 <= symbols,
        "{expr} uses a dimension or symbol that is not declared"
    );
    Ok(())
}

#[implement]
impl VerifyAttr for AffineMapAttr {
    fn verify(&self, cx: &Context) -> Result<()> {
        self.results(cx)
            .iter()
            .try_for_each(|expr| check_inputs(cx, *expr, self.dims(cx), self.symbols(cx)))
    }
}

#[implement]
impl MemRefLayout for AffineMapAttr {
    fn verify_layout(&self, cx: &Context, shape: &[i64]) -> Result<()> {
        let (dims, rank) = (self.dims(cx) as usize, shape.len());
        ensure!(
            dims == rank,
            "the layout has {}, but the memref has {rank}",
            counted(dims, "dimension")
        );
        Ok(())
    }
}

/// One condition of an [`IntegerSetAttr`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AffineConstraint {
    /// What is compared with zero.
    pub expr: AffineExpr,
    /// Whether it must be zero, rather than at least zero.
    pub is_equality: bool,
}

/// The points that meet some conditions: `affine_set<(d0)[s0] : (s0 - d0 >= 0)>`.
#[attr_def(dialect = Builtin, name = "integer_set", __kind = kinds::INTEGER_SET)]
pub struct IntegerSetAttr {
    /// The number of its dimensions.
    dims: u32,
    /// The number of its symbols.
    symbols: u32,
    /// The conditions, of which there is at least one.
    constraints: Vec<AffineConstraint>,
}

#[implement]
impl VerifyAttr for IntegerSetAttr {
    fn verify(&self, cx: &Context) -> Result<()> {
        ensure!(!self.constraints(cx).is_empty(), "a set needs a condition; `0 == 0` always holds");
        self.constraints(cx)
            .iter()
            .try_for_each(|each| check_inputs(cx, each.expr, self.dims(cx), self.symbols(cx)))
    }
}

/// A layout by the distance between neighbours in each dimension: `strided<[?, 1], offset: 4>`.
#[attr_def(dialect = Builtin, name = "strided_layout", __kind = kinds::STRIDED_LAYOUT)]
pub struct StridedLayoutAttr {
    /// Where the first element is, or [`DYNAMIC`](super::DYNAMIC).
    offset: i64,
    /// The distance for each dimension, in elements, or [`DYNAMIC`](super::DYNAMIC).
    strides: Vec<i64>,
}

#[implement]
impl MemRefLayout for StridedLayoutAttr {
    fn verify_layout(&self, cx: &Context, shape: &[i64]) -> Result<()> {
        let (strides, rank) = (self.strides(cx).len(), shape.len());
        ensure!(
            strides == rank,
            "the layout has {}, but the memref has {}",
            counted(strides, "stride"),
            counted(rank, "dimension")
        );
        Ok(())
    }
}
