//! Taking and replacing one element.

use std::ops::Range;

use isogloss::prelude::*;
use isogloss::shape::verify_subscripts;

use crate::Tensor;

/// Gives one element.
#[op(dialect = Tensor, name = "extract", traits(Pure), format = "$source `[` $indices `]` attr-dict `:` type($source)")]
pub struct ExtractOp {
    source: Operand<RankedTensorType>,
    indices: Vec<Operand<Index>>,
    #[ty(element_of(source))]
    #[named("extracted")]
    result: OpResult,
}

#[implement]
impl Verify for ExtractOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        verify_subscripts(self.source(ir), self.indices(ir).len(), ir)
    }
}

/// Gives a tensor with one element replaced.
#[op(dialect = Tensor, name = "insert", traits(Pure), format = "$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)")]
pub struct InsertOp {
    #[ty(element_of(dest))]
    scalar: Operand,
    dest: Operand<RankedTensorType>,
    indices: Vec<Operand<Index>>,
    #[ty(dest)]
    #[named("inserted")]
    result: OpResult<RankedTensorType>,
}

#[implement]
impl Verify for InsertOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        verify_subscripts(self.dest(ir), self.indices(ir).len(), ir)
    }
}

#[implement(InsertOp, super::InsertSliceOp)]
impl DestinationStyle for _ {
    fn destination_range(&self, _: &Ir) -> Range<usize> {
        1..2
    }

    /// A slice's sizes must change with the type of its source, which its own patterns see to.
    fn absorbs_casts(&self, ir: &Ir) -> bool {
        self.is::<InsertOp>(ir)
    }
}
