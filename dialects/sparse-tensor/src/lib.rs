//! MLIR's `sparse_tensor` dialect: tensors that store only some of their elements.
//!
//! ```mlir
//! #CSR = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>
//! %a = sparse_tensor.convert %dense : tensor<8x8xf64> to tensor<8x8xf64, #CSR>
//! %y = linalg.matvec ins(%a, %x : tensor<8x8xf64, #CSR>, tensor<8xf64>)
//!                    outs(%zeros : tensor<8xf64>) -> tensor<8xf64>
//! ```
//!
//! [`sparse_to_loops`] turns such code into loops over the stored entries.

mod attrs;
mod canonicalize;
pub mod files;
mod fold;
mod ops;
mod transforms;
mod types;

use isogloss::prelude::*;
use isogloss_arith::Arith;
use isogloss_complex::Complex;

pub use attrs::*;
pub use ops::*;
pub use transforms::{SparseToLoops, sparse_to_loops};
pub use types::*;

/// Tensors that store only some of their elements.
#[dialect(name = "sparse_tensor", depends(Arith, Complex))]
pub struct SparseTensor;

#[implement]
impl Inlining for SparseTensor {}

#[implement]
impl MakeConstant for SparseTensor {
    fn make_constant(&self, value: Attribute, ty: Type, b: &mut Builder<'_>) -> Option<Value> {
        Arith.make_constant(value, ty, b)
    }
}

#[implement]
impl Aliases for SparseTensor {
    fn attr_alias(&self, attr: Attribute, _: &Context) -> Option<String> {
        attr.is::<EncodingAttr>().then(|| "sparse".into())
    }
}
