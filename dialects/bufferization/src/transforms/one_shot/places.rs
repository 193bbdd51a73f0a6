//! Where in memory tensors are, as far as that shows which of them overlap.

use std::rc::Rc;

use foldhash::HashMap;
use isogloss::prelude::*;

use crate::buffers::is_whole_slice;
use crate::transforms::classes::{Classes, Facts};

/// Views of views are followed this far. Deeper ones may be anywhere in their buffer.
const MAX_DEPTH: usize = 16;

/// A slice, and which of its dimensions the tensor that holds it leaves out.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Window {
    slice: Slice,
    dropped: Vec<bool>,
}

impl Window {
    /// The slice that `op` takes from, or replaces in, the operand at `index`, unless that is all of it.
    pub fn of(op: Op, index: usize, ir: &Ir) -> Option<Rc<Self>> {
        let op = ir.cast::<dyn SliceLike>(op).filter(|_| !is_whole_slice(op, ir))?;
        // An op may insert a tensor into itself, and then the whole comes last.
        let position = op.operands(ir).rposition(|operand| operand == op.whole(ir));
        (position == Some(index))
            .then(|| Rc::new(Self { slice: op.slice(ir).folded(ir), dropped: op.dropped_dims(ir) }))
    }

    /// The operand that `op` copies into its window of the one at `index`.
    pub fn inserted_operand(op: Op, index: usize, ir: &Ir) -> Option<usize> {
        let is_insertion = op.is::<isogloss_tensor::InsertSliceOp>(ir)
            || op.is::<isogloss_tensor::ParallelInsertSliceOp>(ir)
            || op.is::<crate::MaterializeInDestinationOp>(ir);
        (is_insertion && index == 1).then_some(0)
    }

    fn is_apart_from(&self, other: &Self) -> bool {
        (0..self.slice.sizes.len().min(other.slice.sizes.len())).any(|dim| {
            let both = self.extent(dim).zip(other.extent(dim));
            both.is_some_and(|(a, b)| a.1 < b.0 || b.1 < a.0)
        })
    }

    /// Its least and greatest index in one dimension, if those are constants.
    fn extent(&self, dim: usize) -> Option<(i128, i128)> {
        let Slice { offsets, sizes, strides } = &self.slice;
        let numbers = [offsets[dim], sizes[dim], strides[dim]].map(Mixed::static_size);
        let [first, size, stride] =
            (!numbers.contains(&DYNAMIC)).then_some(numbers)?.map(i128::from);
        let last = first + (size - 1) * stride;
        Some((first.min(last), first.max(last)))
    }
}

/// Which elements of a tensor are read.
pub(super) enum Part {
    All,
    Only(Rc<Window>),
    Except(Rc<Window>),
}

/// Tensors with one place are one buffer, element for element.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Place(usize);

struct Node {
    /// What it is a view of, and which slice of that, if it is one.
    parent: Option<(Place, Option<Rc<Window>>)>,
    depth: usize,
    class: usize,
    is_writable: bool,
}

/// What is known of all the places that may be in one buffer.
#[derive(Default)]
pub(super) struct Memory {
    /// The first step at which any of it exists.
    pub since: usize,
    /// It must not be written before this step.
    pub locked_until: usize,
    /// The tensors in it that may still be read.
    pub tensors: Vec<Value>,
    /// The function's arguments in it, that have not been written so far.
    pub arguments: Vec<usize>,
}

impl Facts for Memory {
    fn absorb(&mut self, other: Self) {
        self.since = self.since.min(other.since);
        self.locked_until = self.locked_until.max(other.locked_until);
        self.tensors.extend(other.tensors);
        self.arguments.extend(other.arguments);
    }
}

#[derive(Default)]
pub(super) struct Places {
    nodes: Vec<Node>,
    classes: Classes<Memory>,
    slices: HashMap<(Place, Rc<Window>), Place>,
}

impl Places {
    fn add(&mut self, node: Node) -> Place {
        self.nodes.push(node);
        Place(self.nodes.len() - 1)
    }

    /// A buffer that overlaps no other, from step `since` on.
    pub fn fresh(&mut self, since: usize, is_writable: bool) -> Place {
        let class = self.classes.add(Memory { since, ..Memory::default() });
        self.add(Node { parent: None, depth: 0, class, is_writable })
    }

    /// A place that may be anywhere in any of `others`.
    pub fn among(&mut self, others: &[Place], since: usize, is_writable: bool) -> Place {
        let place = self.fresh(since, is_writable && others.iter().all(|it| self.is_writable(*it)));
        others.iter().for_each(|other| self.join(place, *other));
        place
    }

    /// A view of `whole`: this slice of it, or else any.
    pub fn view(&mut self, whole: Place, window: Option<Rc<Window>>) -> Place {
        let key = window.clone().map(|window| (whole, window));
        if let Some(known) = key.as_ref().and_then(|key| self.slices.get(key)) {
            return *known;
        }
        let outer = &self.nodes[whole.0];
        let parent = (outer.depth < MAX_DEPTH).then_some((whole, window));
        let depth = if parent.is_some() { outer.depth + 1 } else { 0 };
        let place = self.add(Node { parent, depth, ..*outer });
        self.slices.extend(key.map(|key| (key, place)));
        place
    }

    pub fn join(&mut self, a: Place, b: Place) {
        self.classes.join(self.nodes[a.0].class, self.nodes[b.0].class);
    }

    /// A number that all places have which may be in one buffer.
    pub fn class(&self, place: Place) -> usize {
        self.classes.leader(self.nodes[place.0].class)
    }

    pub fn memory(&mut self, place: Place) -> &mut Memory {
        self.classes.facts_mut(self.nodes[place.0].class)
    }

    /// How many views lie between it and a whole buffer.
    pub fn depth(&self, place: Place) -> usize {
        self.nodes[place.0].depth
    }

    pub fn is_writable(&self, place: Place) -> bool {
        self.nodes[place.0].is_writable
    }

    /// Whether a write to `written` may change `part` of what is at `read`.
    pub fn overlap(&self, mut written: Place, mut read: Place, part: &Part) -> bool {
        if self.class(written) != self.class(read) {
            return false;
        }
        // Climbs to the place that both are views of, and keeps the last step on each side.
        let (mut into_written, mut into_read) = (None, None);
        while written != read {
            let (place, step) = match self.nodes[written.0].depth >= self.nodes[read.0].depth {
                true => (&mut written, &mut into_written),
                false => (&mut read, &mut into_read),
            };
            let Some((parent, window)) = &self.nodes[place.0].parent else { return true };
            (*place, *step) = (*parent, Some(window.as_ref()));
        }
        match (into_written.flatten(), into_read, part) {
            (Some(a), Some(Some(b)), _) | (Some(a), None, Part::Only(b)) => !a.is_apart_from(b),
            (Some(a), None, Part::Except(b)) => a != b,
            _ => true,
        }
    }
}
