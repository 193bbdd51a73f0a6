//! Passes that make buffers of tensors, and free them.

mod classes;
mod deallocation;
mod empty_to_alloc;
mod flow;
mod one_shot;
mod schedule;

pub use deallocation::{BufferDeallocationPipeline, deallocate_buffers};
pub use empty_to_alloc::{EmptyTensorToAllocTensor, empty_tensor_to_alloc_tensor};
pub use one_shot::{LayoutChoice, OneShotBufferize, bufferize};
