//! MLIR's `tensor` dialect: making tensors, and taking and replacing parts of them. A tensor never
//! changes, so each update gives a new one.
//!
//! ```mlir
//! %rows = tensor.dim %t, %c0 : tensor<?x8xf32>
//! %column = tensor.extract_slice %t[0, 3] [%rows, 1] [1, 1] : tensor<?x8xf32> to tensor<?xf32>
//! %updated = tensor.insert %x into %column[%i] : tensor<?xf32>
//! ```

mod canonicalize;
mod casting;
mod fold;
mod ops;
mod sizes;
mod transforms;

use isogloss::prelude::*;
use isogloss_affine::Affine;
use isogloss_arith::Arith;

pub use casting::*;
pub use ops::*;
pub use sizes::{size, sizes};
pub use transforms::*;

/// Making tensors, and taking and replacing parts of them.
#[dialect(name = "tensor", depends(Affine, Arith))]
pub struct Tensor;

#[implement]
impl Inlining for Tensor {}
