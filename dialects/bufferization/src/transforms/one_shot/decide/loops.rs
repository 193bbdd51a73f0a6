//! What goes back to the start of a loop.

use foldhash::HashMap;
use isogloss::prelude::*;

use super::Decider;
use crate::transforms::flow::Slot;

impl Decider<'_> {
    /// The next iteration takes its arguments to overlap nothing from outside the loop, and those
    /// that it writes to overlap nothing at all. An operand that may break that is copied.
    pub(super) fn go_back(&mut self, mut operands: Vec<(Slot, Value)>) {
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
}
