//! The sizes of a buffer, as constants or values.

use isogloss::prelude::*;
use isogloss_arith::index_value;

use crate::DimOp;

/// The size of one dimension of a memref. Unless its type states it, a `memref.dim` is inserted.
pub fn size(b: &mut Builder<'_>, memref: Value, dim: usize) -> Mixed {
    match memref.shape(b).get(dim) {
        None | Some(&DYNAMIC) => {
            DimOp::build(memref, index_value(b, dim as i64)).insert(b).result(b).into()
        }
        Some(size) => Mixed::Constant(*size),
    }
}

/// The [`size`] of each dimension of a ranked memref.
pub fn sizes(b: &mut Builder<'_>, memref: Value) -> Vec<Mixed> {
    (0..memref.shape(b).len()).map(|dim| size(b, memref, dim)).collect()
}
