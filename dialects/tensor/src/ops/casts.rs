//! Changes of a tensor's type, and questions about it.

use isogloss::prelude::*;

use crate::Tensor;

/// States more or less of a tensor's rank and sizes.
#[op(dialect = Tensor, name = "cast", traits(Pure), format = "$source attr-dict `:` type($source) `to` type($result)")]
pub struct CastOp {
    source: Operand<AnyTensor>,
    #[named("cast")]
    result: OpResult<AnyTensor>,
}

#[implement]
impl CastLike for CastOp {
    fn can_cast(from: Type, to: Type, cx: &Context) -> bool {
        from.element_or_self(cx) == to.element_or_self(cx) && have_compatible_shapes([from, to], cx)
    }
}

/// Reads the bits of each element as another type of the same width.
#[op(dialect = Tensor, name = "bitcast", traits(Pure), format = "$source attr-dict `:` type($source) `to` type($result)")]
pub struct BitcastOp {
    source: Operand<TensorOf<AnyOf<(IntegerType, FloatType)>>>,
    result: OpResult<TensorOf<AnyOf<(IntegerType, FloatType)>>>,
}

#[implement]
impl CastLike for BitcastOp {
    fn can_cast(from: Type, to: Type, cx: &Context) -> bool {
        from.element_or_self(cx).bit_width() == to.element_or_self(cx).bit_width()
            && have_compatible_shapes([from, to], cx)
    }
}

/// Gives the size of one dimension.
#[op(dialect = Tensor, name = "dim", traits(NoMemoryEffect), format = "attr-dict $source `,` $index `:` type($source)")]
pub struct DimOp {
    source: Operand<AnyTensor>,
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
#[op(dialect = Tensor, name = "rank", traits(Pure), format = "$source attr-dict `:` type($source)")]
pub struct RankOp {
    source: Operand<AnyTensor>,
    #[named("rank")]
    result: OpResult<Index>,
}
