//! Ops, regions and blocks. All that they refer to has its number by now, so threads can share the work.

use super::census::Census;
use super::output::Output;
use super::shape::Shape;
use super::{Encoder, use_lists};
use crate::bytecode::format::{part, section, version};
use crate::graph::NONE;
use crate::graph::data::ARGUMENT;
use crate::threads::map_all;
use crate::util::with_stack;
use crate::{Block, Location, Op, Region, Result, Values};

/// Enough for most ops, so that the output seldom has to move.
const BYTES_PER_OP: usize = 12;
/// About how many ops a thread writes at a time.
const OPS_PER_TASK: u32 = 1 << 13;

struct BodyWriter<'e, 'a> {
    e: &'e Encoder<'a>,
    census: &'e Census,
    shape: &'e Shape,
    out: Output<'a>,
    may_fork: bool,
}

/// Writes the block that holds the root.
pub(super) fn write<'a>(
    e: &Encoder<'a>,
    census: &Census,
    shape: &Shape,
    root: Op,
) -> Result<Output<'a>> {
    let may_fork = e.is_worth_threads();
    let out = output_for(if may_fork { 0 } else { shape.op_count });
    let mut writer = BodyWriter { e, census, shape, out, may_fork };
    writer.out.flagged(1, false);
    writer.op(root)?;
    Ok(writer.out)
}

fn output_for<'a>(op_count: u32) -> Output<'a> {
    let mut out = Output::default();
    out.bytes.reserve(BYTES_PER_OP * op_count as usize);
    out
}

impl<'a> BodyWriter<'_, 'a> {
    fn op(&mut self, op: Op) -> Result<()> {
        let (e, shape) = (self.e, self.shape);
        let (ir, data) = (e.ir, &e.ir.ops[op.index]);
        let (name, location, properties) = self.census.numbers(e, op, data.name);
        let dict = e.dictionary_of(op)?;
        let mut results = data.first_result..data.first_result + data.result_count;
        let has_orders =
            e.version >= version::USE_LIST_ORDERS && results.any(|value| shape.is_reordered(value));
        let bit = |bit: u8, is_set: bool| if is_set { bit } else { 0 };
        let mask = bit(part::ATTRS, dict.is_some())
            | bit(part::PROPERTIES, properties.is_some())
            | bit(part::RESULTS, data.result_count > 0)
            | bit(part::OPERANDS, data.operand_count > 0)
            | bit(part::SUCCESSORS, data.extra != NONE && op.successors(ir).len() > 0)
            | bit(part::USE_LIST_ORDERS, has_orders)
            | bit(part::REGIONS, !ir.regions_of(data).is_empty());
        let out = &mut self.out;
        out.count(name);
        out.byte(mask);
        out.uint(location.into());
        if let Some(dict) = dict {
            out.count(e.number_of(crate::Attribute::from(dict).into()));
        }
        if let Some(properties) = properties {
            out.uint(properties.into());
        }
        if mask & part::RESULTS != 0 {
            out.uint(data.result_count.into());
            for result in ir.values.run(data.first_result, data.result_count) {
                out.count(e.number_of(result.ty.into()));
            }
        }
        if mask & part::OPERANDS != 0 {
            out.uint(data.operand_count.into());
            for operand in ir.uses.run(data.first_operand, data.operand_count) {
                out.uint(shape.value_numbers[operand.target as usize].into());
            }
        }
        if mask & part::SUCCESSORS != 0 {
            out.count(op.successors(ir).len());
            for block in op.successors(ir) {
                out.uint(shape.blocks[block.index as usize].number.into());
            }
        }
        if has_orders {
            self.orders(op.results(ir));
        }
        if mask & part::REGIONS == 0 { Ok(()) } else { with_stack(|| self.regions(op)) }
    }

    #[inline(never)]
    fn orders(&mut self, values: Values<'_>) {
        let orders = use_lists::orders(self.e.ir, values.clone(), &self.shape.op_places);
        use_lists::write(&mut self.out, orders, values.len());
    }

    fn regions(&mut self, op: Op) -> Result<()> {
        let ir = self.e.ir;
        let is_isolated = self.shape.regions[op.region(ir, 0).index as usize].is_isolated;
        self.out.flagged(op.regions(ir).len(), is_isolated);
        let section = (is_isolated && self.e.version >= version::LAZY_LOADING)
            .then(|| self.out.open_section(section::IR));
        match self
            .e
            .origin
            .and_then(|origin| Some(&origin.blob.bytes()[origin.unloaded.get(&op)?.clone()]))
        {
            Some(unloaded) => self.out.borrowed(unloaded),
            None => op.regions(ir).try_for_each(|region| self.region(region))?,
        }
        section.into_iter().for_each(|section| self.out.close_section(section));
        Ok(())
    }

    fn region(&mut self, region: Region) -> Result<()> {
        let (ir, shape) = (self.e.ir, self.shape.regions[region.index as usize]);
        self.out.uint(shape.block_count.into());
        if shape.block_count > 0 {
            self.out.uint(shape.value_count.into());
        }
        for block in region.blocks(ir) {
            let op_count = self.shape.blocks[block.index as usize].op_count;
            self.out.flagged(op_count as usize, !block.arguments(ir).is_empty());
            self.arguments(block);
            if self.is_worth_forking(block) {
                self.fork(block)?;
            } else {
                block.ops(ir).try_for_each(|op| self.op(op))?;
            }
        }
        Ok(())
    }

    fn place(&self, op: Op) -> u32 {
        self.shape.op_places[op.index as usize]
    }

    fn is_worth_forking(&self, block: Block) -> bool {
        let ir = self.e.ir;
        self.may_fork
            && (block.ops(ir).next().zip(block.last_op(ir)))
                .is_some_and(|(first, last)| self.place(last) - self.place(first) > OPS_PER_TASK)
    }

    /// Writes runs of a block's ops on all cores, and takes them in order.
    fn fork(&mut self, block: Block) -> Result<()> {
        let task_of = |op: Op| self.place(op) / OPS_PER_TASK;
        let mut runs: Vec<(Op, usize, Output<'a>)> = Vec::new();
        for op in block.ops(self.e.ir) {
            match runs.last_mut() {
                Some((first, count, _)) if task_of(*first) == task_of(op) => *count += 1,
                // Allocated on this thread, it can reuse what this thread has freed.
                _ => runs.push((op, 1, output_for(OPS_PER_TASK))),
            }
        }
        let write_run = |(): &mut (), (first, count, out): (Op, usize, Output<'a>)| {
            let mut writer = Self { out, may_fork: false, ..*self };
            let ops = std::iter::successors(Some(first), |op| op.next(self.e.ir));
            ops.take(count).try_for_each(|op| writer.op(op)).map(|()| writer.out)
        };
        let written = map_all(runs, || (), write_run);
        written.into_iter().try_for_each(|run| run.map(|run| self.out.append(run)))
    }

    fn arguments(&mut self, block: Block) {
        let (e, arguments) = (self.e, block.arguments(self.e.ir));
        if arguments.is_empty() {
            return;
        }
        self.out.count(arguments.len());
        for argument in arguments.clone() {
            let (ty, location) = (e.number_of(argument.ty(e).into()), argument.location(e));
            let has_flag = e.version >= version::OPTIONAL_ARGUMENT_LOCATIONS;
            if has_flag {
                self.out.flagged(ty, location != Location::UNKNOWN)
            } else {
                self.out.count(ty)
            }
            if !has_flag || location != Location::UNKNOWN {
                let index = e.values[argument.index].owner & !ARGUMENT;
                self.out.uint(self.census.argument_location(index).into());
            }
        }
        if e.version < version::USE_LIST_ORDERS {
            return;
        }
        if arguments.clone().any(|value| self.shape.is_reordered(value.index)) {
            self.out.byte(part::USE_LIST_ORDERS);
            self.orders(arguments);
        } else {
            self.out.byte(0);
        }
    }
}
