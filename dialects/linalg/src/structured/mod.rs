//! What all structured ops share.

mod contraction;
mod convolution;
mod handle;
mod models;
mod tiling;
mod verify;

use isogloss::prelude::*;

pub use self::contraction::{Contraction, ContractionLoops};
pub use self::convolution::{Convolution, ConvolutionLoops};
pub use self::handle::StructuredOp;
pub(crate) use self::verify::verify_indexing;
use crate::{Formula, IteratorType, YieldOp};

/// An op that is a perfect nest of loops. In each iteration its one block takes an element of each
/// operand, and yields the new elements of the outputs. The loops' sizes follow from the operands'.
///
/// Passes use it through [`StructuredOp`]. An op that implements it by hand gets its other
/// interfaces from [`implement_structured!`](crate::implement_structured). Its own
/// [`Verify::verify`] runs before anything asks for its maps or loops.
#[interface(Op, verify = verify::before_body, verify_regions = verify::after_body)]
pub trait Structured: DestinationStyle {
    /// How many of the operands are inputs. All after those are outputs.
    fn input_count(&self, ir: &Ir) -> usize;

    /// For each operand, the map from the loops' counters to the subscripts of its element.
    fn indexing_maps(&self, ir: &Ir) -> Vec<AffineMapAttr>;

    /// The kind of each loop, outermost first.
    fn iterator_types(&self, ir: &Ir) -> Vec<IteratorType>;

    /// Whether the type of one operand may state a loop's size where that of another does not.
    fn allows_mixed_sizes(&self) -> bool {
        true
    }

    /// The formula of a [`NamedOp`](crate::NamedOp).
    fn formula(&self) -> Option<&'static Formula> {
        None
    }
}

/// What a body sees of an operand: its element, or all of a scalar or a vector.
pub(crate) fn element_type(operand: Value, ir: &Ir) -> Type {
    let ty = operand.ty(ir);
    if ty.is_tensor() || ty.is_memref() { ty.element_or_self(ir) } else { ty }
}

/// The dimensions that loops run over. A vector has none.
pub(crate) fn loop_shape(ty: Type, cx: &Context) -> &[i64] {
    ty.ranked_shape(cx).filter(|_| !ty.is::<VectorType>()).unwrap_or_default()
}

pub(crate) fn rank(operand: Value, ir: &Ir) -> usize {
    loop_shape(operand.ty(ir), ir).len()
}

/// Gives `region` a block that takes an element of each operand, and yields what `compute` returns.
pub(crate) fn fill_body(
    b: &mut Builder<'_>,
    region: Region,
    operands: &[Value],
    compute: impl FnOnce(&mut Builder<'_>, &[Value]) -> Result<Vec<Value>>,
) -> Result<()> {
    let types: Vec<_> = operands.iter().map(|operand| element_type(*operand, b)).collect();
    let block = b.add_block(region, types);
    b.within(block, |b| {
        let yielded = compute(b, &block.arguments(b).to_vec())?;
        YieldOp::build().values(yielded).insert(b);
        Ok(())
    })
}

/// The size of one dimension of a tensor or memref.
pub(crate) fn size(shaped: Value, dim: usize, b: &mut Builder<'_>) -> Mixed {
    match shaped.ty(b).is_memref() {
        true => isogloss_memref::size(shaped, dim, b),
        false => isogloss_tensor::size(shaped, dim, b),
    }
}
