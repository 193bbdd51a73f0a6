//! What must be known of the whole IR before any op can be written. It needs no tables, so it is
//! worked out while those are being counted.

use crate::graph::NONE;
use crate::graph::data::ARGUMENT;
use crate::util::with_stack;
use crate::{Ir, Op, Region, Result};

/// The numbers of values and blocks, and what is isolated. Each list is by index in the `Ir`.
#[derive(Default)]
pub(super) struct Shape {
    /// Each op's place in a pre-order walk, from 1.
    pub op_places: Vec<u32>,
    pub op_count: u32,
    pub value_numbers: Vec<u32>,
    pub blocks: Vec<BlockShape>,
    pub regions: Vec<RegionShape>,
    /// A bit for each value whose uses are not in the order that reading gives them.
    reordered: Vec<u64>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct RegionShape {
    /// How deep it is, from 1, while it is being walked.
    depth: u32,
    /// Whether its op's regions use no value from outside.
    pub is_isolated: bool,
    pub value_count: u32,
    pub block_count: u32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct BlockShape {
    pub number: u32,
    pub op_count: u32,
}

impl Shape {
    pub fn of(root: Op, ir: &Ir) -> Result<Self> {
        if !root.operands(ir).is_empty() || root.successors(ir).len() > 0 {
            return Err(root.error(ir, "the root of a file cannot have operands or successors"));
        }
        let (op_places, value_numbers, blocks) = (
            vec![0; ir.ops.bound()],
            vec![0; ir.values.bound()],
            vec![BlockShape::default(); ir.blocks.bound()],
        );
        let mut shape = Self {
            op_places,
            op_count: 0,
            value_numbers,
            blocks,
            regions: vec![RegionShape::default(); ir.regions.bound()],
            reordered: vec![0; ir.values.bound().div_ceil(64)],
        };
        shape.visit(root, ir, 0)?;
        shape.number_values(root, ir);
        Ok(shape)
    }

    #[inline]
    pub fn is_reordered(&self, value: u32) -> bool {
        self.reordered[value as usize / 64] >> (value % 64) & 1 == 1
    }

    /// A region numbers all its own values before those inside it, which an isolated op starts afresh.
    fn number_values(&mut self, root: Op, ir: &Ir) {
        let mut pending: Vec<(Op, u32)> = vec![(root, 0)];
        while let Some((op, free)) = pending.pop() {
            for region in op.regions(ir).filter(|_| op.is_loaded(ir)) {
                let (first, waiting) = (
                    if self.regions[region.index as usize].is_isolated { 0 } else { free },
                    pending.len(),
                );
                let next = self.number_region(region, first, &mut pending, ir);
                pending[waiting..].iter_mut().for_each(|(_, free)| *free = next);
            }
        }
    }

    fn number_region(
        &mut self,
        region: Region,
        first: u32,
        with_regions: &mut Vec<(Op, u32)>,
        ir: &Ir,
    ) -> u32 {
        let (mut next, mut block_count) = (first, 0);
        let mut number = |value: u32| {
            self.value_numbers[value as usize] = next;
            self.reordered[value as usize / 64] |=
                u64::from(!super::use_lists::is_natural(ir, value, &self.op_places))
                    << (value % 64);
            next += 1;
        };
        for block in region.blocks(ir) {
            block.arguments(ir).for_each(|argument| number(argument.index));
            let mut op_count = 0;
            for op in block.ops(ir) {
                let data = &ir.ops[op.index];
                (data.first_result..data.first_result + data.result_count).for_each(&mut number);
                with_regions.extend((data.extra != NONE).then_some((op, 0)));
                op_count += 1;
            }
            self.blocks[block.index as usize] = BlockShape { number: block_count, op_count };
            block_count += 1;
        }
        let shape = &mut self.regions[region.index as usize];
        (shape.value_count, shape.block_count) = (next - first, block_count);
        next
    }

    /// Returns the depth of the outermost region whose values `op`, or anything in it, uses.
    #[inline]
    fn visit(&mut self, op: Op, ir: &Ir, depth: u32) -> Result<u32> {
        let (data, mut outermost) = (&ir.ops[op.index], depth);
        self.op_count += 1;
        self.op_places[op.index as usize] = self.op_count;
        for operand in ir.uses.run(data.first_operand, data.operand_count) {
            let block = match ir.values[operand.target].owner {
                owner if owner & ARGUMENT == 0 => ir.ops[owner].block,
                owner => ir.arguments[owner & !ARGUMENT].block,
            };
            if block != data.block {
                let region = (block != NONE)
                    .then(|| ir.blocks[block].region)
                    .and_then(|region| self.regions.get(region as usize));
                let defined_at = region.map(|region| region.depth).filter(|depth| *depth > 0);
                outermost = outermost.min(defined_at.ok_or_else(|| {
                    op.error(ir, "it uses a value from outside what is being written")
                })?);
            }
        }
        if data.extra == NONE {
            Ok(outermost)
        } else {
            with_stack(|| self.visit_regions(op, ir, depth + 1)).map(|inner| inner.min(outermost))
        }
    }

    fn visit_regions(&mut self, op: Op, ir: &Ir, depth: u32) -> Result<u32> {
        if op.successors(ir).any(|block| block.region(ir) != op.parent_region(ir)) {
            return Err(op.error(ir, "a successor is in another region"));
        }
        let mut outermost = depth;
        for region in op.regions(ir).filter(|_| op.is_loaded(ir)) {
            self.regions[region.index as usize].depth = depth;
            for inner in region.ops(ir) {
                outermost = outermost.min(self.visit(inner, ir, depth)?);
            }
            self.regions[region.index as usize].depth = 0;
        }
        op.regions(ir).for_each(|region| {
            self.regions[region.index as usize].is_isolated = outermost == depth
        });
        Ok(outermost)
    }
}
