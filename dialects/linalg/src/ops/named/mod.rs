//! The ops that are declared by their formulas.

mod convolution;
mod depthwise;
mod elementwise;
mod pooling;
mod products;

pub use convolution::*;
pub use depthwise::*;
pub use elementwise::*;
pub use pooling::*;
pub use products::*;
