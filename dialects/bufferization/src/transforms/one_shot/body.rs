//! What the ops of one function do with tensors.

use std::ops::RangeInclusive;

use foldhash::HashMap;
use isogloss::prelude::*;
use isogloss_func::{CallOp, ReturnOp};
use isogloss_scf::ForallOp;

use super::functions::Summaries;
use super::{OneShotBufferize, tensors};
use crate::transforms::flow::{Slot, flows};
use crate::transforms::schedule::Schedule;
use crate::{Access, Bufferizable, ResultBuffer};

/// How an op that has tensors is bufferized.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Model(Dyn<dyn Bufferizable>),
    /// It only passes them along.
    Flow,
    /// It calls this function.
    Call(Op),
    Return,
    /// It stays on tensors.
    Unknown,
}

pub(super) struct Behavior {
    pub kind: Kind,
    /// For each operand. One that is no tensor has `None`.
    pub accesses: Vec<Access>,
    /// For each result that is a tensor, unless a flow gives it.
    pub results: Vec<(Value, ResultBuffer)>,
}

/// The regions of an isolated op.
pub(super) struct Body {
    pub root: Op,
    pub schedule: Schedule,
    pub behaviors: HashMap<Op, Behavior>,
    /// The arguments and results that each operand flows to.
    pub targets: HashMap<Slot, Vec<Value>>,
    /// The reverse of that, with the step of each operand's op.
    pub sources: HashMap<Value, Vec<(usize, Slot)>>,
    /// The arguments that a loop carries: from their block to the last op that goes back there.
    pub carried: HashMap<Value, RangeInclusive<usize>>,
}

impl Body {
    pub fn new(
        root: Op,
        options: &OneShotBufferize,
        summaries: &Summaries,
        ir: &mut Ir,
    ) -> Result<Self> {
        let schedule = Schedule::new(root, ir);
        let ops: Vec<_> = schedule.ops().filter(|(_, op)| has_tensors(*op, ir)).collect();
        let (behaviors, targets, sources, carried) = Default::default();
        let mut body = Self { root, schedule, behaviors, targets, sources, carried };
        for (at, op) in ops {
            let kind = body.classify(at, op, options, summaries, ir)?;
            body.behaviors.insert(op, behavior(op, kind, summaries, ir));
        }
        Ok(body)
    }

    fn classify(
        &mut self,
        at: usize,
        op: Op,
        options: &OneShotBufferize,
        summaries: &Summaries,
        ir: &Ir,
    ) -> Result<Kind> {
        // What leaves or updates a region goes with the op around it.
        let is_part = |_: &Op| op.exit_values(ir, FlowPoint::Parent).is_some();
        let forall = || op.parent(ir)?.parent(ir).filter(|outer| outer.is::<ForallOp>(ir));
        let is_update = ir.cast::<dyn isogloss_scf::ParallelUpdate>(op).is_some();
        let whole = if is_update { forall() } else { op.parent(ir).filter(is_part) };
        if !options.covers(whole.unwrap_or(op), ir) {
            return Ok(Kind::Unknown);
        }
        if let Some(model) = ir.cast::<dyn Bufferizable>(op) {
            return Ok(Kind::Model(model));
        }
        if let Some(callee) = op.cast::<CallOp>(ir).and_then(|_| summaries.callee(op)) {
            return Ok(Kind::Call(callee));
        }
        if op.is::<ReturnOp>(ir) {
            return Ok(Kind::Return);
        }
        let has_model = |outer: Op| ir.cast::<dyn Bufferizable>(outer).is_some();
        if let Some(found) = flows(op, ir).filter(|_| !whole.is_some_and(has_model)) {
            for (source, target) in found.into_iter().filter(|flow| flow.1.ty(ir).is_tensor()) {
                self.add_flow(at, source, target, ir);
            }
            return Ok(Kind::Flow);
        }
        if options.allow_unknown_ops || whole.is_some_and(has_model) || op.is_dead(ir) {
            return Ok(Kind::Unknown);
        }
        let advice = match op.has_trait::<Elementwise>(ir) {
            true => "run 'convert-elementwise-to-linalg' first",
            false => "with 'allow-unknown-ops', it stays on tensors",
        };
        Err(op.error(ir, "it has no form on buffers").note(advice))
    }

    fn add_flow(&mut self, at: usize, source: Slot, target: Value, ir: &Ir) {
        self.targets.entry(source).or_default().push(target);
        self.sources.entry(target).or_default().push((at, source));
        if let isogloss::Definition::Argument(block, _) = target.definition(ir) {
            let start = self.schedule.block_starts[&block];
            if start < at {
                self.carried.insert(target, start..=at);
            }
        }
    }

    /// The carried argument that an operand flows to, with the extent of its loop.
    pub fn carried_by(&self, operand: Slot) -> Option<(Value, RangeInclusive<usize>)> {
        let mut targets = self.targets.get(&operand)?.iter();
        targets.find_map(|target| Some((*target, self.carried.get(target)?.clone())))
    }

    /// The operands that flow to `target`, from ops that begin before step `end`.
    pub fn sources_before(&self, target: Value, end: usize) -> impl Iterator<Item = Slot> {
        let all = self.sources.get(&target).into_iter().flatten();
        all.filter(move |(at, _)| *at < end).map(|(_, source)| *source)
    }

    /// Takes in what has been learned of the functions that it calls.
    pub fn update_calls(&mut self, summaries: &Summaries, ir: &Ir) {
        for (op, known) in &mut self.behaviors {
            if let Kind::Call(_) = known.kind {
                *known = behavior(*op, known.kind, summaries, ir);
            }
        }
    }
}

fn has_tensors(op: Op, ir: &Ir) -> bool {
    op.operands(ir).types().chain(op.results(ir).types()).any(Type::is_tensor)
}

fn behavior(op: Op, kind: Kind, summaries: &Summaries, ir: &Ir) -> Behavior {
    let operands: Vec<_> = tensors(op.operands(ir), ir).into_iter().map(|it| it.0).collect();
    let mut accesses = vec![Access::None; op.operands(ir).len()];
    for index in operands.iter().copied() {
        accesses[index] = match kind {
            Kind::Model(model) => model.access(ir, index),
            Kind::Flow => Access::None,
            Kind::Call(callee) => summaries.of(callee).arguments[index],
            Kind::Return | Kind::Unknown => Access::Read,
        };
    }
    let result = |(index, value): (usize, Value)| match kind {
        Kind::Model(model) => Some((value, model.result_buffer(ir, index))),
        Kind::Call(callee) => Some((value, summaries.of(callee).results[index].buffer())),
        Kind::Unknown => Some((value, ResultBuffer::AnyOf(operands.clone()))),
        Kind::Flow | Kind::Return => None,
    };
    let results = tensors(op.results(ir), ir).into_iter().filter_map(result).collect();
    Behavior { kind, accesses, results }
}
