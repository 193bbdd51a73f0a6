//! Changes of a buffer's type that leave each element where it is.

use isogloss::prelude::*;

use super::memory_space;
use crate::MemRef;

#[op_family(dialect = MemRef, traits(Pure), format = "$source attr-dict `:` type($source) `to` type($result)")]
struct Cast {
    source: Operand<AnyMemRef>,
}

/// States more or less of a buffer's rank, sizes and strides.
#[op(family = Cast, name = "cast")]
pub struct CastOp {
    #[named("cast")]
    result: OpResult<AnyMemRef>,
}

#[implement]
impl CastLike for CastOp {
    fn can_cast(from: Type, to: Type, cx: &Context) -> bool {
        let layouts_agree = match (from.cast::<MemRefType>(), to.cast::<MemRefType>()) {
            (Some(a), Some(b)) => {
                a.layout(cx) == b.layout(cx)
                    || a.strides(cx).zip(b.strides(cx)).is_some_and(|(a, b)| a.agrees_with(&b))
            }
            (a, b) => a.is_some() || b.is_some(),
        };
        layouts_agree
            && from.element_or_self(cx) == to.element_or_self(cx)
            && memory_space(from, cx) == memory_space(to, cx)
            && have_compatible_shapes([from, to], cx)
    }
}

/// Names a buffer through another memory space.
#[op(family = Cast, name = "memory_space_cast")]
pub struct MemorySpaceCastOp {
    #[named("memspacecast")]
    result: OpResult<AnyMemRef>,
}

#[implement]
impl CastLike for MemorySpaceCastOp {
    fn can_cast(from: Type, to: Type, cx: &Context) -> bool {
        let parts = |ty: Type| {
            let layout = ty.cast::<MemRefType>().map(|ranked| ranked.layout(cx));
            (ty.element_or_self(cx), ty.ranked_shape(cx), layout)
        };
        parts(from) == parts(to)
    }
}

/// Gives a buffer back, with a promise about the address of its memory.
#[op(dialect = MemRef, name = "assume_alignment", traits(Pure, SameOperandsAndResultType),
     format = "$memref `,` $alignment attr-dict `:` type($memref)")]
pub struct AssumeAlignmentOp {
    memref: Operand<MemRefType>,
    /// A number of bytes that the address is a multiple of.
    alignment: Attr<I32Attr>,
    #[named("assume_align")]
    result: OpResult<MemRefType>,
}

#[implement]
impl Verify for AssumeAlignmentOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let bytes = self.alignment(ir);
        ensure!(
            bytes > 0 && bytes.count_ones() == 1,
            "its alignment must be a power of two, not {bytes}"
        );
        Ok(())
    }
}

#[implement]
impl ResultSizes for AssumeAlignmentOp {
    fn result_size(&self, _: usize, dim: usize, b: &mut Builder<'_>) -> Option<Mixed> {
        let source = self.memref(b);
        Some(crate::size(source, dim, b))
    }
}

#[implement(CastOp, MemorySpaceCastOp, AssumeAlignmentOp)]
impl ViewLike for _ {}

/// Gives buffers back, with the promise that no two of them overlap.
#[op(dialect = MemRef, name = "distinct_objects", traits(Pure), format = "$operands attr-dict `:` type($operands)")]
pub struct DistinctObjectsOp {
    operands: Vec<Operand<MemRefType>>,
    results: Vec<OpResult<MemRefType>>,
}

#[implement]
impl InferTypes for DistinctObjectsOp {
    fn infer_types(op: &OpState, ir: &Ir) -> Result<Vec<Type>> {
        ensure!(!op.operands().is_empty(), "it needs at least one buffer");
        Ok(op.operands().iter().map(|operand| operand.ty(ir)).collect())
    }
}
