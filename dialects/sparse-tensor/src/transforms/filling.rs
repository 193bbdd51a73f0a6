//! Making the buffers of a sparse tensor from its entries.
//!
//! The code that gives the entries runs twice: first to count them, and then to store them. So no
//! buffer has to grow, and loops carry only numbers.

use isogloss::prelude::*;

use super::emit::{Emit, State};
use super::format::Format;
use super::sort::Rows;
use super::storage::{Level, Storage, Visit};
use crate::LevelFormat;

/// Visits some entries, and passes the state through.
pub type Entries<'e> = &'e dyn Fn(State, Visit<'_>) -> State;

/// Takes entries in the order of their levels' coordinates. Its state has the coordinates of the last
/// one, and then how many entries each level has so far.
pub struct Filler<'f, 'a> {
    e: &'f Emit<'a>,
    format: &'f Format,
    level_sizes: &'f [Value],
    /// Absent while the entries are counted.
    storage: Option<&'f Storage>,
}

impl Filler<'_, '_> {
    /// Whether values are ignored, and so is the order within a run of the last level.
    pub fn is_counting(&self) -> bool {
        self.storage.is_none()
    }

    /// Adds an entry, by its levels' coordinates. With `may_repeat`, it is summed with the last one
    /// if that has the same.
    pub fn add(
        &self,
        coordinates: &[Value],
        value: Value,
        may_repeat: bool,
        state: State,
    ) -> State {
        let (e, rank) = (self.e, coordinates.len());
        let (last, mut counts) = (&state[..rank], state[rank..].to_vec());
        let mut differs = Vec::new();
        for (coordinate, last) in coordinates.iter().zip(last) {
            let above = differs.last().copied().unwrap_or_else(|| e.flag(false));
            differs.push(e.or(above, e.ne(*coordinate, *last)));
        }
        if !may_repeat {
            differs[rank - 1] = e.flag(true);
        }
        let mut position = e.index(0);
        for (level, coordinate) in coordinates.iter().copied().enumerate() {
            if !self.format.levels[level].has_coordinates() {
                position = e.add(e.mul(position, self.level_sizes[level]), coordinate);
                continue;
            }
            let innermost = (level..rank).find(|at| !self.format.repeats(*at)).unwrap_or(level);
            counts[level] = e.add(counts[level], e.widen(differs[innermost]));
            self.note(level, position, counts[level], coordinate);
            position = e.sub(counts[level], 1);
        }
        if let Some(Storage { values, .. }) = self.storage {
            let total = e.guarded(e.not(differs[rank - 1]), value, || {
                e.sum(e.load(*values, position), value)
            });
            e.store(total, *values, position);
        }
        [coordinates, &counts].concat()
    }

    /// Notes that the entry of `level` before `end`, below `parent`, has this coordinate.
    fn note(&self, level: usize, parent: Value, end: Value, coordinate: Value) {
        let e = self.e;
        let Some(storage) = self.storage else {
            let Some(most) = greatest(self.format.coordinate) else { return };
            if e.known(e.le(self.level_sizes[level], most + 1)) != Some(true) {
                e.assert(
                    e.le(coordinate, most),
                    "a coordinate of this sparse tensor does not fit its 'crdWidth'",
                );
            }
            return;
        };
        let Level { positions, coordinates, .. } = storage.levels[level];
        coordinates.into_iter().for_each(|buffer| e.store(coordinate, buffer, e.sub(end, 1)));
        let slot = e.add(e.mul(parent, slots_per_run(self.format, level)), 1);
        positions.into_iter().for_each(|buffer| e.store(end, buffer, slot));
    }
}

/// The greatest number that a narrow type holds.
fn greatest(ty: Type) -> Option<i64> {
    ty.bit_width().filter(|bits| *bits < 64).map(|bits| (1 << bits) - 1)
}

fn slots_per_run(format: &Format, level: usize) -> i64 {
    if format.levels[level].format == LevelFormat::LooseCompressed { 2 } else { 1 }
}

/// How many positions a level has, below this many entries.
pub fn position_count(e: &Emit<'_>, format: &Format, level: usize, parents: Value) -> Value {
    if slots_per_run(format, level) == 2 { e.mul(parents, 2) } else { e.add(parents, 1) }
}

impl Storage {
    /// The tensor of the entries that `produce` adds.
    pub fn filled(
        e: &Emit<'_>,
        format: Format,
        sizes: Vec<Value>,
        produce: impl Fn(&Filler<'_, '_>, State) -> State,
    ) -> Self {
        let (level_sizes, rank) = (&format.level_sizes(e, &sizes), format.levels.len());
        let start = [vec![e.index(-1); rank], vec![e.index(0); rank]].concat();
        let counter = Filler { e, format: &format, level_sizes, storage: None };
        let counts = produce(&counter, start.clone()).split_off(rank);

        let (mut parents, mut levels) = (e.index(1), Vec::new());
        for (at, (level, size)) in format.levels.iter().zip(level_sizes.iter().copied()).enumerate()
        {
            let positions = level.has_positions().then(|| {
                if let Some(most) = greatest(format.position) {
                    e.assert(
                        e.le(counts[at], most),
                        "this sparse tensor has too many entries for its 'posWidth'",
                    );
                }
                e.alloc_zeros(format.position, position_count(e, &format, at, parents))
            });
            parents = if level.has_coordinates() { counts[at] } else { product(e, parents, size) };
            let coordinates = level.has_coordinates().then(|| e.alloc(format.coordinate, parents));
            levels.push(Level { size, positions, coordinates });
        }
        let values = match levels[rank - 1].coordinates {
            Some(_) => e.alloc(format.element, parents),
            None => e.alloc_zeros(format.element, parents),
        };
        let storage = Self { format: format.clone(), sizes, levels, values };
        produce(&Filler { storage: Some(&storage), ..counter }, start);
        storage.levels.iter().filter_map(|level| level.positions).for_each(|it| close_gaps(e, it));
        storage
    }

    /// The tensor of entries that come in the order of its levels. Equal places are summed.
    pub fn from_sorted(
        e: &Emit<'_>,
        format: Format,
        sizes: Vec<Value>,
        entries: Entries<'_>,
    ) -> Self {
        Self::filled(e, format.clone(), sizes, |filler, state| {
            entries(state, &|dims, value, state| {
                filler.add(&format.to_levels(e, dims), e.cast(value, format.element), true, state)
            })
        })
    }

    /// The same, for entries in any order.
    pub fn from_unsorted(
        e: &Emit<'_>,
        format: Format,
        sizes: Vec<Value>,
        entries: Entries<'_>,
    ) -> Self {
        let rank = format.levels.len();
        let count = entries(vec![e.index(0)], &|_, _, count| vec![e.add(count[0], 1)])[0];
        // The last column says which value is the row's.
        let (rows, values) = (Rows::new(e, count, rank + 1), e.alloc(format.element, count));
        entries(vec![e.index(0)], &|dims, value, at| {
            rows.write(e, at[0], &[&format.to_levels(e, dims)[..], &at].concat());
            e.store(value, values, at[0]);
            vec![e.add(at[0], 1)]
        });
        let first = rows.sort(e, count, rank);
        Self::filled(e, format, sizes, |filler, state| {
            e.for_loop(first, e.add(first, count), state, |at, state| {
                let row = rows.read(e, at);
                filler.add(&row[..rank], e.load(values, row[rank]), true, state)
            })
        })
    }
}

fn product(e: &Emit<'_>, parents: Value, size: Value) -> Value {
    let fits = e.le(parents, e.div(i64::MAX, e.max(size, 1)));
    e.assert(fits, "the dense levels of this sparse tensor are too large");
    e.mul(parents, size)
}

/// Only the ends of runs that have entries were stored. Every other position is the one before it.
fn close_gaps(e: &Emit<'_>, positions: Value) {
    e.for_loop(0, e.length(positions), vec![e.index(0)], |at, before| {
        let position = e.max(before[0], e.load_index(positions, at));
        e.store(position, positions, at);
        vec![position]
    });
}
