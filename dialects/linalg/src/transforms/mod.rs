//! Passes on `linalg` ops.

mod from_elementwise;
mod fusion;
mod generalize;
mod parts;
mod softmax;
mod tile;
mod to_loops;
mod unit_dims;

pub use from_elementwise::{
    ConvertElementwiseToLinalg, convert_elementwise_to_linalg, generalize_elementwise,
};
pub use fusion::{LinalgFuseElementwiseOps, linalg_fuse_elementwise_ops};
pub use generalize::{LinalgGeneralizeNamedOps, generalize, linalg_generalize_named_ops};
pub use tile::{LinalgTile, TileLoop};
pub use to_loops::{
    ConvertLinalgToLoops, ConvertLinalgToParallelLoops, convert_linalg_to_loops,
    convert_linalg_to_parallel_loops,
};
pub use unit_dims::{LinalgFoldUnitExtentDims, linalg_fold_unit_extent_dims};
