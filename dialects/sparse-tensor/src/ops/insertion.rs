//! The steps by which MLIR's own sparsifier fills a tensor.

use isogloss::prelude::*;
use isogloss_memref::StridedMemRef;

use super::encoding;
use crate::{AnySparseTensor, SortAlgorithm, SparseTensor};

type ListOf<C> = AllOf<(MemRefOf<C>, Rank<1>)>;
type StridedList = AllOf<(StridedMemRef, Rank<1>)>;

/// Appends a value to the used part of a buffer, which it may replace with a larger one.
#[op(dialect = SparseTensor, name = "push_back",
     format = "(`inbounds` $inbounds^)? $size `,` $buffer `,` $value (`,` $count^)? attr-dict
               `:` type($size) `,` type($buffer) `,` type($value) (`,` type($count)^)?")]
pub struct PushBackOp {
    /// How much of the buffer is in use.
    size: Operand<Index>,
    buffer: Operand<ListOf<AnyType>>,
    #[ty(element_of(buffer))]
    value: Operand,
    /// How often to append it, if not once.
    count: Option<Operand<Index>>,
    /// Whether there is known to be room.
    inbounds: Flag,
    #[ty(buffer)]
    #[named("outBuffer")]
    new_buffer: OpResult<ListOf<AnyType>>,
    #[named("newSize")]
    new_size: OpResult<Index>,
}

#[implement]
impl Verify for PushBackOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let count = self.count(ir).and_then(|count| count.constant_i64(ir)).unwrap_or(1);
        ensure!(count >= 1, "it cannot append a value {count} times");
        Ok(())
    }
}

/// Gives dense buffers in which to gather one run of a tensor's last level.
#[op(dialect = SparseTensor, name = "expand",
     format = "$tensor attr-dict `:` type($tensor) `to` type($values) `,` type($filled) `,` type($added)")]
pub struct ExpandOp {
    tensor: Operand<AnySparseTensor>,
    /// By coordinate.
    #[named]
    values: OpResult<StridedList>,
    /// For each coordinate, whether it has a value.
    #[named]
    filled: OpResult<ListOf<I1>>,
    /// The coordinates that have one.
    #[named]
    added: OpResult<ListOf<Index>>,
    /// How many those are.
    #[named]
    count: OpResult<Index>,
}

/// Moves into a tensor what was gathered since `sparse_tensor.expand`, and clears the buffers.
#[op(dialect = SparseTensor, name = "compress",
     format = "$values `,` $filled `,` $added `,` $count `into` $tensor `[` $coordinates `]` attr-dict
               `:` type($values) `,` type($filled) `,` type($added) `,` type($tensor)")]
pub struct CompressOp {
    values: Operand<StridedList>,
    filled: Operand<ListOf<I1>>,
    added: Operand<ListOf<Index>>,
    count: Operand<Index>,
    tensor: Operand<AnySparseTensor>,
    /// Those of all levels but the last.
    coordinates: Vec<Operand<Index>>,
    #[ty(tensor)]
    result: OpResult<AnySparseTensor>,
}

#[implement]
impl Verify for CompressOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let wanted = encoding(self.tensor(ir), ir).levels(ir).len() - 1;
        ensure!(self.coordinates(ir).len() == wanted, "it needs {}", counted(wanted, "coordinate"));
        Ok(())
    }
}

/// Gives a tensor whose storage has been changed in place, ready to be read.
#[op(dialect = SparseTensor, name = "load", traits(SameOperandsAndResultType),
     format = "$tensor (`hasInserts` $has_inserts^)? attr-dict `:` type($tensor)")]
pub struct LoadOp {
    tensor: Operand<AnySparseTensor>,
    /// Whether entries were added.
    #[attr(rename = "hasInserts")]
    has_inserts: Flag,
    result: OpResult<AnyTensor>,
}

/// Sorts the rows of a flat buffer in place, and moves the items of other buffers with them.
#[op(dialect = SparseTensor, name = "sort",
     format = "$algorithm $count `,` $rows (`jointly` $others^)? attr-dict
               `:` type($rows) (`jointly` type($others)^)?")]
pub struct SortOp {
    /// How many rows there are.
    count: Operand<Index>,
    rows: Operand<ListOf<AnyOf<(IntegerType, Index)>>>,
    others: Vec<Operand<ListOf<AnyType>>>,
    /// The order in which the keys at the front of a row count.
    #[attr(rename = "perm_map")]
    key_order: Attr<AffineMapAttr>,
    /// How many more items a row has.
    #[attr(rename = "ny")]
    extra_columns: Option<Attr<IndexAttr>>,
    algorithm: Attr<SortAlgorithm>,
}

#[implement]
impl Verify for SortOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let keys = self.key_order(ir).as_permutation(ir).map_or(0, |order| order.len());
        ensure!(keys > 0, "'perm_map' must be a permutation of at least one key");
        let Some(count) = self.count(ir).constant_i64(ir) else { return Ok(()) };
        let width = keys as i128 + i128::from(self.extra_columns(ir).unwrap_or(0));
        let others = self.others(ir).map(|buffer| (buffer, 1));
        for (buffer, width) in std::iter::once((self.rows(ir), width)).chain(others) {
            let (length, needed) = (buffer.shape(ir)[0], i128::from(count) * width);
            ensure!(
                length == DYNAMIC || i128::from(length) >= needed,
                "{} is too short for {needed} items",
                buffer.ty(ir)
            );
        }
        Ok(())
    }
}
