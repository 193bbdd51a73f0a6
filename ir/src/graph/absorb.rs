//! Taking over all that another [`Ir`] holds, as when a thread has read a part of a file into it.

use super::data::ARGUMENT;
use super::{Block, Ir, NONE, Op, Region};
use crate::def::SlotKind;
use crate::threads::thread_count;

/// Where the blocks and regions of an absorbed `Ir` now are.
#[derive(Clone, Copy)]
pub(crate) struct Absorbed {
    blocks: u32,
    regions: u32,
}

impl Absorbed {
    pub fn block(self, old: Block) -> Block {
        Block { index: old.index + self.blocks, ..old }
    }

    pub fn region(self, old: Region) -> Region {
        Region { index: old.index + self.regions, ..old }
    }
}

#[inline(always)]
fn shift<const N: usize>(links: [&mut u32; N], by: u32) {
    for link in links {
        *link = if *link == NONE { NONE } else { *link + by };
    }
}

impl Ir {
    /// Whether threads may read parts of a file for this to absorb.
    pub(crate) fn may_absorb(&self) -> bool {
        self.uses_threads() && self.journal.is_none() && thread_count() > 1
    }

    /// Appends the arenas of `piece`, which is all loaded, and has no value that is only a stand-in.
    pub(crate) fn absorb(&mut self, mut piece: Ir) -> Absorbed {
        self.copy_natives(&mut piece);
        let [ops, extras, words, values, arguments, uses, edges, blocks, regions] = [
            self.ops.bound(),
            self.extras.bound(),
            self.words.bound(),
            self.values.bound(),
            self.arguments.bound(),
            self.uses.bound(),
            self.edges.bound(),
            self.blocks.bound(),
            self.regions.bound(),
        ]
        .map(|bound| bound as u32);
        self.ops.append(piece.ops, |op| {
            shift([&mut op.previous, &mut op.next], ops);
            shift([&mut op.block], blocks);
            shift([&mut op.words], words);
            shift([&mut op.extra], extras);
            op.first_result += values;
            op.first_operand += uses;
        });
        self.extras.append(piece.extras, |extra| {
            extra.regions.iter_mut().for_each(|region| *region += regions);
            extra.first_edge += edges;
        });
        self.words.append(piece.words, |_| {});
        self.values.append(piece.values, |value| {
            shift([&mut value.first_use], uses);
            let owners = if value.owner & ARGUMENT == 0 { ops } else { arguments };
            shift([&mut value.owner], owners);
        });
        self.arguments.append(piece.arguments, |argument| shift([&mut argument.block], blocks));
        for (own, other, first, targets) in [
            (&mut self.uses, piece.uses, uses, values),
            (&mut self.edges, piece.edges, edges, blocks),
        ] {
            own.append(other, |link| {
                shift([&mut link.previous, &mut link.next], first);
                link.target += targets;
                link.owner += ops;
            });
        }
        self.blocks.append(piece.blocks, |block| {
            shift([&mut block.previous, &mut block.next], blocks);
            shift([&mut block.first_op, &mut block.last_op], ops);
            shift([&mut block.region], regions);
            shift([&mut block.first_edge], edges);
            block.arguments.iter_mut().for_each(|argument| *argument += values);
        });
        self.regions.append(piece.regions, |region| {
            shift([&mut region.first_block, &mut region.last_block], blocks);
            shift([&mut region.op], ops);
        });
        Absorbed { blocks, regions }
    }

    /// Makes the words of `piece` name copies of its native properties in this `Ir`'s columns.
    fn copy_natives(&mut self, piece: &mut Ir) {
        for index in 0..if piece.columns.is_empty() { 0 } else { piece.ops.bound() as u32 } {
            let data = &piece.ops[index];
            let def = (data.name != 0).then(|| piece.def_of(data)).flatten();
            let Some(def) = def.filter(|def| def.digest().has_natives) else { continue };
            for (word, slot) in (data.words..).zip(def.slots) {
                if let SlotKind::Property { fns, .. } = &slot.kind
                    && let Some(value) = piece.columns.get(piece.words[word])
                {
                    piece.words[word] = self.columns.insert(fns, (fns.clone)(value));
                }
            }
        }
    }

    /// Puts `region`, which belongs to no op, in the place of an empty one of `op`.
    pub(crate) fn replace_empty_region(&mut self, op: Op, position: usize, region: Region) {
        let regions = &mut self.extras[self.ops[op.index].extra].regions;
        self.regions.remove(std::mem::replace(&mut regions[position], region.index));
        let data = region.data_mut(self);
        (data.op, data.position) = (op.index, position as u32);
    }
}
