//! Erasing ops, blocks and regions, with all that is inside them.

use super::data::{ARGUMENT, BlockData};
use super::{Block, Change, Ir, NONE, Op, Region};

/// Things that are erased together, and so may use each other.
#[derive(Default)]
struct Doomed {
    ops: Vec<u32>,
    blocks: Vec<u32>,
    regions: Vec<u32>,
}

impl Doomed {
    /// Adds all that is inside what is there.
    fn close(&mut self, ir: &Ir) {
        let (mut ops, mut blocks, mut regions) = (0, 0, 0);
        loop {
            if let Some(op) = self.ops.get(ops) {
                self.regions.extend(ir.regions_of(&ir.ops[*op]));
                ops += 1;
            } else if let Some(region) = self.regions.get(regions) {
                if ir.regions[*region].first_block != super::data::UNLOADED {
                    self.blocks.extend(Region::at(ir, *region).blocks(ir).map(|block| block.index));
                }
                regions += 1;
            } else if let Some(block) = self.blocks.get(blocks) {
                self.ops.extend(Block::at(ir, *block).ops(ir).map(|op| op.index));
                blocks += 1;
            } else {
                return;
            }
        }
    }

    /// Adds all that is inside, and panics before anything has changed if the rest needs any of it.
    #[track_caller]
    fn checked(mut self, ir: &Ir) -> Self {
        self.close(ir);
        for list in [&mut self.ops, &mut self.blocks, &mut self.regions] {
            list.sort_unstable();
            list.dedup();
        }
        let survives = |op: Op| self.ops.binary_search(&op.index).is_err();
        let blocks = || self.blocks.iter().map(|block| Block::at(ir, *block));
        let results = self.ops.iter().flat_map(|op| Op::at(ir, *op).results(ir));
        let values = results.chain(blocks().flat_map(|block| block.arguments(ir)));
        let branches = blocks().flat_map(|block| block.uses(ir)).map(|(op, _)| op);
        if let Some(user) =
            values.flat_map(|value| value.users(ir)).chain(branches).find(|op| survives(*op))
        {
            panic!("cannot erase a value or block that is still used by a '{}'", user.name(ir));
        }
        self
    }

    fn erase(self, ir: &mut Ir) {
        self.ops.iter().for_each(|op| ir.drop_references(*op));
        for op in self.ops {
            ir.free_op(op);
        }
        for block in self.blocks {
            ir.free_block(block);
        }
        for region in self.regions {
            ir.regions.remove(region);
        }
    }
}

impl Ir {
    fn drop_references(&mut self, op: u32) {
        let (first, count) = (self.ops[op].first_operand, self.ops[op].operand_count);
        for slot in first..first + count {
            self.unlink_use(slot);
            self.uses.remove(slot);
        }
        let edges = self
            .extra_of(&self.ops[op])
            .map(|extra| extra.first_edge..extra.first_edge + extra.edge_count);
        for slot in edges.unwrap_or_default() {
            self.unlink_edge(slot);
            self.edges.remove(slot);
        }
    }

    fn free_op(&mut self, op: u32) {
        self.note(|ir| Some(Change::Erased(Op::at(ir, op))));
        let word_count = Op::at(self, op).words(self).len();
        let data = self.ops.remove(op);
        let slots = self.def_of(&data).map_or(&[][..], |def| def.slots);
        for index in 0..word_count {
            let word = self.words.remove(data.words + index as u32);
            if slots.get(index).is_some_and(|slot| slot.is_native()) {
                self.columns.remove(word);
            }
        }
        for value in data.first_result..data.first_result + data.result_count {
            self.values.remove(value);
        }
        if data.extra != NONE {
            self.extras.remove(data.extra);
        }
    }

    /// Frees a detached op, with all inside it, when no use crosses its border. Nothing is unlinked.
    pub(super) fn discard(&mut self, root: u32) {
        let mut runs = vec![root];
        while let Some(mut op) = runs.pop() {
            while op != NONE {
                let data = &self.ops[op];
                let (next, first, count) = (data.next, data.first_operand, data.operand_count);
                if data.extra != NONE {
                    let extra = std::mem::take(&mut self.extras[data.extra]);
                    (0..extra.edge_count)
                        .for_each(|at| _ = self.edges.remove(extra.first_edge + at));
                    for region in extra.regions {
                        let mut block = self.regions.remove(region).first_block;
                        while block != NONE {
                            runs.push(self.blocks[block].first_op);
                            block = self.free_block(block).next;
                        }
                    }
                }
                (first..first + count).for_each(|slot| _ = self.uses.remove(slot));
                self.free_op(op);
                op = next;
            }
        }
    }

    fn free_block(&mut self, block: u32) -> BlockData {
        let data = self.blocks.remove(block);
        for value in &data.arguments {
            let value = self.values.remove(*value);
            self.arguments.remove(value.owner & !ARGUMENT);
        }
        data
    }

    /// Erases regions and blocks that belong to nothing, and may use each other.
    #[track_caller]
    pub(crate) fn erase_detached(&mut self, regions: Vec<u32>, blocks: Vec<u32>) {
        Doomed { ops: Vec::new(), blocks, regions }.checked(self).erase(self);
    }
}

impl Op {
    /// Erases it, with all that is inside it.
    ///
    /// # Panics
    /// If something that is erased is still used by something that is not.
    #[track_caller]
    pub fn erase(self, ir: &mut Ir) {
        if self.regions(ir).len() == 0 && !self.is_used(ir) {
            self.detach(ir);
            ir.drop_references(self.index);
            ir.free_op(self.index);
        } else {
            let doomed = Doomed { ops: vec![self.index], ..Doomed::default() }.checked(ir);
            self.detach(ir);
            doomed.erase(ir);
        }
    }
}

impl Block {
    /// Erases it, with its ops.
    ///
    /// # Panics
    /// If something that is erased is still used by something that is not.
    #[track_caller]
    pub fn erase(self, ir: &mut Ir) {
        ir.erase_blocks(&[self]);
    }
}

impl Ir {
    /// Erases blocks that may use each other, with their ops.
    ///
    /// # Panics
    /// If something that is erased is still used by something that is not.
    #[track_caller]
    pub fn erase_blocks(&mut self, blocks: &[Block]) {
        let indices = blocks.iter().map(|block| block.checked(self)).collect();
        let doomed = Doomed { blocks: indices, ..Doomed::default() }.checked(self);
        for block in blocks {
            block.detach(self);
        }
        doomed.erase(self);
    }
}

impl Region {
    /// Erases its blocks.
    ///
    /// # Panics
    /// If something that is erased is still used by something that is not.
    #[track_caller]
    pub fn clear(self, ir: &mut Ir) {
        ir.erase_blocks(&self.blocks(ir).collect::<Vec<_>>());
    }

    /// Erases a region that was never given to an op.
    ///
    /// # Panics
    /// If it belongs to an op, or something in it is still used outside.
    #[track_caller]
    pub fn erase(self, ir: &mut Ir) {
        assert!(
            self.parent(ir).is_none(),
            "an op's region is erased with the op; `clear` empties it"
        );
        ir.erase_detached(vec![self.index], Vec::new());
    }
}
