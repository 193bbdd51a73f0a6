//! Which operands get a buffer of their own.

mod loops;
mod writes;

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use isogloss::prelude::*;
use isogloss_func::FuncOp;
use isogloss_scf::{ForallOp, ParallelUpdate};

use super::body::{Behavior, Body, Kind};
use super::functions::{ResultSummary, Summaries, Summary, is_writable_argument};
use super::liveness::Liveness;
use super::places::{Place, Places, Window};
use super::{OneShotBufferize, tensors};
use crate::transforms::flow::{Running, Slot, running};
use crate::transforms::schedule::Step;
use crate::{Access, ResultBuffer, ToBufferOp};

#[derive(Default)]
pub(super) struct Plan {
    /// The operands that get a new buffer, and whether their elements are copied to it.
    pub copies: HashMap<Slot, bool>,
    /// The ops whose result is a copy of their slice, and no view.
    pub copied_slices: HashSet<Op>,
    /// The insertions whose elements are there already.
    pub redundant: HashSet<Op>,
    /// The carried arguments that are one buffer in all iterations.
    pub steady: HashSet<Value>,
}

/// Plans the copies in `body`, and says what that means for its callers.
pub(super) fn decide(
    body: &Body,
    options: &OneShotBufferize,
    summaries: &Summaries,
    ir: &Ir,
) -> Result<(Plan, Summary)> {
    let name = body.root.symbol_name(ir).map(|name| name.text(ir));
    let is_exempt = options.no_analysis_func_filter.iter().any(|it| name.as_deref() == Some(it));
    let function = body.root.cast::<FuncOp>(ir).filter(|it| options.covers(**it, ir));
    let mut decider = Decider {
        ir,
        body,
        summaries,
        function,
        always_copies: options.copy_before_write || is_exempt,
        liveness: Liveness::new(body, ir)?,
        state: State::default(),
    };
    for (at, step) in body.schedule.iter() {
        decider.state.at = at;
        match step {
            Step::Block(block) => decider.enter_block(block),
            Step::Enter(op) => decider.enter_op(op)?,
            Step::Leave(op) => decider.leave_op(op),
        }
    }
    let summary = function.map(|function| decider.summary(function)).unwrap_or_default();
    Ok((decider.state.plan, summary))
}

struct Decider<'a> {
    ir: &'a Ir,
    body: &'a Body,
    summaries: &'a Summaries,
    /// The root, if its arguments are going to be buffers.
    function: Option<FuncOp>,
    always_copies: bool,
    liveness: Liveness,
    state: State,
}

#[derive(Default)]
struct State {
    at: usize,
    plan: Plan,
    places: Places,
    place_of: HashMap<Value, Place>,
    /// Where the operands are that got a new buffer.
    copy_places: HashMap<Slot, Place>,
    /// The ops with regions around this step, with where each begins.
    nest: Vec<(usize, Running)>,
    /// Where those of them begin whose regions may run at once.
    parallel: Vec<usize>,
    /// The steps of the branches that are not taken if this one is. The nearest are last.
    alternatives: Vec<(usize, usize)>,
    /// The carried arguments of the loops that are not closed, by where each begins.
    open_loops: BTreeMap<usize, Vec<Value>>,
    /// For the place of a steady argument, that of what the loop began with.
    initial: HashMap<Place, Place>,
    written_arguments: HashSet<usize>,
    returns: Vec<Op>,
}

impl Decider<'_> {
    fn place(&self, operand: Slot) -> Place {
        let own = || self.state.place_of[&operand.op.operand(self.ir, operand.index)];
        self.state.copy_places.get(&operand).copied().unwrap_or_else(own)
    }

    /// The same, with the arguments of closed loops seen through.
    fn settled_place(&self, operand: Slot) -> Place {
        let mut place = self.place(operand);
        while let Some(earlier) = self.state.initial.get(&place) {
            place = *earlier;
        }
        place
    }

    fn define(&mut self, tensor: Value, place: Place) {
        self.state.place_of.insert(tensor, place);
        self.state.places.memory(place).tensors.push(tensor);
    }

    fn copy(&mut self, operand: Slot) {
        let state = &mut self.state;
        state.plan.copies.insert(operand, self.liveness.needs(operand));
        state.copy_places.insert(operand, state.places.fresh(state.at, true));
    }

    fn lock(&mut self, operand: Slot, until: usize) {
        let memory = self.state.places.memory(self.place(operand));
        memory.locked_until = memory.locked_until.max(until);
    }

    /// The place of a value that these operands flow to.
    fn merge(&mut self, sources: impl Iterator<Item = Slot>) -> Place {
        let places: Vec<_> = sources.map(|source| self.settled_place(source)).collect();
        match places.first() {
            Some(first) if places.iter().all(|place| place == first) => *first,
            _ => self.state.places.among(&places, self.state.at, !places.is_empty()),
        }
    }

    fn enter_block(&mut self, block: Block) {
        let (ir, body, at) = (self.ir, self.body, self.state.at);
        if let Some((start, Running::OneOf)) = self.state.nest.last().filter(|_| block.is_entry(ir))
        {
            let blocks = block.region(ir).into_iter().flat_map(|region| region.blocks(ir));
            let end = blocks.map(|block| body.schedule.block_end(block)).max().unwrap_or(at);
            if let Some(others) = self.state.alternatives.last_mut() {
                *others = (end + 1, body.schedule.ends[*start] - 1);
            }
        }
        let owner = block.parent(ir).filter(|_| block.is_entry(ir));
        for (index, argument) in tensors(block.arguments(ir), ir) {
            let place = if body.carried.contains_key(&argument) {
                self.state.open_loops.entry(at).or_default().push(argument);
                self.state.places.fresh(at, self.liveness.is_written(argument))
            } else if body.sources.contains_key(&argument) {
                self.merge(body.sources_before(argument, at))
            } else if let Some(function) = self.function.filter(|it| Some(**it) == owner) {
                let place = self.state.places.fresh(at, is_writable_argument(function, index, ir));
                self.state.places.memory(place).arguments.push(index);
                place
            } else {
                // An update reads all of a shared output but its own slice, which guards the rest.
                let is_update = |user: Op| {
                    let update = ir.cast::<dyn ParallelUpdate>(user);
                    update.is_some_and(|it| it.updated_tensors(ir).any(|it| it == argument))
                        && matches!(body.behaviors[&user].kind, Kind::Model(_))
                };
                let is_shared = owner.is_some_and(|op| op.is::<ForallOp>(ir));
                self.state.places.fresh(at, is_shared && argument.users(ir).any(is_update))
            };
            self.define(argument, place);
        }
    }

    fn enter_op(&mut self, op: Op) -> Result<()> {
        let (ir, at) = (self.ir, self.state.at);
        if let Some(behavior) = self.body.behaviors.get(&op) {
            self.decide_operands(op, behavior)?;
        }
        if op.regions(ir).len() > 0 {
            let running = running(op, ir);
            self.state.nest.push((at, running));
            match running {
                Running::OneOf => self.state.alternatives.push((at, at)),
                Running::Parallel => self.state.parallel.push(at),
                Running::InOrder | Running::Repeated => {}
            }
        }
        Ok(())
    }

    fn decide_operands(&mut self, op: Op, behavior: &Behavior) -> Result<()> {
        let (ir, body, at) = (self.ir, self.body, self.state.at);
        let operands =
            tensors(op.operands(ir), ir).into_iter().map(|(index, _)| Slot { op, index });
        let operands: Vec<_> = operands.collect();
        let (mut written, mut going_back) = (Vec::new(), Vec::new());
        for operand in operands.iter().copied() {
            let writes = match body.carried_by(operand) {
                Some((argument, extent)) if *extent.start() < at => {
                    going_back.push((operand, argument));
                    false
                }
                Some((argument, _)) => self.liveness.is_written(argument),
                None => behavior.accesses[operand.index].writes(),
            };
            if writes {
                self.decide_write(operand, behavior.kind, &operands, &mut written)?;
            }
        }
        // Within a loop, only the argument stands for the buffer that it began with.
        for operand in operands {
            match body.carried_by(operand) {
                Some((_, extent)) if at < *extent.start() => self.lock(operand, *extent.end()),
                None if op.is::<ForallOp>(ir) => self.lock(operand, body.schedule.ends[at]),
                None if op.is::<ToBufferOp>(ir) => self.lock(operand, usize::MAX),
                _ => {}
            }
        }
        self.go_back(going_back);
        if let Kind::Return = behavior.kind {
            self.state.returns.push(op);
        }
        Ok(())
    }

    fn leave_op(&mut self, op: Op) {
        let (ir, body, at) = (self.ir, self.body, self.state.at);
        match self.state.nest.pop_if(|_| op.regions(ir).len() > 0) {
            Some((_, Running::OneOf)) => _ = self.state.alternatives.pop(),
            Some((_, Running::Parallel)) => _ = self.state.parallel.pop(),
            _ => {}
        }
        let Some(behavior) = body.behaviors.get(&op) else { return };
        if let Kind::Flow = behavior.kind {
            for (_, result) in tensors(op.results(ir), ir) {
                let place = self.merge(body.sources_before(result, at));
                self.define(result, place);
            }
        }
        for (result, buffer) in &behavior.results {
            let place = match buffer {
                ResultBuffer::New | ResultBuffer::Uninitialized => {
                    self.state.places.fresh(at, true)
                }
                ResultBuffer::ReadOnly => self.state.places.fresh(at, false),
                ResultBuffer::Operand(index) => self.place(Slot { op, index: *index }),
                ResultBuffer::View(index) => {
                    let whole = self.place(Slot { op, index: *index });
                    self.state.places.view(whole, Window::of(op, *index, ir))
                }
                ResultBuffer::AnyOf(operands) => self.place_among(op, behavior, *result, operands),
            };
            self.define(*result, place);
        }
    }

    fn place_among(&mut self, op: Op, behavior: &Behavior, result: Value, of: &[usize]) -> Place {
        let (ir, place_of) = (self.ir, &self.state.place_of);
        let mut others: Vec<_> =
            of.iter().map(|index| self.place(Slot { op, index: *index })).collect();
        let is_writable = match (behavior.kind, result.definition(ir)) {
            (Kind::Call(callee), isogloss::Definition::Result(_, index)) => {
                let summary = &self.summaries.of(callee).results[index];
                others.extend(summary.results.iter().map(|other| place_of[&op.result(ir, *other)]));
                !summary.is_read_only
            }
            (Kind::Unknown, _) => {
                let blocks = op.regions(ir).flat_map(|region| region.blocks(ir));
                let yielded = blocks.filter_map(|it| it.last_op(ir)).flat_map(|it| it.operands(ir));
                others.extend(yielded.filter_map(|value| place_of.get(&value)));
                false
            }
            _ => true,
        };
        self.state.places.among(&others, self.state.at, is_writable)
    }

    fn summary(&mut self, function: FuncOp) -> Summary {
        let (ir, mut summary) = (self.ir, Summary::idle(function, self.ir));
        let arguments = tensors(function.body(ir).arguments(ir), ir);
        for (index, argument) in arguments.iter().copied() {
            let is_read = !self.liveness.reads_after(argument, 0).is_empty();
            summary.arguments[index] =
                Access::of(is_read, self.state.written_arguments.contains(&index));
        }
        let returns = std::mem::take(&mut self.state.returns);
        let returned = returns.first().map(|op| tensors(op.operands(ir), ir)).unwrap_or_default();
        let merged = |(index, _)| (index, self.merge(returns.iter().map(|&op| Slot { op, index })));
        let results: Vec<_> = returned.into_iter().map(merged).collect();
        let State { places, place_of, .. } = &self.state;
        let arguments: Vec<_> = arguments.iter().map(|(at, it)| (*at, place_of[it])).collect();
        for (count, (index, place)) in results.iter().copied().enumerate() {
            let sharing = |list: &[(usize, Place)]| {
                let shared = list.iter().filter(|it| places.class(it.1) == places.class(place));
                shared.map(|it| it.0).collect()
            };
            summary.results[index] = ResultSummary {
                same_as: arguments.iter().find(|it| it.1 == place).map(|it| it.0),
                arguments: sharing(&arguments),
                results: sharing(&results[..count]),
                is_read_only: !places.is_writable(place),
            };
        }
        summary
    }
}
