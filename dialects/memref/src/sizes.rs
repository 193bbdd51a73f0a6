//! The sizes of a buffer, as constants or values.

use isogloss::prelude::*;
use isogloss_arith::index_value;

use crate::{AllocOp, AllocaOp, DimOp, SubviewOp, ViewOp};

/// The size of one dimension of a memref. Unless its type states it, a `memref.dim` is inserted.
pub fn size(memref: Value, dim: usize, b: &mut Builder<'_>) -> Mixed {
    match memref.shape(b).get(dim) {
        None | Some(&DYNAMIC) => {
            DimOp::build(memref, index_value(dim as i64, b)).insert(b).result(b).into()
        }
        Some(size) => Mixed::Constant(*size),
    }
}

/// The [`size`] of each dimension of a ranked memref.
pub fn sizes(memref: Value, b: &mut Builder<'_>) -> Vec<Mixed> {
    (0..memref.shape(b).len()).map(|dim| size(memref, dim, b)).collect()
}

/// The size of one dimension of a memref, if its type states it or the op that makes it is given it.
pub fn known_size(memref: Value, dim: usize, ir: &Ir) -> Option<Mixed> {
    let (shape, size) = (memref.shape(ir), *memref.shape(ir).get(dim)?);
    if size != DYNAMIC {
        return Some(Mixed::Constant(size));
    }
    if let Some(subview) = memref.defined_by::<SubviewOp>(ir) {
        return subview.part_sizes(ir).get(dim).copied();
    }
    let given = memref.defined_by::<AllocOp>(ir).map(|op| op.dynamic_sizes(ir));
    let given = given.or_else(|| Some(memref.defined_by::<AllocaOp>(ir)?.dynamic_sizes(ir)));
    let given = given.or_else(|| Some(memref.defined_by::<ViewOp>(ir)?.dynamic_sizes(ir)))?;
    MixedList::new(shape, given).nth(dim)
}
