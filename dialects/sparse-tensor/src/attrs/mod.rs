//! The encoding, its parts, and the dialect's enums.

mod encoding;
mod level;
mod slice;
mod syntax;

pub use encoding::EncodingAttr;
pub(crate) use encoding::Share;
use isogloss::prelude::*;
pub use level::{LevelFormat, LevelType};
pub use slice::SliceAttr;

use crate::SparseTensor;

/// A number that a storage specifier holds.
#[enum_def(dialect = SparseTensor, name = "kind", format = "$value")]
#[non_exhaustive]
pub enum SpecifierKind {
    /// The size of a level.
    #[case("lvl_sz")]
    LevelSize,
    /// How many positions a level has.
    #[case("pos_mem_sz")]
    PositionCount,
    /// How many coordinates a level has.
    #[case("crd_mem_sz")]
    CoordinateCount,
    /// How many values there are.
    #[case("val_mem_sz")]
    ValueCount,
    /// Where a slice begins.
    DimOffset,
    /// The step of a slice.
    DimStride,
}

/// How to sort.
#[enum_def(dialect = SparseTensor, name = "SparseTensorSortAlgorithm", format = "$value")]
#[non_exhaustive]
pub enum SortAlgorithm {
    /// Quicksort, with other ways for short or unlucky parts.
    HybridQuickSort,
    /// Insertion sort, which keeps equal items in order.
    InsertionSortStable,
    /// Quicksort.
    QuickSort,
    /// Heapsort.
    HeapSort,
}

/// Which way coordinates are translated.
#[enum_def(dialect = SparseTensor, name = "CrdTransDirection", format = "$value")]
pub enum Direction {
    /// From dimensions to levels.
    DimToLvl,
    /// From levels to dimensions.
    LvlToDim,
}
