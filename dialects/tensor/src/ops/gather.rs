//! Taking and replacing slices at coordinates that a tensor holds.
//!
//! The last dimension of `indices` has a coordinate for each of the listed dimensions. The slices
//! have the other dimensions of `indices` first, and then those of the whole tensor, where the listed
//! ones have size 1 or are all left out.

use isogloss::prelude::*;

use super::verify_same_element;
use crate::Tensor;

/// Gives the slices of a tensor at some coordinates.
#[op(dialect = Tensor, name = "gather", traits(Pure),
     format = "$source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)? attr-dict
               `:` functional-type(operands, results)")]
pub struct GatherOp {
    source: Operand<RankedTensorType>,
    /// In its last dimension, a coordinate for each of `gather_dims`.
    indices: Operand<RankedTensorOf<SignlessIntegerOrIndex>>,
    gather_dims: Attr<DenseI64ArrayAttr>,
    /// Whether no coordinates are there twice.
    unique: Flag,
    #[named("gather")]
    result: OpResult<RankedTensorType>,
}

/// Gives a tensor with the slices at some coordinates replaced.
#[op(dialect = Tensor, name = "scatter", traits(Pure),
     format = "$source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)? attr-dict
               `:` functional-type(operands, results)")]
pub struct ScatterOp {
    source: Operand<RankedTensorType>,
    dest: Operand<RankedTensorType>,
    /// In its last dimension, a coordinate for each of `scatter_dims`.
    indices: Operand<RankedTensorOf<SignlessIntegerOrIndex>>,
    scatter_dims: Attr<DenseI64ArrayAttr>,
    /// The promise that no coordinates are there twice, which it needs.
    unique: Flag,
    #[named("scatter")]
    result: OpResult<RankedTensorType>,
}

fn verify_slices(ir: &Ir, whole: Value, indices: Value, dims: &[i64], slices: Value) -> Result<()> {
    let sizes = whole.shape(ir);
    let are_dims = dims.is_sorted_by(|a, b| a < b)
        && dims.iter().all(|dim| (0..sizes.len() as i64).contains(dim));
    ensure!(
        are_dims && !dims.is_empty(),
        "it must list some dimensions of {}, in rising order",
        whole.ty(ir)
    );
    let Some((_, batch)) =
        indices.shape(ir).split_last().filter(|(last, _)| **last == dims.len() as i64)
    else {
        bail!("the last size of its indices must be {}", dims.len())
    };
    let fits = |listed_size: Option<i64>| {
        let sizes = (0..)
            .zip(sizes)
            .filter_map(|(dim, size)| if dims.contains(&dim) { listed_size } else { Some(*size) });
        batch.iter().copied().chain(sizes).eq(slices.shape(ir).iter().copied())
    };
    ensure!(fits(Some(1)) || fits(None), "{} is not the shape of those slices", slices.ty(ir));
    verify_same_element(ir, whole, slices)
}

#[implement]
impl Verify for GatherOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        verify_slices(
            ir,
            self.source(ir),
            self.indices(ir),
            self.gather_dims(ir).values(ir),
            self.result(ir),
        )
    }
}

#[implement]
impl Verify for ScatterOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        ensure!(self.unique(ir), "it must promise that its coordinates are 'unique'");
        verify_slices(
            ir,
            self.dest(ir),
            self.indices(ir),
            self.scatter_dims(ir).values(ir),
            self.source(ir),
        )
    }
}
