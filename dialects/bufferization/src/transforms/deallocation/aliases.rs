//! Which buffers of a function may be in one allocation, and when they are used.

use foldhash::HashMap;
use isogloss::prelude::*;
use isogloss_func::{CallIndirectOp, CallOp};
use isogloss_memref::{AllocOp, ExtractAlignedPointerOp, MemorySpaceCastOp, ViewOp};

use super::{Callees, buffers, is_manual};
use crate::transforms::classes::{Classes, Facts};
use crate::transforms::flow::flows;
use crate::transforms::schedule::{Schedule, Step};

/// How long the users of a buffer may go on reaching its memory.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    /// Only while they run.
    #[default]
    Use,
    /// Perhaps through a pointer, or a value of another type, to the end of the block.
    Block,
    /// It is stored in memory, or the program frees it, so it is left alone.
    Forever,
}

#[derive(Default)]
pub(super) struct Sharing {
    /// Whether the function may have to free any of these buffers.
    pub has_allocation: bool,
    pub reach: Reach,
    /// Whether some have another address than their allocation, so that comparing says nothing.
    pub is_shifted: bool,
    /// The steps at which the ops that use them begin.
    uses: Vec<usize>,
}

impl Facts for Sharing {
    fn absorb(&mut self, other: Self) {
        self.has_allocation |= other.has_allocation;
        self.reach = self.reach.max(other.reach);
        self.is_shifted |= other.is_shifted;
    }
}

#[derive(Default)]
pub(super) struct Aliases {
    members: HashMap<Value, usize>,
    classes: Classes<Sharing>,
    /// For each view, the buffer that is no view itself.
    bases: HashMap<Value, Value>,
    /// The results that have been replaced, and by what.
    renamed: HashMap<Value, Value>,
}

/// Whether the buffers that `op` gives are new, and the function's to free.
pub(super) fn allocates(op: Op, ir: &Ir) -> bool {
    (op.is::<AllocOp>(ir) && !is_manual(op, ir))
        || op.is::<CallOp>(ir)
        || op.is::<CallIndirectOp>(ir)
}

pub(super) fn frees(op: Op, buffer: Value, ir: &Ir) -> bool {
    let known = ir.cast::<dyn MemoryEffects>(op);
    known.is_some_and(|it| it.effects(ir).contains(&Effect::on(buffer, EffectKind::Free)))
}

impl Aliases {
    pub fn new(schedule: &Schedule, callees: &mut Callees, ir: &Ir) -> Self {
        let mut aliases = Self::default();
        for (_, step) in schedule.iter() {
            match step {
                Step::Enter(op) => aliases.add_op(op, callees, ir),
                Step::Block(block) => {
                    buffers(block.arguments(ir), ir)
                        .into_iter()
                        .for_each(|it| _ = aliases.member(it));
                }
                Step::Leave(_) => {}
            }
        }
        for (at, op) in schedule.ops() {
            for buffer in buffers(op.operands(ir), ir) {
                aliases.facts(buffer).uses.push(at);
            }
        }
        aliases
    }

    fn add_op(&mut self, op: Op, callees: &mut Callees, ir: &Ir) {
        let (operands, results) = (buffers(op.operands(ir), ir), buffers(op.results(ir), ir));
        if operands.is_empty() && results.is_empty() {
            return;
        }
        results.iter().for_each(|result| _ = self.member(*result));
        if let Some(found) = flows(op, ir) {
            for (source, target) in found.into_iter().filter(|flow| flow.1.ty(ir).is_memref()) {
                self.join(op.operand(ir, source.index), target);
            }
            return;
        }
        if allocates(op, ir) {
            results.iter().for_each(|result| self.facts(*result).has_allocation = true);
            if !callees.is_flagged_call(op, ir) {
                return;
            }
        }
        if let Some((view, result)) = ir.cast::<dyn ViewLike>(op).zip(results.first()) {
            self.bases.insert(*result, self.base(view.view_source(ir)));
            self.facts(*result).is_shifted |= op.is::<ViewOp>(ir) || op.is::<MemorySpaceCastOp>(ir);
        }
        // Any other op may give back, or give its regions, whatever it is given or they yield.
        let blocks = || op.regions(ir).flat_map(|region| region.blocks(ir));
        let mut given = results;
        given.extend(blocks().flat_map(|block| buffers(block.arguments(ir), ir)));
        let yielded =
            blocks().filter_map(|it| it.last_op(ir)).flat_map(|it| buffers(it.operands(ir), ir));
        if let Some(first) = given.first().copied() {
            let all: Vec<_> = given.into_iter().chain(operands.clone()).chain(yielded).collect();
            all.into_iter().for_each(|other| self.join(first, other));
        }
        for buffer in &operands {
            let is_element = |other: &Value| other.ty(ir).element_or_self(ir) == buffer.ty(ir);
            let is_opaque = op.is::<ExtractAlignedPointerOp>(ir)
                || op.is::<UnrealizedConversionCastOp>(ir)
                || op.results(ir).types().any(Type::is_tensor)
                || (!allocates(op, ir)
                    && op.regions(ir).len() == 0
                    && op.memory_effects(ir).is_none());
            let reach = match operands.iter().any(is_element) || frees(op, *buffer, ir) {
                true => Reach::Forever,
                false if is_opaque => Reach::Block,
                false => Reach::Use,
            };
            let facts = self.facts(*buffer);
            facts.reach = facts.reach.max(reach);
        }
    }

    fn member(&mut self, buffer: Value) -> usize {
        *self.members.entry(buffer).or_insert_with(|| self.classes.add(Sharing::default()))
    }

    fn facts(&mut self, buffer: Value) -> &mut Sharing {
        let member = self.member(buffer);
        self.classes.facts_mut(member)
    }

    fn join(&mut self, a: Value, b: Value) {
        let (a, b) = (self.member(a), self.member(b));
        self.classes.join(a, b);
    }

    /// Lets `new` stand for `old`, which it replaces.
    pub fn rename(&mut self, old: Value, new: Value) {
        self.members.extend(self.members.get(&old).map(|member| (new, *member)));
        self.renamed.insert(old, new);
    }

    pub fn sharing(&self, buffer: Value) -> Option<&Sharing> {
        self.members.get(&buffer).map(|member| self.classes.facts(*member))
    }

    /// Whether `value` is a buffer that the function may have to free.
    pub fn may_be_owned(&self, value: Value) -> bool {
        self.sharing(value).is_some_and(|sharing| sharing.has_allocation)
    }

    pub fn may_alias(&self, a: Value, b: Value) -> bool {
        let class = |value| self.members.get(&value).map(|member| self.classes.leader(*member));
        class(a) == class(b)
    }

    pub fn base(&self, buffer: Value) -> Value {
        let base = self.bases.get(&buffer).unwrap_or(&buffer);
        *self.renamed.get(base).unwrap_or(base)
    }

    /// The last step, up to `end`, that uses a buffer which may be in the allocation of this one.
    pub fn last_use(&self, buffer: Value, end: usize) -> Option<usize> {
        let uses = &self.sharing(buffer)?.uses;
        uses[..uses.partition_point(|at| *at <= end)].last().copied()
    }
}
