//! Regions.

use super::data::{RegionData, UNLOADED};
use super::{Block, Ir, NONE, Op, Region, Values};
use crate::EditIr;

impl Ir {
    /// Creates a region with no blocks, to be given to a new op.
    pub fn create_region(&mut self) -> Region {
        let index = self.regions.insert(RegionData { is_live: true, ..RegionData::default() });
        Region::at(self, index)
    }

    /// Marks an op's regions, which are empty, as unloaded, or takes that mark away.
    pub(crate) fn set_loaded(&mut self, op: Op, is_loaded: bool) {
        for region in op.regions(self).collect::<Vec<_>>() {
            region.data_mut(self).first_block = if is_loaded { NONE } else { UNLOADED };
        }
    }
}

impl Op {
    /// Whether its regions can be read. If not, they are still in a file, and touching them panics;
    /// see [`Op::load`].
    #[inline]
    #[track_caller]
    pub fn is_loaded(self, ir: &Ir) -> bool {
        ir.regions_of(self.data(ir))
            .first()
            .is_none_or(|region| ir.regions[*region].first_block != UNLOADED)
    }
}

impl Region {
    /// The op that it belongs to.
    #[inline]
    #[track_caller]
    pub fn parent(self, ir: &Ir) -> Option<Op> {
        Op::linked(ir, self.data(ir).op)
    }

    /// Which of its op's regions it is.
    #[track_caller]
    pub fn position(self, ir: &Ir) -> usize {
        self.data(ir).position as usize
    }

    /// Whether it has no blocks.
    #[track_caller]
    pub fn is_empty(self, ir: &Ir) -> bool {
        self.entry(ir).is_none()
    }

    /// Its first block.
    #[inline]
    #[track_caller]
    pub fn entry(self, ir: &Ir) -> Option<Block> {
        Block::linked(ir, self.data(ir).loaded().first_block)
    }

    /// Its last block.
    #[track_caller]
    pub fn last_block(self, ir: &Ir) -> Option<Block> {
        Block::linked(ir, self.data(ir).loaded().last_block)
    }

    /// Its block, if it has exactly one.
    #[track_caller]
    pub fn single_block(self, ir: &Ir) -> Option<Block> {
        self.entry(ir).filter(|entry| entry.next(ir).is_none())
    }

    /// Its blocks, in order.
    #[track_caller]
    pub fn blocks(self, ir: &Ir) -> impl Iterator<Item = Block> + Clone {
        std::iter::successors(self.entry(ir), |block| block.next(ir))
    }

    /// The ops directly in its blocks.
    #[track_caller]
    pub fn ops(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        self.blocks(ir).flat_map(|block| block.ops(ir))
    }

    /// The arguments of its first block; none if it is empty.
    #[track_caller]
    pub fn arguments(self, ir: &Ir) -> Values<'_> {
        self.entry(ir).map_or(Values::empty(ir), |entry| entry.arguments(ir))
    }

    /// Appends a new block with no arguments.
    #[track_caller]
    pub fn add_block(self, ir: &mut Ir) -> Block {
        let (region, block) = (self.checked(ir), ir.create_block());
        ir.link_block(block.index, region, NONE);
        block
    }

    /// Moves all the blocks of `other` here, before `next` or else last.
    #[track_caller]
    pub fn take_blocks(self, ir: &mut impl EditIr, other: Region, next: Option<Block>) {
        let ir = ir.ir_mut();
        while let Some(block) = other.entry(ir).filter(|_| self != other) {
            block.move_to(ir, self, next);
        }
    }

    /// Whether `other` is this region or inside it.
    #[track_caller]
    pub fn contains(self, ir: &Ir, other: Region) -> bool {
        std::iter::successors(Some(other), |region| region.parent(ir)?.parent_region(ir))
            .any(|outer| outer == self)
    }
}
