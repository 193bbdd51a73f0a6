//! Regions, blocks and their arguments.

use std::ops::ControlFlow;

use super::Printer;
use crate::builtin::NamedAttr;
use crate::threads::{in_order, thread_count};
use crate::util::with_stack;
use crate::{Block, Op, Region, Value};

/// How many ops of a symbol table one task prints.
const OPS_PER_TASK: usize = 32;

/// What [`Printer::region`] leaves out, because the op's syntax says or implies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegionStyle {
    has_entry_arguments: bool,
    has_bare_terminators: bool,
    labels_empty_entry: bool,
}

impl RegionStyle {
    /// Leaves nothing out.
    pub const FULL: Self =
        Self { has_entry_arguments: true, has_bare_terminators: true, labels_empty_entry: false };

    pub(super) const GENERIC: Self = Self { labels_empty_entry: true, ..Self::FULL };

    /// Leaves out the first block's label and arguments.
    #[must_use]
    pub const fn without_entry_arguments(self) -> Self {
        Self { has_entry_arguments: false, ..self }
    }

    /// Leaves out the first block's terminator if it has no operands, results or attributes, which
    /// is what [`Parser::complete_region`](crate::text::Parser::complete_region) puts back.
    #[must_use]
    pub const fn without_bare_terminator(self) -> Self {
        Self { has_bare_terminators: false, ..self }
    }
}

impl Printer<'_> {
    /// Writes `{ .. }`.
    pub fn region(&mut self, region: Region, style: RegionStyle) {
        if self.plan.options.skips_regions {
            return self.print("{...}");
        }
        let ir = self.ir;
        let inner_dialect =
            region.parent(ir).and_then(|op| op.def(ir)).map_or("", |def| def.default_dialect);
        let outer_dialect = std::mem::replace(&mut self.default_dialect, inner_dialect);
        self.print("{\n");
        for block in region.blocks(ir) {
            let has_arguments = style.has_entry_arguments && !block.arguments(ir).is_empty();
            if !block.is_entry(ir)
                || has_arguments
                || (style.labels_empty_entry && block.is_empty(ir))
            {
                self.block_header(block);
            }
            let is_bare = |op: &Op| {
                op.flags(ir).terminator
                    && op.operands(ir).is_empty()
                    && op.results(ir).is_empty()
                    && op.attrs(ir).is_empty()
                    && op.regions(ir).all(|region| region.ops(ir).next().is_none())
            };
            let left_out = block
                .last_op(ir)
                .filter(|op| !style.has_bare_terminators && block.is_entry(ir) && is_bare(op));
            self.indented(|p| with_stack(|| p.block_body(block, left_out)));
        }
        self.indent();
        self.print("}");
        self.default_dialect = outer_dialect;
    }

    /// Writes a block's label and ops, with no region around them.
    pub(super) fn lone_block(&mut self, block: Block) {
        self.block_header(block);
        self.indented(|p| p.block_body(block, None));
    }

    fn block_header(&mut self, block: Block) {
        let ir = self.ir;
        self.indent();
        self.print(block);
        if !block.arguments(ir).is_empty() {
            self.print("(");
            self.list_with(block.arguments(ir), Self::argument);
            self.print(")");
        }
        let mut sources: Vec<Block> = block.predecessors(ir).collect();
        sources.sort_by_key(|source| self.block_number(*source));
        match sources.len() {
            0 if block.is_entry(ir) => self.print(":"),
            0 => self.print(":  // no predecessors"),
            1 => self.print(":  // pred: "),
            count => self.print((":  // ", count, " preds: ")),
        }
        self.list(sources);
        self.print("\n");
    }

    fn block_body(&mut self, block: Block, left_out: Option<Op>) {
        let ir = self.ir;
        let ops = block.ops(ir).filter(|op| Some(*op) != left_out);
        let is_table =
            self.may_fork && block.parent(ir).is_some_and(|op| op.flags(ir).symbol_table);
        if is_table
            && ops.clone().filter(|op| op.regions(ir).len() > 0).nth(2 * OPS_PER_TASK).is_some()
        {
            return self.lines_in_parallel(&ops.collect::<Vec<_>>());
        }
        ops.for_each(|op| self.line(op));
    }

    #[inline]
    fn line(&mut self, op: Op) {
        if self.collector.is_some() {
            self.collect_from(op);
        } else {
            self.indent();
            self.operation(op);
            self.out.push(b'\n');
        }
        self.flush_if_full();
    }

    fn lines_in_parallel(&mut self, ops: &[Op]) {
        let (ir, plan, indent_level, default_dialect) =
            (self.ir, self.plan, self.indent_level, self.default_dialect);
        // Each worker keeps the texts of the types that it has printed.
        let mut caches: Vec<_> = (0..thread_count()).map(|_| Default::default()).collect();
        let print = |cache: &mut _, ops: &[Op]| {
            let type_texts = std::mem::take(cache);
            let mut printer =
                Printer { indent_level, default_dialect, type_texts, ..Printer::new(ir, plan) };
            ops.iter().for_each(|op| printer.line(*op));
            *cache = printer.type_texts;
            (printer.out, printer.resources)
        };
        in_order(&mut caches, ops.chunks(OPS_PER_TASK), print, |(text, resources)| {
            resources.into_iter().for_each(|resource| self.note_resource(resource));
            self.bytes(&text);
            self.flush_if_full();
            ControlFlow::Continue(())
        });
    }

    /// Writes `%name: type`, and its location if those are printed.
    pub fn argument(&mut self, argument: Value) {
        self.argument_with_attrs(argument, &[]);
    }

    /// Writes `%name: type {attrs}`, and its location if those are printed.
    pub fn argument_with_attrs(&mut self, argument: Value, attrs: &[NamedAttr]) {
        self.print((argument, ": ", argument.ty(self)));
        // MLIR makes no aliases for what only these attributes hold.
        if self.collector.is_none() {
            self.named_attrs(attrs);
        }
        if self.plan.options.prints_locations {
            let location = argument.location(self);
            self.print(" ");
            self.in_loc(|p| {
                if p.collector.is_some() { p.location(location) } else { p.location_body(location) }
            });
        }
    }

    /// Writes `(%a = %x, %b = %y)`.
    pub fn assignments(
        &mut self,
        arguments: impl IntoIterator<Item = Value>,
        values: impl IntoIterator<Item = Value>,
    ) {
        self.print("(");
        self.list(
            arguments.into_iter().zip(values).map(|(argument, value)| (argument, " = ", value)),
        );
        self.print(")");
    }
}
