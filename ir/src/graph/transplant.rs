//! Copying an isolated op from one [`Ir`] to another, with its use lists in their order.

use super::arena::{Arena, PAGE_SIZE};
use super::data::{ARGUMENT, ArgumentData, BlockData, OpData, OpExtra, UseData, ValueData};
use super::{Ir, NONE, Op};
use crate::def::SlotKind;

/// Maps indices that lie on few pages, with no hashing.
#[derive(Default)]
struct PageMap {
    /// For each page, where its part of `entries` starts.
    starts: Vec<u32>,
    used_pages: Vec<u32>,
    entries: Vec<u32>,
}

impl PageMap {
    fn reset(&mut self, bound: usize) {
        self.used_pages.drain(..).for_each(|page| self.starts[page as usize] = NONE);
        self.starts.resize(self.starts.len().max(bound / PAGE_SIZE as usize), NONE);
        self.entries.clear();
    }

    #[inline]
    fn insert(&mut self, index: u32, value: u32) {
        let start = &mut self.starts[(index / PAGE_SIZE) as usize];
        if *start == NONE {
            *start = self.entries.len() as u32;
            self.entries.extend([NONE; PAGE_SIZE as usize]);
            self.used_pages.push(index / PAGE_SIZE);
        }
        self.entries[(*start + index % PAGE_SIZE) as usize] = value;
    }

    #[inline]
    fn get(&self, index: u32) -> u32 {
        match self.starts[(index / PAGE_SIZE) as usize] {
            NONE => NONE,
            start => self.entries[(start + index % PAGE_SIZE) as usize],
        }
    }
}

/// Copies ops between `Ir`s of one context, and keeps its scratch space from one to the next.
#[derive(Default)]
pub(crate) struct Transplanter {
    ops: PageMap,
    /// For each copied value that has uses: the first use of the original, and the copy.
    used_values: Vec<(u32, u32)>,
    /// The same for blocks.
    used_blocks: Vec<(u32, u32)>,
    /// Regions still to fill: the original and the copy.
    pending: Vec<(u32, u32)>,
    /// How many operands and successors of the copies are yet to be linked.
    open_links: usize,
    op_count: usize,
}

impl Transplanter {
    /// Copies `op`, which must be loaded, with all inside it. The copy is in no block.
    ///
    /// Gives nothing if a use crosses the border of `op`, in either direction.
    pub fn copy(&mut self, from: &Ir, op: Op, to: &mut Ir) -> Option<Op> {
        self.reset(from);
        let copy = self.copy_head(from, op.checked(from), to);
        while let Some((region, target)) = self.pending.pop() {
            self.copy_region(from, region, to, target);
        }
        if self.link_all(from, to).is_some() && self.open_links == 0 {
            return Some(Op::at(to, copy));
        }
        to.discard(copy);
        None
    }

    /// Copies `op`, which has no operands or successors, and leaves its regions empty.
    pub fn copy_shell(&mut self, from: &Ir, op: Op, to: &mut Ir) -> Op {
        self.reset(from);
        let copy = self.copy_head(from, op.checked(from), to);
        Op::at(to, copy)
    }

    /// Makes `original` like `op`, and says whether it could. Neither has operands, results or
    /// successors, and `original` has been copied before, so nothing outside links into it.
    pub fn copy_over(&mut self, from: &Ir, op: Op, to: &mut Ir, original: Op) -> bool {
        let Some(copy) = self.copy(from, op, to) else { return false };
        let (original, copy) = (original.checked(to), copy.index);
        let content = |op: &OpData| (op.location, op.attrs, op.words, op.extra);
        let (old, new) = (content(&to.ops[original]), content(&to.ops[copy]));
        for (op, content) in [(original, new), (copy, old)] {
            let data = &mut to.ops[op];
            (data.location, data.attrs, data.words, data.extra) = content;
            for index in 0..to.regions_of(&to.ops[op]).len() {
                let region = to.regions_of(&to.ops[op])[index];
                to.regions[region].op = op;
            }
        }
        to.discard(copy);
        true
    }

    /// How many ops the last copy had.
    pub fn last_size(&self) -> usize {
        self.op_count
    }

    fn reset(&mut self, from: &Ir) {
        self.ops.reset(from.ops.bound());
        self.used_values.clear();
        self.used_blocks.clear();
        self.pending.clear();
        (self.open_links, self.op_count) = (0, 0);
    }

    #[inline]
    fn copy_head(&mut self, from: &Ir, op: u32, to: &mut Ir) -> u32 {
        let (data, copy) = (&from.ops[op], to.ops.allocate(1));
        self.ops.insert(op, copy);
        self.op_count += 1;
        self.open_links += data.operand_count as usize;
        let first_result = to.values.allocate(data.result_count as usize);
        for (slot, value) in
            (first_result..).zip(from.values.run(data.first_result, data.result_count))
        {
            self.copy_value(value, to, slot, copy);
        }
        to.ops[copy] = OpData {
            block: NONE,
            previous: NONE,
            next: NONE,
            first_result,
            first_operand: to.uses.allocate(data.operand_count as usize),
            words: if data.words == NONE { NONE } else { copy_words(from, op, to) },
            extra: from.extra_of(data).map_or(NONE, |extra| self.copy_extra(extra, to, copy)),
            ..*data
        };
        copy
    }

    #[inline]
    fn copy_value(&mut self, value: &ValueData, to: &mut Ir, slot: u32, owner: u32) {
        to.values[slot] = ValueData { ty: value.ty, first_use: NONE, owner };
        if value.first_use != NONE {
            self.used_values.push((value.first_use, slot));
        }
    }

    fn copy_extra(&mut self, extra: &OpExtra, to: &mut Ir, op: u32) -> u32 {
        self.open_links += extra.edge_count as usize;
        let copy_region = |(position, region): (u32, &u32)| {
            let copy = to.create_region().index;
            (to.regions[copy].op, to.regions[copy].position) = (op, position);
            self.pending.push((*region, copy));
            copy
        };
        let regions = (0..).zip(&extra.regions).map(copy_region).collect();
        let first_edge = to.edges.allocate(extra.edge_count as usize);
        to.extras.insert(OpExtra { regions, first_edge, edge_count: extra.edge_count })
    }

    fn copy_region(&mut self, from: &Ir, region: u32, to: &mut Ir, target: u32) {
        let mut block = from.regions[region].loaded().first_block;
        while block != NONE {
            let copy = to.create_block().index;
            to.link_block(copy, target, NONE);
            self.copy_block(from, &from.blocks[block], to, copy);
            block = from.blocks[block].next;
        }
    }

    fn copy_block(&mut self, from: &Ir, data: &BlockData, to: &mut Ir, block: u32) {
        if data.first_edge != NONE {
            self.used_blocks.push((data.first_edge, block));
        }
        for value in data.arguments.iter().map(|value| &from.values[*value]) {
            let argument = ArgumentData { block, ..from.arguments[value.owner & !ARGUMENT] };
            let (argument, slot) = (to.arguments.insert(argument), to.values.allocate(1));
            self.copy_value(value, to, slot, argument | ARGUMENT);
            to.blocks[block].arguments.push(slot);
        }
        let (mut op, mut previous) = (data.first_op, NONE);
        while op != NONE {
            let copy = self.copy_head(from, op, to);
            (to.ops[copy].block, to.ops[copy].previous) = (block, previous);
            match previous {
                NONE => to.blocks[block].first_op = copy,
                _ => to.ops[previous].next = copy,
            }
            (op, previous) = (from.ops[op].next, copy);
        }
        to.blocks[block].last_op = previous;
    }

    /// Fills in operands and successors by following the lists of the originals.
    fn link_all(&mut self, from: &Ir, to: &mut Ir) -> Option<()> {
        let Ir { ops, extras, values, blocks, uses, edges, .. } = to;
        let mut find_copy = |owner: u32| {
            self.open_links = self.open_links.checked_sub(1)?;
            Some(self.ops.get(owner)).filter(|copy| *copy != NONE)
        };
        for (head, value) in &self.used_values {
            values[*value].first_use = copy_list(&from.uses, *head, uses, *value, |owner| {
                let copy = find_copy(owner)?;
                Some((copy, from.ops[owner].first_operand, ops[copy].first_operand))
            })?;
        }
        for (head, block) in &self.used_blocks {
            blocks[*block].first_edge = copy_list(&from.edges, *head, edges, *block, |owner| {
                let copy = find_copy(owner)?;
                let first = from.extras[from.ops[owner].extra].first_edge;
                Some((copy, first, extras[ops[copy].extra].first_edge))
            })?;
        }
        Some(())
    }
}

/// Copies a use list, and returns its head. For an op, `place` gives its copy and the first slots
/// of both.
#[inline]
fn copy_list(
    from: &Arena<UseData>,
    mut slot: u32,
    to: &mut Arena<UseData>,
    target: u32,
    mut place: impl FnMut(u32) -> Option<(u32, u32, u32)>,
) -> Option<u32> {
    let (mut head, mut previous) = (NONE, NONE);
    while slot != NONE {
        let (owner, old_first, new_first) = place(from[slot].owner)?;
        let copy = new_first + (slot - old_first);
        to[copy] = UseData { target, owner, previous, next: NONE };
        *(if previous == NONE { &mut head } else { &mut to[previous].next }) = copy;
        (slot, previous) = (from[slot].next, copy);
    }
    Some(head)
}

#[inline]
fn copy_words(from: &Ir, op: u32, to: &mut Ir) -> u32 {
    let op = Op::at(from, op);
    let words = op.words(from);
    let first = to.words.allocate(words.len());
    (first..).zip(words).for_each(|(slot, word)| to.words[slot] = *word);
    if let Some(def) = op.def(from).filter(|def| def.digest().has_natives) {
        for (index, slot) in def.slots.iter().enumerate() {
            if let (SlotKind::Property { fns, .. }, true) = (&slot.kind, words[index] != 0) {
                let value = op.slot_any(from, index).expect("its word names a row");
                to.words[first + index as u32] = to.columns.insert(fns, (fns.clone)(value));
            }
        }
    }
    first
}
