//! MLIR's `bufferization` dialect: the seams between code on tensors and code on buffers.
//!
//! ```mlir
//! %t = bufferization.to_tensor %buffer restrict writable : memref<8xf32> to tensor<8xf32>
//! %updated = tensor.insert %x into %t[%i] : tensor<8xf32>
//! bufferization.materialize_in_destination %updated in writable %buffer
//!     : (tensor<8xf32>, memref<8xf32>) -> ()
//! ```
//!
//! [`OneShotBufferize`] turns the first kind of code into the second, for each op that is
//! [`Bufferizable`], and [`BufferDeallocationPipeline`] then frees the buffers.

mod attrs;
mod buffers;
mod canonicalize;
mod fold;
mod interface;
mod models;
mod ops;
mod transforms;

use isogloss::prelude::*;
use isogloss_memref::MemRef;
use isogloss_tensor::Tensor;

pub use buffers::for_each_index;
pub use interface::{Access, BufferRewriter, Bufferizable, ResultBuffer};
pub use ops::*;
pub use transforms::*;

/// The seams between code on tensors and code on buffers.
#[dialect(name = "bufferization", depends(MemRef, Tensor))]
pub struct Bufferization;

#[implement]
impl Inlining for Bufferization {}
