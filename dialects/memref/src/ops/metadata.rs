//! Questions about a buffer that read none of its elements.

use isogloss::prelude::*;

use crate::layouts::view_of;
use crate::{MemRef, StridedMemRef};

/// Gives the size of one dimension.
#[op(dialect = MemRef, name = "dim", traits(NoMemoryEffect), format = "attr-dict $source `,` $index `:` type($source)")]
pub struct DimOp {
    source: Operand<AnyMemRef>,
    index: Operand<Index>,
    #[named("dim")]
    result: OpResult<Index>,
}

#[implement]
impl DimLike for DimOp {
    fn measured(&self, ir: &Ir) -> Value {
        self.source(ir)
    }

    fn dimension(&self, ir: &Ir) -> Mixed {
        self.index(ir).into()
    }
}

#[implement]
impl ConditionallySpeculatable for DimOp {
    fn may_speculate(&self, ir: &Ir) -> bool {
        self.known_dimension(ir).is_some()
    }
}

/// Gives the number of dimensions.
#[op(dialect = MemRef, name = "rank", traits(Pure), format = "$source attr-dict `:` type($source)")]
pub struct RankOp {
    source: Operand<AnyMemRef>,
    result: OpResult<Index>,
}

/// Gives the address that a buffer's offset counts from.
#[op(dialect = MemRef, name = "extract_aligned_pointer_as_index", traits(Pure),
     format = "$source `:` type($source) `->` type($result) attr-dict")]
pub struct ExtractAlignedPointerOp {
    source: Operand<AnyMemRef>,
    #[named("intptr")]
    result: OpResult<Index>,
}

/// Takes a buffer apart, into what `memref.reinterpret_cast` puts together.
#[op(dialect = MemRef, name = "extract_strided_metadata", traits(Pure), equal_sizes(results),
     format = "$source `:` type($source) `->` type(results) attr-dict")]
pub struct ExtractStridedMetadataOp {
    source: Operand<StridedMemRef>,
    /// Its memory, as a memref of rank 0.
    #[named]
    #[inferred]
    base_buffer: OpResult<MemRefType>,
    #[named]
    offset: OpResult<Index>,
    #[named]
    #[inferred]
    sizes: Vec<OpResult<Index>>,
    #[named]
    #[inferred]
    strides: Vec<OpResult<Index>>,
}

#[implement]
impl InferTypes for ExtractStridedMetadataOp {
    fn infer_types(op: &OpState, ir: &Ir) -> Result<Vec<Type>> {
        let Some(source) = op.operands().first().and_then(|it| it.ty(ir).cast::<MemRefType>())
        else {
            bail!("it needs a ranked memref")
        };
        let mut types = vec![Type::INDEX; 2 + 2 * source.shape(ir).len()];
        types[0] = view_of(ir, source, &[], None)?.into();
        Ok(types)
    }
}

#[implement]
impl ViewLike for ExtractStridedMetadataOp {}
