//! What dialects of tensors and buffers share: lists of sizes that mix constants and values, slices,
//! reshapes and strides.
//!
//! The interfaces that go with them are [`SliceLike`](crate::interfaces::SliceLike),
//! [`ViewLike`](crate::interfaces::ViewLike), [`DimLike`](crate::interfaces::DimLike),
//! [`DestinationStyle`](crate::interfaces::DestinationStyle) and
//! [`ResultSizes`](crate::interfaces::ResultSizes).

mod mixed;
mod reassociation;
mod sizes;
mod slice;
mod strides;

pub use mixed::{Mixed, MixedList, MixedTuple};
pub use reassociation::Reassociation;
pub use sizes::{
    dropped_dims, dynamic_count, element_position, fold_dynamic_sizes, knows_sizes_of,
    merged_shape, size_product, size_sum, sizes_agree, verify_dynamic_sizes, verify_subscripts,
};
pub use slice::Slice;
pub use strides::Strides;
