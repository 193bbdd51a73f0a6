//! Taking and replacing slices. The type of a slice may leave out sizes of 1.

use isogloss::prelude::*;
use isogloss::shape::dropped_dims;
use isogloss_scf::{InParallelOp, ParallelUpdate, SequentialUpdate};

use super::{reshaped_type, verify_same_element};
use crate::Tensor;

/// Gives a slice of a tensor.
#[op(dialect = Tensor, name = "extract_slice", traits(Pure), segments(operands),
     format = "$source `` custom<MixedList>($offsets, $static_offsets) custom<MixedList>($sizes, $static_sizes)
               custom<MixedList>($strides, $static_strides) attr-dict `:` type($source) `to` type($result)")]
pub struct ExtractSliceOp {
    source: Operand<RankedTensorType>,
    offsets: Vec<Operand<Index>>,
    sizes: Vec<Operand<Index>>,
    strides: Vec<Operand<Index>>,
    static_offsets: Attr<DenseI64ArrayAttr>,
    static_sizes: Attr<DenseI64ArrayAttr>,
    static_strides: Attr<DenseI64ArrayAttr>,
    #[named("extracted_slice")]
    result: OpResult<RankedTensorType>,
}

#[op_family(dialect = Tensor, segments(operands),
            format = "$source `into` $dest `` custom<MixedList>($offsets, $static_offsets)
                      custom<MixedList>($sizes, $static_sizes) custom<MixedList>($strides, $static_strides)
                      attr-dict `:` type($source) `into` type($dest)")]
struct Insertion {
    source: Operand<RankedTensorType>,
    dest: Operand<RankedTensorType>,
    offsets: Vec<Operand<Index>>,
    sizes: Vec<Operand<Index>>,
    strides: Vec<Operand<Index>>,
    static_offsets: Attr<DenseI64ArrayAttr>,
    static_sizes: Attr<DenseI64ArrayAttr>,
    static_strides: Attr<DenseI64ArrayAttr>,
}

/// Gives a tensor with a slice replaced.
#[op(family = Insertion, name = "insert_slice", traits(Pure))]
pub struct InsertSliceOp {
    #[ty(dest)]
    #[named("inserted_slice")]
    result: OpResult<RankedTensorType>,
}

/// Replaces a slice of a tensor that the iterations of a parallel loop share.
#[op(family = Insertion, name = "parallel_insert_slice")]
pub struct ParallelInsertSliceOp;

impl ExtractSliceOp {
    /// Begins the op for `slice`, with a result of type `ty`.
    pub fn of(
        cx: &Context,
        source: Value,
        slice: &Slice,
        ty: RankedTensorType,
    ) -> ExtractSliceOpBuilder {
        let [offsets, sizes, strides] = slice.split(cx);
        let op = Self::build(source, offsets.0, sizes.0, strides.0, ty);
        op.offsets(offsets.1).sizes(sizes.1).strides(strides.1)
    }

    /// Inserts the op for `slice`, with all its dimensions.
    ///
    /// # Panics
    /// If `source` is not a ranked tensor, or a size is negative.
    pub fn create(source: Value, slice: &Slice, b: &mut Builder<'_>) -> Self {
        Self::of(b, source, slice, reshaped_type(b, source, &slice.shape())).insert(b)
    }
}

impl InsertSliceOp {
    /// Begins the op for `slice`.
    pub fn of(cx: &Context, source: Value, dest: Value, slice: &Slice) -> InsertSliceOpBuilder {
        let [offsets, sizes, strides] = slice.split(cx);
        let op = Self::build(source, dest, offsets.0, sizes.0, strides.0);
        op.offsets(offsets.1).sizes(sizes.1).strides(strides.1)
    }
}

impl ParallelInsertSliceOp {
    /// Begins the op for `slice`.
    pub fn of(
        cx: &Context,
        source: Value,
        dest: Value,
        slice: &Slice,
    ) -> ParallelInsertSliceOpBuilder {
        let [offsets, sizes, strides] = slice.split(cx);
        let op = Self::build(source, dest, offsets.0, sizes.0, strides.0);
        op.offsets(offsets.1).sizes(sizes.1).strides(strides.1)
    }
}

#[implement(ExtractSliceOp, InsertSliceOp, ParallelInsertSliceOp)]
impl SliceLike for _ {
    fn whole(&self, ir: &Ir) -> Value {
        self.operand(ir, if self.is::<ExtractSliceOp>(ir) { 0 } else { 1 })
    }

    fn part(&self, ir: &Ir) -> Value {
        self.cast::<ExtractSliceOp>(ir).map_or(self.source(ir), |extract| extract.result(ir))
    }
}

#[implement(ExtractSliceOp, InsertSliceOp, ParallelInsertSliceOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (part, sizes) = (self.part(ir), self.static_sizes(ir).values(ir));
        ensure!(
            dropped_dims(sizes, part.shape(ir)).is_some(),
            "its slice must be {}, or that without some sizes of 1, not {}",
            reshaped_type(ir, self.whole(ir), sizes),
            part.ty(ir)
        );
        let may_combine = |parent: Op| parent.is::<InParallelOp>(ir) || parent.def(ir).is_none();
        ensure!(
            !self.is::<ParallelInsertSliceOp>(ir) || self.parent(ir).is_some_and(may_combine),
            "it must be directly inside 'scf.forall.in_parallel'"
        );
        verify_same_element(ir, self.whole(ir), part)
    }
}

#[implement]
impl ParallelUpdate for ParallelInsertSliceOp {
    fn updated_tensors<'a>(&self, ir: &'a Ir) -> Values<'a> {
        self.operands(ir).slice(1..2)
    }
}

#[implement]
impl SequentialUpdate for ParallelInsertSliceOp {
    fn build_sequential(&self, tensor: Value, b: &mut Builder<'_>) -> Value {
        InsertSliceOp::of(b, self.source(b), tensor, &self.slice(b)).insert(b).result(b)
    }
}
