use std::ops::Range;

use isogloss::prelude::*;
use isogloss::shape::verify_dynamic_sizes;

use crate::Bufferization;

/// A tensor that gets a buffer of its own. Unless it is a copy, its elements are not specified.
#[op(dialect = Bufferization, name = "alloc_tensor", segments(operands),
     format = "`(` $dynamic_sizes `)` (`copy` `(` $copy^ `)`)? (`size_hint` `` `=` `` $size_hint^)? attr-dict `:` type($result)")]
pub struct AllocTensorOp {
    /// The sizes that the type does not state, unless it is a copy.
    dynamic_sizes: Vec<Operand<Index>>,
    #[ty(result)]
    copy: Option<Operand<AnyTensor>>,
    /// For a sparse tensor, about how many elements it will store.
    size_hint: Option<Operand<Index>>,
    memory_space: Option<Attr<AnyAttr>>,
    result: OpResult<AnyTensor>,
}

#[implement]
impl Verify for AllocTensorOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        match (self.copy(ir), self.dynamic_sizes(ir).len()) {
            (None, count) => verify_dynamic_sizes(self.result(ir), count, ir),
            (_, 0) => Ok(()),
            _ => bail!("a copy has the sizes of its original, so it takes none"),
        }
    }
}

#[implement]
impl ResultSizes for AllocTensorOp {
    fn result_size(&self, _: usize, dim: usize, b: &mut Builder<'_>) -> Option<Mixed> {
        match self.copy(b) {
            Some(original) => Some(isogloss_tensor::size(original, dim, b)),
            None => MixedList::new(self.result(b).shape(b), self.dynamic_sizes(b)).nth(dim),
        }
    }
}

/// Frees the storage of a tensor.
#[op(dialect = Bufferization, name = "dealloc_tensor", format = "$tensor attr-dict `:` type($tensor)")]
pub struct DeallocTensorOp {
    tensor: Operand<AnyTensor>,
}

/// Gives the elements of a buffer as a tensor.
#[op(dialect = Bufferization, name = "to_tensor",
     format = "$buffer (`restrict` $restrict^)? (`writable` $writable^)? attr-dict `:` type($buffer) `to` type($tensor)")]
pub struct ToTensorOp {
    #[effects(Read)]
    buffer: Operand<AnyMemRef>,
    /// Whether this is the only way from tensors to that memory.
    restrict: Flag,
    /// Whether bufferization may write to that memory.
    writable: Flag,
    tensor: OpResult<AnyTensor>,
}

/// Gives the buffer that a tensor is going to have.
#[op(dialect = Bufferization, name = "to_buffer", traits(Pure),
     format = "$tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)")]
pub struct ToBufferOp {
    tensor: Operand<AnyTensor>,
    /// Whether nothing writes to the buffer.
    read_only: Flag,
    buffer: OpResult<AnyMemRef>,
}

#[implement(ToTensorOp, ToBufferOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (tensor, buffer) = (self.tensor(ir).ty(ir), self.buffer(ir).ty(ir));
        let parts = |ty: Type| (ty.ranked_shape(ir).unwrap_or_default(), ty.element_or_self(ir));
        ensure!(
            parts(tensor) == parts(buffer),
            "{tensor} and {buffer} must have one shape and element type"
        );
        Ok(())
    }
}

/// Makes sure that a tensor's elements end up in a buffer, or in that of another tensor.
#[op(dialect = Bufferization, name = "materialize_in_destination", traits(SameOperandsElementType),
     format = "$source `in` (`restrict` $restrict^)? (`writable` $writable^)? $dest attr-dict `:` functional-type(operands, results)")]
pub struct MaterializeInDestinationOp {
    source: Operand<AnyTensor>,
    dest: Operand<AnyOf<(AnyTensor, AnyMemRef)>>,
    /// Whether this is the only way from tensors to the memory of a buffer.
    restrict: Flag,
    /// It is set if, and only if, the destination is a buffer.
    writable: Flag,
    /// The updated destination, if that is a tensor.
    result: Option<OpResult<AnyTensor>>,
}

#[implement]
impl Verify for MaterializeInDestinationOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (source, dest) = (self.source(ir).ty(ir), self.dest(ir).ty(ir));
        ensure!(
            self.writable(ir) == dest.is_memref(),
            "it must say 'writable' of a buffer, and not of a tensor"
        );
        ensure!(dest.is_memref() || !self.restrict(ir), "it can only say 'restrict' of a buffer");
        let is_ranked = |ty: Type| ty.ranked_shape(ir).is_some();
        ensure!(
            is_ranked(source) == is_ranked(dest) && have_compatible_shapes([source, dest], ir),
            "{source} and {dest} must have one shape"
        );
        Ok(())
    }
}

#[implement]
impl DestinationStyle for MaterializeInDestinationOp {
    fn destination_range(&self, _: &Ir) -> Range<usize> {
        1..2
    }
}

#[implement]
impl MemoryEffects for MaterializeInDestinationOp {
    fn effects(&self, ir: &Ir) -> Vec<Effect> {
        let buffer = Some(self.dest(ir)).filter(|dest| dest.ty(ir).is_memref());
        buffer.map(|buffer| Effect::on(buffer, EffectKind::Write)).into_iter().collect()
    }
}

#[implement]
impl ResultSizes for MaterializeInDestinationOp {
    fn result_size(&self, _: usize, dim: usize, b: &mut Builder<'_>) -> Option<Mixed> {
        let dest = self.dest(b);
        Some(isogloss_tensor::size(dest, dim, b))
    }
}

/// A copy of a buffer, or the buffer itself: neither may be written afterwards.
#[op(dialect = Bufferization, name = "clone", format = "$source attr-dict `:` type($source) `to` type($result)")]
pub struct CloneOp {
    #[effects(Read)]
    source: Operand<AnyMemRef>,
    #[effects(Write, Allocate)]
    result: OpResult<AnyMemRef>,
}

/// Frees each buffer whose condition holds, once, unless it shares memory with a retained one.
#[op(dialect = Bufferization, name = "dealloc", segments(operands),
     format = "(` ` `(` $memrefs^ `:` type($memrefs) `)` `if` ` ` `(` $conditions `)`)?
               (`retain` ` ` `(` $retained^ `:` type($retained) `)`)? attr-dict")]
pub struct DeallocOp {
    memrefs: Vec<Operand<AnyMemRef>>,
    conditions: Vec<Operand<I1>>,
    retained: Vec<Operand<AnyMemRef>>,
    /// For each retained buffer, whether it kept one from being freed.
    ownerships: Vec<OpResult<I1>>,
}

#[implement]
impl InferTypes for DeallocOp {
    fn infer_types(op: &OpState, ir: &Ir) -> Result<Vec<Type>> {
        let sizes =
            op.attr(ir, "operandSegmentSizes").and_then(|sizes| DenseI32ArrayAttr::read(sizes, ir));
        let retained = sizes.and_then(|sizes| sizes.values(ir).last().copied()).unwrap_or(0);
        Ok(op.operands().iter().take(retained as usize).map(|_| Type::I1).collect())
    }
}

#[implement]
impl Verify for DeallocOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        ensure!(
            self.memrefs(ir).len() == self.conditions(ir).len(),
            "it needs one condition for each buffer"
        );
        Ok(())
    }
}
