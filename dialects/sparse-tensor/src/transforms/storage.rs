//! The buffers of a sparse tensor, and the ways to read them.
//!
//! Each buffer is as long as what it holds, and never changes once it is filled.

use isogloss::prelude::*;

use super::emit::{Emit, State};
use super::format::{Format, to_dims};
use crate::LevelFormat;

/// Takes an entry's coordinates and value, and gives the next state.
pub type Visit<'v> = &'v dyn Fn(&[Value], Value, State) -> State;

#[derive(Clone)]
pub struct Storage {
    pub format: Format,
    /// Of the dimensions.
    pub sizes: Vec<Value>,
    pub levels: Vec<Level>,
    pub values: Value,
}

#[derive(Clone, Copy)]
pub struct Level {
    pub size: Value,
    pub positions: Option<Value>,
    pub coordinates: Option<Value>,
}

/// Adjacent entries of a level.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: Value,
    pub end: Value,
}

impl Span {
    pub fn one(e: &Emit<'_>, start: Value) -> Self {
        Self { start, end: e.add(start, 1) }
    }
}

/// The entries of one level that have some coordinates, if there are any.
#[derive(Clone, Copy)]
pub struct Place {
    /// It means nothing unless they exist.
    pub span: Span,
    pub exists: Value,
}

impl Place {
    /// What is above the first level.
    pub fn root(e: &Emit<'_>) -> Self {
        Self { span: Span::one(e, e.index(0)), exists: e.flag(true) }
    }
}

impl Storage {
    /// Takes a value of a sparse type apart, by a cast that goes once all is converted.
    pub fn of(e: &Emit<'_>, tensor: Value) -> Result<Self> {
        let format = e.with(|b| Format::of(tensor.ty(b), b))?;
        let mut fields = e.with(|b| {
            let cast = UnrealizedConversionCastOp::build().inputs([tensor]);
            cast.outputs(format.field_types(b)).insert(b).outputs(b).to_vec().into_iter()
        });
        let mut next = || fields.next().expect("there is a field for each type");
        let size = |size: &i64| if *size == DYNAMIC { next() } else { e.index(*size) };
        let sizes: Vec<_> = format.shape.iter().map(size).collect();
        let levels =
            format.levels.iter().zip(format.level_sizes(e, &sizes)).map(|(level, size)| {
                let positions = level.has_positions().then(&mut next);
                Level { size, positions, coordinates: level.has_coordinates().then(&mut next) }
            });
        Ok(Self { levels: levels.collect(), values: next(), format, sizes })
    }

    /// The tensor, as a value of type `ty`, which has the same levels.
    pub fn to_value(&self, e: &Emit<'_>, ty: Type) -> Value {
        e.with(|b| {
            let sizes = ty.ranked_shape(b).unwrap_or_default().iter().zip(&self.sizes);
            let sizes = sizes.filter(|(stated, _)| **stated == DYNAMIC).map(|(_, size)| *size);
            let buffers =
                self.levels.iter().flat_map(|it| it.positions.into_iter().chain(it.coordinates));
            let fields: Vec<_> = sizes.chain(buffers).chain([self.values]).collect();
            UnrealizedConversionCastOp::build().inputs(fields).outputs([ty]).insert(b).result(b, 0)
        })
    }

    /// The entries of a level that has coordinates, below `parent`.
    pub fn children(&self, e: &Emit<'_>, level: usize, parent: Place) -> Span {
        let bounds = e.when(parent.exists, vec![e.index(0); 2], |_| {
            let Some(positions) = self.levels[level].positions else {
                return vec![parent.span.start, parent.span.end];
            };
            let is_loose = self.format.levels[level].format == LevelFormat::LooseCompressed;
            let at = e.mul(parent.span.start, if is_loose { 2 } else { 1 });
            vec![e.load_index(positions, at), e.load_index(positions, e.add(at, 1))]
        });
        Span { start: bounds[0], end: bounds[1] }
    }

    pub fn coordinate(&self, e: &Emit<'_>, level: usize, position: Value) -> Value {
        e.load_index(self.levels[level].coordinates.expect("the level is not dense"), position)
    }

    /// The entries at the front of `span` that have this coordinate, if the first does.
    pub fn run(&self, e: &Emit<'_>, level: usize, span: Span, coordinate: Value) -> Span {
        let first = Span::one(e, span.start);
        if !self.format.repeats(level) {
            return first;
        }
        let goes_on =
            |at: &[Value]| self.has_at(e, level, Span { start: at[0], ..span }, coordinate);
        Span { end: e.while_loop(vec![first.end], goes_on, |at| vec![e.add(at[0], 1)])[0], ..first }
    }

    fn has_at(&self, e: &Emit<'_>, level: usize, span: Span, coordinate: Value) -> Value {
        let is_same = || e.eq(self.coordinate(e, level, span.start), coordinate);
        e.guarded(e.lt(span.start, span.end), e.flag(false), is_same)
    }

    /// Finds a coordinate below `parent`. The format must be sorted.
    pub fn locate(&self, e: &Emit<'_>, level: usize, parent: Place, coordinate: Value) -> Place {
        let Level { size, coordinates, .. } = self.levels[level];
        if coordinates.is_none() {
            let position = e.add(e.mul(parent.span.start, size), coordinate);
            return Place { span: Span::one(e, position), ..parent };
        }
        let all = self.children(e, level, parent);
        let halve = |bounds: State| {
            let middle = e.div(e.add(bounds[0], bounds[1]), 2);
            let is_below = e.lt(self.coordinate(e, level, middle), coordinate);
            vec![
                e.select(is_below, e.add(middle, 1), bounds[0]),
                e.select(is_below, bounds[1], middle),
            ]
        };
        let start = e.while_loop(vec![all.start, all.end], |it| e.lt(it[0], it[1]), halve)[0];
        let rest = Span { start, ..all };
        Place {
            span: self.run(e, level, rest, coordinate),
            exists: self.has_at(e, level, rest, coordinate),
        }
    }

    /// The value at a place of the last level, which is zero if nothing is stored there.
    pub fn value(&self, e: &Emit<'_>, place: Place) -> Value {
        e.guarded(place.exists, e.zero(self.format.element), || {
            e.load(self.values, place.span.start)
        })
    }

    /// Visits the entries as they are stored, with the coordinates of their dimensions.
    pub fn each_entry(&self, e: &Emit<'_>, state: State, visit: Visit<'_>) -> State {
        self.descend(e, &[], e.index(0), state, visit)
    }

    fn descend(
        &self,
        e: &Emit<'_>,
        above: &[Value],
        parent: Value,
        state: State,
        visit: Visit<'_>,
    ) -> State {
        let depth = above.len();
        let Some(level) = self.levels.get(depth) else {
            let dims = to_dims(e, &self.format.shares, above);
            // Blocks may reach past the edge.
            let limits = dims.iter().zip(&self.sizes).filter(|_| self.format.has_blocks());
            let is_inside =
                limits.fold(e.flag(true), |all, (at, size)| e.and(all, e.lt(*at, *size)));
            return e
                .when(is_inside, state, |state| visit(&dims, e.load(self.values, parent), state));
        };
        let enter = |coordinate, position, state| {
            self.descend(e, &[above, &[coordinate]].concat(), position, state, visit)
        };
        let stored = |position, state| enter(self.coordinate(e, depth, position), position, state);
        match (level.positions, level.coordinates) {
            (_, None) => e.for_loop(0, level.size, state, |at, state| {
                enter(at, e.add(e.mul(parent, level.size), at), state)
            }),
            (None, _) => stored(parent, state),
            _ => {
                let parent = Place { span: Span::one(e, parent), exists: e.flag(true) };
                let span = self.children(e, depth, parent);
                e.for_loop(span.start, span.end, state, stored)
            }
        }
    }
}
