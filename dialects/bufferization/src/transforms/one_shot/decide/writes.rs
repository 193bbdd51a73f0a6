//! Whether a write can be done in place.

use isogloss::prelude::*;
use isogloss_scf::{ForallOp, ParallelUpdate};
use isogloss_tensor::ExtractSliceOp;

use super::{Decider, State};
use crate::transforms::flow::Slot;
use crate::transforms::one_shot::body::Kind;
use crate::transforms::one_shot::places::{Part, Place, Window};
use crate::{Bufferizable, MaterializeInDestinationOp};

/// A write is compared with this many later reads, and then gets a copy. That keeps time linear.
const MAX_COMPARISONS: usize = 256;

impl Decider<'_> {
    /// `written` has the places that its op writes through earlier operands.
    pub(super) fn decide_write(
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
}
