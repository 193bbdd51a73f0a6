//! Ops that ask about a sparse tensor, or about how it is run.

use isogloss::prelude::*;

use super::{encoding, verify_level};
use crate::{AnySparseSlice, AnySparseTensor, Direction, EncodingAttr, SparseTensor};

/// Gives how many values a tensor stores. Some of them may be zero.
#[op(dialect = SparseTensor, name = "number_of_entries", traits(Pure),
     format = "$tensor attr-dict `:` type($tensor)")]
pub struct NumberOfEntriesOp {
    tensor: Operand<AnySparseTensor>,
    result: OpResult<Index>,
}

/// Gives the size of a level.
#[op(dialect = SparseTensor, name = "lvl", traits(NoMemoryEffect),
     format = "attr-dict $source `,` $level `:` type($source)")]
pub struct LevelOp {
    source: Operand<AnySparseTensor>,
    level: Operand<Index>,
    result: OpResult<Index>,
}

#[implement]
impl Verify for LevelOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let level = self.level(ir).constant_i64(ir).unwrap_or(0);
        verify_level(encoding(self.source(ir), ir), level, ir)
    }
}

#[implement]
impl ConditionallySpeculatable for LevelOp {
    fn may_speculate(&self, ir: &Ir) -> bool {
        self.level(ir).constant_i64(ir).is_some()
    }
}

#[op_family(dialect = SparseTensor, traits(Pure), format = "$slice `at` $dim attr-dict `:` type($slice)")]
struct SliceQuery {
    slice: Operand<AnySparseSlice>,
    dim: Attr<IndexAttr>,
    result: OpResult<Index>,
}

/// Gives where a slice begins in one dimension.
#[op(family = SliceQuery, name = "slice.offset")]
pub struct SliceOffsetOp;

/// Gives the step of a slice in one dimension.
#[op(family = SliceQuery, name = "slice.stride")]
pub struct SliceStrideOp;

#[implement(SliceOffsetOp, SliceStrideOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (dim, rank) = (self.dim(ir), self.slice(ir).shape(ir).len());
        ensure!((0..rank as i64).contains(&dim), "the slice has no dimension {dim}");
        Ok(())
    }
}

/// Turns the coordinates of dimensions into those of levels, or back.
#[op(dialect = SparseTensor, name = "crd_translate", traits(Pure),
     format = "$direction `[` $inputs `]` `as` $encoding attr-dict `:` type($outputs)")]
pub struct TranslateOp {
    inputs: Vec<Operand<Index>>,
    direction: Attr<Direction>,
    #[attr(rename = "encoder")]
    encoding: Attr<EncodingAttr>,
    outputs: Vec<OpResult<Index>>,
}

#[implement]
impl Verify for TranslateOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let map = self.encoding(ir).map(ir);
        let (dims, levels) = (map.dims(ir) as usize, map.results(ir).len());
        let (from, to) =
            if self.direction(ir) == Direction::DimToLvl { (dims, levels) } else { (levels, dims) };
        ensure!(
            (self.inputs(ir).len(), self.outputs(ir).len()) == (from, to),
            "it must take {}, and give {to}",
            counted(from, "coordinate")
        );
        Ok(())
    }
}

/// Prints the buffers of a tensor.
#[op(dialect = SparseTensor, name = "print", format = "$tensor attr-dict `:` type($tensor)")]
pub struct PrintOp {
    tensor: Operand<AnySparseTensor>,
}

/// Gives whether a library holds the tensors, and not buffers of the program's own.
#[op(dialect = SparseTensor, name = "has_runtime_library", format = "attr-dict")]
pub struct HasRuntimeLibraryOp {
    result: OpResult<I1>,
}
