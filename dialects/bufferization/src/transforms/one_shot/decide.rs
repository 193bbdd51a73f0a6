//! Which operands get a buffer of their own.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use isogloss::prelude::*;
use isogloss_func::FuncOp;
use isogloss_scf::{ForallOp, ParallelUpdate};
use isogloss_tensor::ExtractSliceOp;

use super::body::{Behavior, Body, Kind};
use super::functions::{ResultSummary, Summaries, Summary, is_writable_argument};
use super::liveness::Liveness;
use super::places::{Part, Place, Places, Window};
use super::{OneShotBufferize, tensors};
use crate::transforms::flow::{Running, Slot, running};
use crate::transforms::schedule::Step;
use crate::{Access, Bufferizable, MaterializeInDestinationOp, ResultBuffer, ToBufferOp};

/// A write is compared with this many later reads, and then gets a copy. That keeps time linear.
const MAX_COMPARISONS: usize = 256;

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

    /// `written` has the places that its op writes through earlier operands.
    fn decide_write(
        &mut self,
        output: Slot,
        kind: Kind,
        operands: &[Slot],
        written: &mut Vec<Place>,
    ) -> Result<()> {
        let (ir, op, whole) = (self.ir, output.op, self.place(output));
        let target = match Window::inserted_operand(op, output.index, ir) {
            Some(index) => {
                let window = Window::of(op, output.index, ir);
                let target = window.map_or(whole, |it| self.state.places.view(whole, Some(it)));
                return self.decide_insertion(Slot { op, index }, output, target);
            }
            None => whole,
        };
        let places = &self.state.places;
        let is_harmed = |input: &Slot| {
            let is_elementwise = || match kind {
                Kind::Model(model) => model.is_elementwise(ir, input.index, output.index),
                _ => false,
            };
            *input != output
                && self.liveness.needs(*input)
                && places.overlap(target, self.place(*input), &Part::All)
                && !(self.place(*input) == target && is_elementwise())
        };
        let clashes = operands.iter().any(is_harmed)
            || written.iter().any(|other| places.overlap(target, *other, &Part::All));
        if clashes || self.always_copies || !self.try_write(target, whole) {
            self.copy(output);
        } else {
            written.push(target);
        }
        Ok(())
    }

    fn decide_insertion(&mut self, source: Slot, output: Slot, target: Place) -> Result<()> {
        let (ir, op, from, whole) = (self.ir, output.op, self.place(source), self.place(output));
        if from == target {
            self.state.plan.redundant.insert(op);
            return Ok(());
        }
        let places = &self.state.places;
        let mut overlaps = places.overlap(target, from, &Part::All);
        if ir.cast::<dyn ParallelUpdate>(op).is_some() {
            // It can only be done in place, and the updates before it must not change its source.
            let shared =
                op.enclosing::<ForallOp>(ir).into_iter().flat_map(|it| it.shared_outputs(ir));
            let mut classes = shared.map(|output| places.class(self.state.place_of[&output]));
            overlaps |= classes.any(|class| class == places.class(from));
        } else if op.is::<MaterializeInDestinationOp>(ir) {
            if !self.try_write(target, whole) {
                let reason =
                    "its destination cannot be written, or its old elements are read later";
                return Err(op.error(ir, reason));
            }
        } else if self.always_copies || !self.try_write(target, whole) {
            self.copy(output);
            return Ok(());
        }
        if overlaps && self.place(source) == from {
            self.copy(source);
        }
        Ok(())
    }

    /// Whether `target`, in the operand at `whole`, can be written now. If so, it counts as written.
    /// Slices that are in the way are copied, where that is cheaper than copying the operand.
    fn try_write(&mut self, target: Place, whole: Place) -> bool {
        let state = &mut self.state;
        let is_writable = state.places.is_writable(target);
        let memory = state.places.memory(target);
        let is_private = state.parallel.last().is_none_or(|start| *start < memory.since);
        if !is_writable || !is_private || state.at < memory.locked_until {
            return false;
        }
        let mut tensors = std::mem::take(&mut memory.tensors);
        let slices = self.slices_in_the_way(target, whole, &mut tensors);
        let state = &mut self.state;
        for slice in slices.iter().flatten() {
            tensors.retain(|tensor| tensor != slice);
            state.plan.copied_slices.extend(slice.defining_op(self.ir));
            state.place_of.insert(*slice, state.places.fresh(state.at, false));
        }
        let memory = state.places.memory(target);
        memory.tensors = tensors;
        if slices.is_some() {
            state.written_arguments.extend(memory.arguments.drain(..));
        }
        slices.is_some()
    }

    /// Whether `tensor` is a slice that nothing else depends on being a view: it is only read.
    fn is_plain_slice(&self, tensor: Value) -> bool {
        let is_read = |user: isogloss::Use| {
            self.body.behaviors.get(&user.op).is_some_and(|it| {
                let is_handed_on =
                    it.results.iter().any(|it| it.1.operands().contains(&user.index));
                matches!(it.kind, Kind::Model(_) | Kind::Call(_))
                    && !it.accesses[user.index].writes()
                    && !is_handed_on
            })
        };
        let mut uses = tensor.uses(self.ir);
        tensor
            .defined_by::<ExtractSliceOp>(self.ir)
            .is_some_and(|op| matches!(self.body.behaviors[&*op].kind, Kind::Model(_)))
            && uses.by_ref().take(MAX_COMPARISONS).all(is_read)
            && uses.next().is_none()
    }

    /// Those of `tensors` that are still read where they overlap `target`, if they are all plain
    /// slices of `whole`. Drops some tensors that are dead.
    fn slices_in_the_way(
        &self,
        target: Place,
        whole: Place,
        tensors: &mut Vec<Value>,
    ) -> Option<Vec<Value>> {
        let mut slices = Vec::new();
        let State { at, places, place_of, alternatives, .. } = &self.state;
        let (mut index, mut comparisons) = (0, 0);
        while let Some(tensor) = tensors.get(index).copied() {
            let mut reads = self.liveness.reads_after(tensor, *at);
            if reads.is_empty() {
                tensors.swap_remove(index);
                continue;
            }
            while let Some(((step, part), later)) = reads.split_first() {
                comparisons += 1;
                let branches = alternatives.get(alternatives.partition_point(|it| it.0 > *step));
                reads = match branches.filter(|(_, end)| step <= end) {
                    _ if comparisons > MAX_COMPARISONS => return None,
                    Some((_, end)) => self.liveness.reads_after(tensor, *end),
                    None if places.overlap(target, place_of[&tensor], part) => {
                        let is_smaller = places.depth(place_of[&tensor]) > places.depth(whole);
                        (is_smaller && self.is_plain_slice(tensor)).then(|| slices.push(tensor))?;
                        &[]
                    }
                    None => later,
                };
            }
            index += 1;
        }
        Some(slices)
    }

    /// The next iteration takes its arguments to overlap nothing from outside the loop, and those
    /// that it writes to overlap nothing at all. An operand that may break that is copied.
    fn go_back(&mut self, mut operands: Vec<(Slot, Value)>) {
        operands
            .sort_by_key(|(it, argument)| self.settled_place(*it) != self.state.place_of[argument]);
        let mut taken: HashMap<usize, bool> = HashMap::default();
        for (operand, argument) in operands.iter().copied() {
            let (place, start) =
                (self.settled_place(operand), *self.body.carried[&argument].start());
            let (state, is_written) = (&mut self.state, self.liveness.is_written(argument));
            // Branches can leave an inner loop open, whose arguments may then be anything.
            let is_innermost = state.open_loops.keys().next_back() == Some(&start);
            let is_inside = is_innermost && state.places.memory(place).since >= start;
            let can_write = state.places.is_writable(place)
                && state.places.memory(place).locked_until <= state.at;
            let class = state.places.class(place);
            let is_shared = taken.get(&class).is_some_and(|other| *other || is_written);
            if !is_inside || is_shared || (is_written && !can_write) {
                self.copy(operand);
            } else {
                taken.insert(class, is_written);
            }
        }
        for (_, argument) in operands {
            let extent = &self.body.carried[&argument];
            if *extent.end() == self.state.at {
                let arguments = self.state.open_loops.remove(extent.start()).unwrap_or_default();
                arguments.into_iter().for_each(|it| self.close_loop(it, *extent.start()));
            }
        }
    }

    /// From now on, the argument overlaps all that has flowed to it.
    fn close_loop(&mut self, argument: Value, start: usize) {
        let (body, own) = (self.body, self.state.place_of[&argument]);
        let initial = self.merge(body.sources_before(argument, start));
        self.state.places.join(own, initial);
        let mut is_steady = true;
        for (_, source) in body.sources[&argument].iter().filter(|(at, _)| *at > start) {
            let place = self.settled_place(*source);
            is_steady &= place == own;
            self.state.places.join(own, place);
        }
        if is_steady {
            self.state.plan.steady.insert(argument);
            self.state.initial.insert(own, initial);
        }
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
