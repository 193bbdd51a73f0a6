//! Views of a part of a buffer.

use isogloss::prelude::*;
use isogloss::shape::{knows_sizes_of, verify_dynamic_sizes};

use super::{verify_row_major, verify_same_element, verify_same_space};
use crate::layouts::dropped_by_strides;
use crate::{MemRef, StridedMemRef, subview_type};

/// A view of a slice of a buffer. Its type may leave out sizes of 1.
#[op(dialect = MemRef, name = "subview", traits(Pure), segments(operands),
     format = "$source `` custom<MixedList>($offsets, $static_offsets) custom<MixedList>($sizes, $static_sizes)
               custom<MixedList>($strides, $static_strides) attr-dict `:` type($source) `to` type($result)")]
pub struct SubviewOp {
    source: Operand<StridedMemRef>,
    offsets: Vec<Operand<Index>>,
    sizes: Vec<Operand<Index>>,
    strides: Vec<Operand<Index>>,
    static_offsets: Attr<DenseI64ArrayAttr>,
    static_sizes: Attr<DenseI64ArrayAttr>,
    static_strides: Attr<DenseI64ArrayAttr>,
    #[named("subview")]
    result: OpResult<StridedMemRef>,
}

impl SubviewOp {
    /// Begins the op for `slice`, with a result of type `ty`; see [`subview_type`].
    pub fn of(cx: &Context, source: Value, slice: &Slice, ty: MemRefType) -> SubviewOpBuilder {
        let [offsets, sizes, strides] = slice.split(cx);
        let op = Self::build(source, offsets.0, sizes.0, strides.0, ty);
        op.offsets(offsets.1).sizes(sizes.1).strides(strides.1)
    }

    /// Inserts the op for `slice`, with all its dimensions.
    ///
    /// # Errors
    /// If `source` has no strides.
    pub fn create(source: Value, slice: &Slice, b: &mut Builder<'_>) -> Result<Self> {
        Self::create_reduced(source, slice, &[], b)
    }

    /// [`create`](Self::create), without the dimensions for which `dropped` has `true`.
    pub fn create_reduced(
        source: Value,
        slice: &Slice,
        dropped: &[bool],
        b: &mut Builder<'_>,
    ) -> Result<Self> {
        // The verifier refuses a constant offset at the end of a dimension, even for an empty slice.
        let mut slice = slice.clone();
        while let Some(dim) = slice.dim_out_of_bounds(source.shape(b)) {
            slice.offsets[dim] = isogloss_arith::index_value(slice.offsets[dim], b).into();
        }
        let ty = subview_type(b, source.ty_as(b), &slice, dropped)?;
        Ok(Self::of(b, source, &slice, ty).insert(b))
    }

    fn unreduced_type(self, ir: &Ir) -> Result<MemRefType> {
        subview_type(ir, self.source(ir).ty_as(ir), &self.slice(ir), &[])
    }
}

#[implement]
impl SliceLike for SubviewOp {
    fn whole(&self, ir: &Ir) -> Value {
        self.source(ir)
    }

    fn part(&self, ir: &Ir) -> Value {
        self.result(ir)
    }

    fn dropped_dims(&self, ir: &Ir) -> Vec<bool> {
        let (full, result) = (self.unreduced_type(ir).ok(), self.result(ir).ty_as(ir));
        full.and_then(|full| dropped_by_strides(ir, full, result))
            .unwrap_or_else(|| vec![false; self.source(ir).shape(ir).len()])
    }
}

#[implement]
impl Verify for SubviewOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        verify_same_space(ir, self.source(ir), self.result(ir))?;
        verify_same_element(ir, self.source(ir), self.result(ir))?;
        let (full, result) = (self.unreduced_type(ir)?, self.result(ir).ty_as(ir));
        let offset = |ty: MemRefType| ty.strides(ir).map(|strides| strides.offset);
        ensure!(
            offset(full) == offset(result) && dropped_by_strides(ir, full, result).is_some(),
            "its result must be {full}, or that without some sizes of 1, not {result}"
        );
        Ok(())
    }
}

/// A view of a buffer's memory with any offset, sizes and strides. Those of the source play no part.
#[op(dialect = MemRef, name = "reinterpret_cast", traits(Pure), segments(operands),
     format = "$source `to` `offset` `` `:` custom<MixedList>($offsets, $static_offsets)
               `` `,` `sizes` `` `:` custom<MixedList>($sizes, $static_sizes)
               `` `,` `strides` `` `:` custom<MixedList>($strides, $static_strides)
               attr-dict `:` type($source) `to` type($result)")]
pub struct ReinterpretCastOp {
    source: Operand<AnyMemRef>,
    offsets: Vec<Operand<Index>>,
    sizes: Vec<Operand<Index>>,
    strides: Vec<Operand<Index>>,
    static_offsets: Attr<DenseI64ArrayAttr>,
    static_sizes: Attr<DenseI64ArrayAttr>,
    static_strides: Attr<DenseI64ArrayAttr>,
    #[named("reinterpret_cast")]
    result: OpResult<StridedMemRef>,
}

impl ReinterpretCastOp {
    /// Begins the op for a layout, which is given as a slice with just one offset.
    pub fn of(
        cx: &Context,
        source: Value,
        layout: &Slice,
        ty: MemRefType,
    ) -> ReinterpretCastOpBuilder {
        let [offsets, sizes, strides] = layout.split(cx);
        let op = Self::build(source, offsets.0, sizes.0, strides.0, ty);
        op.offsets(offsets.1).sizes(sizes.1).strides(strides.1)
    }

    /// Its one offset, its sizes and its strides.
    pub fn layout_lists(self, ir: &Ir) -> [MixedList<'_>; 3] {
        [
            MixedList::new(self.static_offsets(ir).values(ir), self.offsets(ir)),
            MixedList::new(self.static_sizes(ir).values(ir), self.sizes(ir)),
            MixedList::new(self.static_strides(ir).values(ir), self.strides(ir)),
        ]
    }
}

#[implement]
impl Verify for ReinterpretCastOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        verify_same_space(ir, self.source(ir), self.result(ir))?;
        verify_same_element(ir, self.source(ir), self.result(ir))?;
        let ty = self.result(ir).ty_as::<MemRefType>(ir);
        let Strides { offset, strides } = ty.strides(ir).expect("its constraint has been checked");
        let stated = [("offset", &[offset][..]), ("size", ty.shape(ir)), ("stride", &strides)];
        for (list, (noun, stated)) in self.layout_lists(ir).iter().zip(stated) {
            list.verify(noun, stated.len())?;
            let is_negative = list.numbers().iter().any(|number| *number < 0 && *number != DYNAMIC);
            ensure!(noun == "stride" || !is_negative, "its {noun}s cannot be negative");
            ensure!(
                knows_sizes_of(list.numbers(), stated),
                "it must have each {noun} that {ty} states"
            );
        }
        Ok(())
    }
}

/// A view of bytes as elements of another type.
#[op(dialect = MemRef, name = "view", traits(Pure),
     format = "$source `[` $byte_shift `]` `` `[` $dynamic_sizes `]` attr-dict `:` type($source) `to` type($result)")]
pub struct ViewOp {
    source: Operand<AllOf<(MemRefOf<I8>, Rank<1>)>>,
    /// How many bytes come before the first element.
    byte_shift: Operand<Index>,
    /// The sizes that the type does not state.
    dynamic_sizes: Vec<Operand<Index>>,
    #[named("view")]
    result: OpResult<MemRefType>,
}

#[implement]
impl Verify for ViewOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        verify_row_major(ir, [self.source(ir), self.result(ir)])?;
        verify_same_space(ir, self.source(ir), self.result(ir))?;
        verify_dynamic_sizes(self.result(ir), self.dynamic_sizes(ir).len(), ir)
    }
}

#[implement(SubviewOp, ReinterpretCastOp, ViewOp)]
impl ViewLike for _ {}
