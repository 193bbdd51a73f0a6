//! The nests of loops that make a kernel's result: dense, sparse, or sparse by way of a workspace.

use isogloss::prelude::*;

use super::body::Element;
use super::lattice::Lattice;
use super::nest::{Point, Walker};
use super::{Kernel, loops_in};
use crate::transforms::emit::State;
use crate::transforms::filling::Filler;
use crate::transforms::format::Format;
use crate::transforms::sort::Rows;
use crate::transforms::storage::{Place, Span, Storage};

/// Gathers one run of the last level, whose entries come in any order and many times.
struct Workspace {
    /// By coordinate.
    values: Value,
    is_filled: Value,
    /// The coordinates that are filled.
    added: Rows,
}

impl Kernel<'_, '_> {
    fn subscripts(&self, operand: usize, point: &Point) -> Vec<Value> {
        let e = self.nest.e;
        let exprs = self.maps[operand].results(&e.cx).to_vec();
        exprs.into_iter().map(|expr| e.affine(expr, &point.counters)).collect()
    }

    fn output(&self) -> usize {
        self.operands.len() - 1
    }

    /// How many loops must be open for the output's element to be known.
    fn output_depth(&self) -> usize {
        let used = self.nest.e.with(|b| loops_in(self.maps[self.output()].results(b), b));
        self.nest.order.iter().rposition(|at| used >> at & 1 == 1).map_or(0, |at| at + 1)
    }

    /// The number and walker of the operand at this position, if it is sparse and read.
    fn walker(&self, operand: usize) -> Option<(usize, &Walker)> {
        self.nest.walkers.iter().enumerate().find(|(_, walker)| walker.operand == operand)
    }

    fn stored(&self, operand: usize, point: &Point) -> Option<Element> {
        let (number, walker) = self.walker(operand)?;
        let place = point.places[number];
        Some(Element { value: walker.storage.value(self.nest.e, place), is_stored: place.exists })
    }

    /// The output's new element, given its old one.
    fn step(&self, point: &Point, old: Element) -> Element {
        let e = self.nest.e;
        let read = |at: usize| {
            self.stored(at, point).unwrap_or_else(|| {
                let input = self.operands[at];
                let is_tensor = e.ty(input).is_tensor();
                let value =
                    if is_tensor { e.extract(input, &self.subscripts(at, point)) } else { input };
                Element { value, is_stored: e.flag(true) }
            })
        };
        let inputs = (0..self.output()).map(|at| self.is_read[at].then(|| read(at)));
        self.body.run(e, &Vec::from_iter(inputs.chain([Some(old)])), &point.counters)
    }

    /// Runs the loops from `depth` on, which all update one element.
    fn reduce(&self, depth: usize, lattice: &Lattice, point: Point, old: Element) -> Element {
        let (depths, state) = (depth..self.nest.order.len(), vec![old.value, old.is_stored]);
        let new = self.nest.run(depths, lattice, point, state, &|point, old| {
            let new = self.step(&point, Element { value: old[0], is_stored: old[1] });
            vec![new.value, new.is_stored]
        });
        Element { value: new[0], is_stored: new[1] }
    }

    pub(super) fn dense_result(&self) -> Value {
        let (e, output, depth) = (self.nest.e, self.output(), self.output_depth());
        let (mut init, mut lattice) = (self.operands[output], &self.body.changes);
        let is_each_once = self.maps[output].as_permutation(&e.cx).is_some();
        if is_each_once && !self.is_read[output] && self.body.support != Lattice::everywhere() {
            (init, lattice) = (e.zeroed(init), &self.body.support);
        }
        self.nest.run(0..depth, lattice, self.nest.origin(), vec![init], &|point, dense| {
            let at = self.subscripts(output, &point);
            let (depths, is_stored) = (depth..self.nest.order.len(), e.flag(true));
            let new = self.nest.run(
                depths,
                lattice,
                point,
                vec![e.extract(dense[0], &at)],
                &|point, old| vec![self.step(&point, Element { value: old[0], is_stored }).value],
            );
            vec![e.insert(new[0], dense[0], &at)]
        })[0]
    }

    /// The loops of the format's levels, but for the last, must be the outermost.
    pub(super) fn sparse_result(&self, format: Format, sizes: Vec<Value>) -> Storage {
        let (e, rank) = (self.nest.e, format.levels.len());
        let inner =
            if rank < self.nest.order.len() { &self.body.changes } else { &self.body.support };
        let initial = self.walker(self.output()).filter(|_| rank < self.nest.order.len());
        let outer =
            initial.map_or(inner.clone(), |(number, _)| inner.union(&Lattice::stored(number)));
        let workspace = (self.output_depth() > rank).then(|| {
            let size = sizes[format.shares[rank - 1].0];
            let (values, is_filled) =
                (e.alloc(format.element, size), e.alloc_zeros(Type::I1, size));
            Workspace { values, is_filled, added: Rows::new(e, size, 1) }
        });
        let depth = rank - usize::from(workspace.is_some());
        Storage::filled(e, format.clone(), sizes, |filler, state| {
            self.nest.run(0..depth, &outer, self.nest.origin(), state, &|point, state| {
                let at = format.to_levels(e, &self.subscripts(self.output(), &point));
                if let Some(workspace) = &workspace {
                    let count = self.gather_run(workspace, &format, filler, inner, point);
                    return self.flush(workspace, count, filler, at, state);
                }
                let nothing =
                    || Element { value: e.zero(format.element), is_stored: e.flag(false) };
                let old = self.stored(self.output(), &point).unwrap_or_else(nothing);
                self.store(filler, &at, self.reduce(depth, inner, point, old), state)
            })
        })
    }

    fn store(
        &self,
        filler: &Filler<'_, '_>,
        at: &[Value],
        element: Element,
        state: State,
    ) -> State {
        let e = self.nest.e;
        let is_kept =
            if self.drops_zeros { e.is_nonzero(element.value) } else { element.is_stored };
        e.when(is_kept, state, |state| filler.add(at, element.value, false, state))
    }

    /// Fills the workspace, and gives how many coordinates it then has.
    fn gather_run(
        &self,
        workspace: &Workspace,
        format: &Format,
        filler: &Filler<'_, '_>,
        lattice: &Lattice,
        point: Point,
    ) -> Value {
        let (e, last) = (self.nest.e, format.levels.len() - 1);
        let has_values =
            !filler.is_counting() || self.drops_zeros || e.with(|b| self.body.selects(b));
        let put = |at: Value, was_filled: Value, new: Element, count: State| {
            e.when(new.is_stored, count, |count| {
                if has_values {
                    e.store(new.value, workspace.values, at);
                }
                e.when(e.not(was_filled), count, |count| {
                    e.store(e.flag(true), workspace.is_filled, at);
                    workspace.added.write(e, count[0], &[at]);
                    vec![e.add(count[0], 1)]
                })
            })
        };
        let mut count = vec![e.index(0)];
        if let Some((number, Walker { storage, .. })) = self.walker(self.output()) {
            let span = storage.children(e, last, point.places[number]);
            count = e.for_loop(span.start, span.end, count, |position, count| {
                let place = Place { span: Span::one(e, position), exists: e.flag(true) };
                let old = Element { value: storage.value(e, place), is_stored: place.exists };
                put(storage.coordinate(e, last, position), e.flag(false), old, count)
            });
        }
        self.nest.run(last..self.nest.order.len(), lattice, point, count, &|point, count| {
            let at = self.subscripts(self.output(), &point)[format.shares[last].0];
            let is_stored = e.load(workspace.is_filled, at);
            let is_known = e.and(is_stored, e.flag(has_values));
            let value =
                e.guarded(is_known, e.zero(format.element), || e.load(workspace.values, at));
            let mut new = self.step(&point, Element { value, is_stored });
            // What is in the workspace stays there, if only as a zero.
            new.is_stored = e.or(new.is_stored, is_stored);
            put(at, is_stored, new, count)
        })[0]
    }

    /// Moves what the workspace has into the result.
    fn flush(
        &self,
        workspace: &Workspace,
        count: Value,
        filler: &Filler<'_, '_>,
        mut at: Vec<Value>,
        state: State,
    ) -> State {
        let (e, last) = (self.nest.e, at.len() - 1);
        let first =
            if filler.is_counting() { e.index(0) } else { workspace.added.sort(e, count, 1) };
        e.for_loop(first, e.add(first, count), state, |row, state| {
            at[last] = workspace.added.read(e, row)[0];
            e.store(e.flag(false), workspace.is_filled, at[last]);
            let element =
                Element { value: e.load(workspace.values, at[last]), is_stored: e.flag(true) };
            self.store(filler, &at, element, state)
        })
    }
}
