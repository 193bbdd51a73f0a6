//! Loops that walk several sparse operands in step.
//!
//! Whether an operand has an entry is a flag at run time, and not a case of its own, so the code
//! grows in proportion to the operands.

use std::ops::Range;

use isogloss::affine::AffineExpr;
use isogloss::prelude::*;

use super::lattice::Lattice;
use crate::transforms::emit::{Emit, State};
use crate::transforms::storage::{Place, Span, Storage};

/// A sparse operand, and when each of its levels is entered.
pub struct Walker {
    /// Its position among the kernel's operands.
    pub operand: usize,
    pub storage: Storage,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy)]
pub struct Step {
    /// How many loops are open by then.
    pub depth: usize,
    /// What to look up. Without it, the innermost of those loops walks the level.
    pub subscript: Option<AffineExpr>,
}

/// Where the open loops are.
#[derive(Clone)]
pub struct Point {
    /// By loop. That of a loop that is not open means nothing.
    pub counters: Vec<Value>,
    /// By walker, in the last level that it has entered.
    pub places: Vec<Place>,
}

pub struct Nest<'e, 'a> {
    pub e: &'e Emit<'a>,
    /// The loops, outermost first.
    pub order: Vec<usize>,
    /// By loop.
    pub sizes: Vec<Value>,
    pub walkers: Vec<Walker>,
}

type Inner<'i> = &'i dyn Fn(Point, State) -> State;

/// A level that a loop walks.
#[derive(Clone, Copy)]
struct Walk<'w> {
    walker: usize,
    storage: &'w Storage,
    level: usize,
    span: Span,
}

impl Nest<'_, '_> {
    /// Where no loop is open.
    pub fn origin(&self) -> Point {
        let places = vec![Place::root(self.e); self.walkers.len()];
        self.look_up(0, Point { counters: self.sizes.clone(), places })
    }

    fn look_up(&self, depth: usize, mut point: Point) -> Point {
        for (walker, place) in self.walkers.iter().zip(&mut point.places) {
            for (level, step) in
                walker.steps.iter().enumerate().filter(|(_, step)| step.depth == depth)
            {
                if let Some(subscript) = step.subscript {
                    let coordinate = self.e.affine(subscript, &point.counters);
                    *place = walker.storage.locate(self.e, level, *place, coordinate);
                }
            }
        }
        point
    }

    /// Opens the loops at these places of the order, and runs `inner` where `lattice` holds.
    pub fn run(
        &self,
        depths: Range<usize>,
        lattice: &Lattice,
        mut point: Point,
        state: State,
        inner: Inner<'_>,
    ) -> State {
        let e = self.e;
        let flags: Vec<_> = point.places.iter().map(|place| place.exists).collect();
        e.when(lattice.holds(e, &flags), state, |state| {
            for (_, place) in
                point.places.iter_mut().enumerate().filter(|(at, _)| lattice.requires(*at))
            {
                place.exists = e.flag(true);
            }
            if depths.is_empty() {
                return inner(point, state);
            }
            let depth = depths.start + 1;
            self.open(depth, lattice, point, state, &|point, state| {
                self.run(depth..depths.end, lattice, self.look_up(depth, point), state, inner)
            })
        })
    }

    fn open(
        &self,
        depth: usize,
        lattice: &Lattice,
        mut point: Point,
        state: State,
        inner: Inner<'_>,
    ) -> State {
        let (e, counter) = (self.e, self.order[depth - 1]);
        let walk = |(at, walker): (usize, &'_ Walker)| {
            let level =
                walker.steps.iter().position(|it| it.depth == depth && it.subscript.is_none())?;
            let storage = &self.walkers[at].storage;
            Some(Walk {
                walker: at,
                storage,
                level,
                span: storage.children(e, level, point.places[at]),
            })
        };
        let walks: Vec<_> = self.walkers.iter().enumerate().filter_map(walk).collect();
        match walks[..] {
            [] => e.for_loop(0, self.sizes[counter], state, |coordinate, state| {
                point.counters[counter] = coordinate;
                inner(point, state)
            }),
            [Walk { walker, storage, level, span }]
                if lattice.requires(walker) && !storage.format.repeats(level) =>
            {
                e.for_loop(span.start, span.end, state, |position, state| {
                    point.counters[counter] = storage.coordinate(e, level, position);
                    point.places[walker] =
                        Place { span: Span::one(e, position), exists: e.flag(true) };
                    inner(point, state)
                })
            }
            _ => self.merge(counter, &walks, lattice, point, state, inner),
        }
    }

    /// The loop carries the next coordinate, then a position for each walk, and then `state`.
    fn merge(
        &self,
        counter: usize,
        walks: &[Walk<'_>],
        lattice: &Lattice,
        mut point: Point,
        state: State,
        inner: Inner<'_>,
    ) -> State {
        let (e, size, own) = (self.e, self.sizes[counter], walks.len() + 1);
        let outer_flags: Vec<_> = point.places.iter().map(|place| place.exists).collect();
        let holds_with = |has_more: &dyn Fn(usize) -> Value| {
            let mut flags = outer_flags.clone();
            walks.iter().enumerate().for_each(|(at, walk)| flags[walk.walker] = has_more(at));
            lattice.holds(e, &flags)
        };
        let needs_all = holds_with(&|_| e.flag(false));
        let has_more = |carried: &[Value], at: usize| e.lt(carried[1 + at], walks[at].span.end);
        let goes_on = |carried: &[Value]| {
            e.select(needs_all, e.lt(carried[0], size), holds_with(&|at| has_more(carried, at)))
        };
        let starts = std::iter::once(e.index(0)).chain(walks.iter().map(|walk| walk.span.start));
        let step = |mut carried: State| {
            let next_of = |(at, walk): (usize, &Walk<'_>)| {
                let can_read = if lattice.requires(walk.walker) {
                    e.flag(true)
                } else {
                    has_more(&carried, at)
                };
                e.guarded(can_read, e.index(-1), || {
                    walk.storage.coordinate(e, walk.level, carried[1 + at])
                })
            };
            let nexts: Vec<_> = walks.iter().enumerate().map(next_of).collect();
            let least = nexts.iter().fold(nexts[0], |least, next| e.min(least, *next));
            let coordinate = e.select(needs_all, carried[0], least);
            (point.counters[counter], carried[0]) = (coordinate, e.add(coordinate, 1));
            for ((walk, next), position) in walks.iter().zip(nexts).zip(&mut carried[1..own]) {
                let span = walk.storage.run(
                    e,
                    walk.level,
                    Span { start: *position, ..walk.span },
                    coordinate,
                );
                let exists = e.eq(next, coordinate);
                (point.places[walk.walker], *position) =
                    (Place { span, exists }, e.select(exists, span.end, *position));
            }
            let state = inner(point, carried.split_off(own));
            [carried, state].concat()
        };
        e.while_loop(starts.chain(state).collect(), goes_on, step).split_off(own)
    }
}
