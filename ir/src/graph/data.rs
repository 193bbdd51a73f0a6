//! What the arenas hold. Links are indices, and [`NONE`] links to nothing.

use smallvec::SmallVec;

use super::arena::NONE;
use crate::context::Raw;
use crate::{Location, Type};

/// In [`OpData::name`], marks the index of an unregistered op's name among the strings.
pub(crate) const UNREGISTERED: u32 = 1 << 31;
/// In [`ValueData::owner`], marks the index of an [`ArgumentData`].
pub(crate) const ARGUMENT: u32 = 1 << 31;
/// As [`ValueData::owner`], marks a value that the parser has seen used but not yet defined.
pub(crate) const FORWARD: u32 = NONE - 1;

/// As [`RegionData::first_block`], marks a region whose blocks are still in a file.
pub(crate) const UNLOADED: u32 = NONE - 1;

pub(crate) struct OpData {
    pub location: Location,
    /// A registered op's kind. Zero in a vacant slot.
    pub name: u32,
    pub block: u32,
    pub previous: u32,
    pub next: u32,
    /// Grows along the block, with gaps for insertions.
    pub order: u32,
    /// The index of the dictionary of discardable attributes.
    pub attrs: u32,
    pub first_result: u32,
    pub result_count: u32,
    pub first_operand: u32,
    pub operand_count: u32,
    /// The first of its words: inherent attributes, native properties and segment sizes.
    pub words: u32,
    pub extra: u32,
}

/// What few ops have.
#[derive(Default)]
pub(crate) struct OpExtra {
    pub regions: SmallVec<[u32; 4]>,
    pub first_edge: u32,
    pub edge_count: u32,
}

pub(crate) struct ValueData {
    pub ty: Type,
    pub first_use: u32,
    /// The defining op. [`NONE`] in a vacant slot.
    pub owner: u32,
}

pub(crate) struct ArgumentData {
    pub location: Location,
    pub block: u32,
    pub position: u32,
}

/// A use of a value as an operand, or of a block as a successor.
#[derive(Clone, Copy, Default)]
pub(crate) struct UseData {
    pub target: u32,
    pub owner: u32,
    pub previous: u32,
    pub next: u32,
}

pub(crate) struct BlockData {
    pub is_live: bool,
    pub region: u32,
    pub previous: u32,
    pub next: u32,
    pub first_op: u32,
    pub last_op: u32,
    pub first_edge: u32,
    pub arguments: SmallVec<[u32; 4]>,
}

pub(crate) struct RegionData {
    pub is_live: bool,
    pub op: u32,
    /// Its place among its op's regions.
    pub position: u32,
    pub first_block: u32,
    pub last_block: u32,
}

impl RegionData {
    /// All reading goes through this, so that an unloaded region never passes for an empty one.
    #[inline]
    #[track_caller]
    pub fn loaded(&self) -> &Self {
        assert!(
            self.first_block != UNLOADED,
            "this region is not loaded: call `load` on its op first"
        );
        self
    }
}

impl Default for OpData {
    fn default() -> Self {
        Self {
            location: Location::UNKNOWN,
            name: 0,
            block: NONE,
            previous: NONE,
            next: NONE,
            order: 0,
            attrs: NONE,
            first_result: 0,
            result_count: 0,
            first_operand: 0,
            operand_count: 0,
            words: NONE,
            extra: NONE,
        }
    }
}

impl Default for ValueData {
    fn default() -> Self {
        Self { ty: Type(Raw::PENDING), first_use: NONE, owner: NONE }
    }
}

impl Default for ArgumentData {
    fn default() -> Self {
        Self { location: Location::UNKNOWN, block: NONE, position: 0 }
    }
}

impl Default for BlockData {
    fn default() -> Self {
        let arguments = SmallVec::new();
        Self {
            is_live: false,
            region: NONE,
            previous: NONE,
            next: NONE,
            first_op: NONE,
            last_op: NONE,
            first_edge: NONE,
            arguments,
        }
    }
}

impl Default for RegionData {
    fn default() -> Self {
        Self { is_live: false, op: NONE, position: 0, first_block: NONE, last_block: NONE }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_binary_op_takes_104_bytes() {
        assert_eq!(size_of::<OpData>() + size_of::<ValueData>() + 2 * size_of::<UseData>(), 104);
    }
}
