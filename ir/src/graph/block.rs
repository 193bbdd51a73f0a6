//! Blocks: their ops, arguments and place in a region.

use super::data::{ARGUMENT, ArgumentData, BlockData, ValueData};
use super::{Block, Ir, NONE, Op, Region, Value, Values};
use crate::{EditIr, Location, Type};

impl Ir {
    /// Creates a block with no arguments, in no region.
    pub fn create_block(&mut self) -> Block {
        let index = self.blocks.insert(BlockData { is_live: true, ..BlockData::default() });
        Block::at(self, index)
    }

    fn join_blocks(&mut self, region: u32, previous: u32, next: u32) {
        match previous {
            NONE => self.regions[region].first_block = next,
            _ => self.blocks[previous].next = next,
        }
        match next {
            NONE => self.regions[region].last_block = previous,
            _ => self.blocks[next].previous = previous,
        }
    }

    /// Puts a detached block before `next`, or last.
    pub(crate) fn link_block(&mut self, block: u32, region: u32, next: u32) {
        let previous = if next == NONE {
            self.regions[region].loaded().last_block
        } else {
            self.blocks[next].previous
        };
        self.blocks[block].region = region;
        self.join_blocks(region, previous, block);
        self.join_blocks(region, block, next);
    }
}

impl Block {
    /// The region that it is in.
    #[inline]
    #[track_caller]
    pub fn region(self, ir: &Ir) -> Option<Region> {
        Region::linked(ir, self.data(ir).region)
    }

    /// The op that it is in.
    #[track_caller]
    pub fn parent(self, ir: &Ir) -> Option<Op> {
        self.region(ir)?.parent(ir)
    }

    /// Whether it is the first block of a region.
    #[track_caller]
    pub fn is_entry(self, ir: &Ir) -> bool {
        self.data(ir).region != NONE && self.data(ir).previous == NONE
    }

    /// The next block of its region.
    #[inline]
    #[track_caller]
    pub fn next(self, ir: &Ir) -> Option<Block> {
        Block::linked(ir, self.data(ir).next)
    }

    /// The previous block of its region.
    #[track_caller]
    pub fn previous(self, ir: &Ir) -> Option<Block> {
        Block::linked(ir, self.data(ir).previous)
    }

    /// Whether it has no ops.
    #[track_caller]
    pub fn is_empty(self, ir: &Ir) -> bool {
        self.data(ir).first_op == NONE
    }

    /// Its first op.
    #[inline]
    #[track_caller]
    pub fn first_op(self, ir: &Ir) -> Option<Op> {
        Op::linked(ir, self.data(ir).first_op)
    }

    /// Its last op.
    #[inline]
    #[track_caller]
    pub fn last_op(self, ir: &Ir) -> Option<Op> {
        Op::linked(ir, self.data(ir).last_op)
    }

    /// Its last op, if that is a terminator or, being unregistered, could be.
    #[track_caller]
    pub fn terminator(self, ir: &Ir) -> Option<Op> {
        self.last_op(ir).filter(|op| op.def(ir).is_none_or(|def| def.digest().flags.terminator))
    }

    /// Its ops, in order.
    #[inline]
    #[track_caller]
    pub fn ops(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        std::iter::successors(self.first_op(ir), |op| Op::linked(ir, ir.ops[op.index].next))
    }

    /// The blocks that its last op may branch to.
    #[track_caller]
    pub fn successors(self, ir: &Ir) -> impl Iterator<Item = Block> + Clone {
        self.last_op(ir).into_iter().flat_map(|op| op.successors(ir))
    }

    /// Its arguments.
    #[inline]
    #[track_caller]
    pub fn arguments(self, ir: &Ir) -> Values<'_> {
        Values::listed(ir, &self.data(ir).arguments)
    }

    /// One argument.
    ///
    /// # Panics
    /// If there is none at `index`.
    #[track_caller]
    pub fn argument(self, ir: &Ir, index: usize) -> Value {
        self.arguments(ir).at(index)
    }

    /// Appends an argument.
    #[track_caller]
    pub fn add_argument(
        self,
        ir: &mut impl EditIr,
        ty: impl Into<Type>,
        location: Location,
    ) -> Value {
        let ir = ir.ir_mut();
        self.insert_argument(ir, self.arguments(ir).len(), ty, location)
    }

    /// Inserts an argument before `index`.
    ///
    /// # Panics
    /// If `index` is past the end.
    #[track_caller]
    pub fn insert_argument(
        self,
        ir: &mut impl EditIr,
        index: usize,
        ty: impl Into<Type>,
        location: Location,
    ) -> Value {
        let ir = ir.ir_mut();
        let ty = ty.into();
        ir.check_owns(ty.0);
        ir.check_owns(location.raw());
        assert!(index <= self.arguments(ir).len(), "there is no argument {index} to insert before");
        let argument =
            ir.arguments.insert(ArgumentData { location, block: self.index, position: 0 });
        let value = ir.values.insert(ValueData { ty, first_use: NONE, owner: argument | ARGUMENT });
        self.data_mut(ir).arguments.insert(index, value);
        self.renumber_arguments(ir, index);
        Value::at(ir, value)
    }

    /// Removes an argument.
    ///
    /// # Panics
    /// If there is none at `index`, or it is still used.
    #[track_caller]
    pub fn erase_argument(self, ir: &mut impl EditIr, index: usize) {
        let ir = ir.ir_mut();
        assert!(!self.argument(ir, index).is_used(ir), "this argument is still used");
        let value = self.data_mut(ir).arguments.remove(index);
        let argument = ir.values.remove(value).owner & !ARGUMENT;
        ir.arguments.remove(argument);
        self.renumber_arguments(ir, index);
    }

    fn renumber_arguments(self, ir: &mut Ir, from: usize) {
        for (position, value) in ir.blocks[self.index].arguments.iter().enumerate().skip(from) {
            ir.arguments[ir.values[*value].owner & !ARGUMENT].position = position as u32;
        }
    }

    /// Puts it in `region`, before `next` or else last, taking it from where it is, if anywhere.
    ///
    /// # Panics
    /// If `next` is not in `region`, or `region` is inside the block itself.
    #[track_caller]
    pub fn move_to(self, ir: &mut impl EditIr, region: Region, next: Option<Block>) {
        let ir = ir.ir_mut();
        assert!(
            next.is_none_or(|next| next.region(ir) == Some(region)),
            "the next block is in another region"
        );
        if !self.is_empty(ir) {
            let mut outer = std::iter::successors(region.parent(ir), |op| op.parent(ir));
            assert!(outer.all(|op| op.block(ir) != Some(self)), "a block cannot move into itself");
        }
        if next != Some(self) {
            self.detach(ir);
            ir.link_block(self.index, region.checked(ir), next.map_or(NONE, |block| block.index));
        }
    }

    /// Takes it out of its region. It keeps its ops and uses, and can be put back.
    #[track_caller]
    pub fn detach(self, ir: &mut Ir) {
        let data = self.data_mut(ir);
        let [region, previous, next] = [&mut data.region, &mut data.previous, &mut data.next]
            .map(|link| std::mem::replace(link, NONE));
        if region != NONE {
            ir.join_blocks(region, previous, next);
        }
    }

    /// Moves `first` and the ops after it to a new block, which follows this one. Adds no branch.
    ///
    /// # Panics
    /// If `first` is not in this block.
    #[track_caller]
    pub fn split_before(self, ir: &mut impl EditIr, first: Op) -> Block {
        let ir = ir.ir_mut();
        assert!(first.block(ir) == Some(self), "the op is in another block");
        let tail = ir.create_block();
        if let Some(region) = self.region(ir) {
            tail.move_to(ir, region, self.next(ir));
        }
        let mut moving = Some(first);
        while let Some(op) = moving {
            moving = op.next(ir);
            op.detach(ir);
            ir.link_op(op.index, tail.index, NONE);
        }
        tail
    }
}
