//! A stable merge sort of rows of indices.

use isogloss::prelude::*;

use super::emit::{Emit, State};

/// A buffer with room for two copies of some rows, between which the sort goes back and forth.
#[derive(Clone, Copy)]
pub struct Rows {
    buffer: Value,
    width: i64,
}

impl Rows {
    pub fn new(e: &Emit<'_>, most_rows: Value, width: usize) -> Self {
        let width = width as i64;
        Self { buffer: e.alloc(Type::INDEX, e.mul(most_rows, 2 * width)), width }
    }

    pub fn read(self, e: &Emit<'_>, row: Value) -> Vec<Value> {
        let start = e.mul(row, self.width);
        (0..self.width).map(|column| e.load(self.buffer, e.add(start, column))).collect()
    }

    pub fn write(self, e: &Emit<'_>, row: Value, items: &[Value]) {
        let start = e.mul(row, self.width);
        (0..)
            .zip(items)
            .for_each(|(column, item)| e.store(*item, self.buffer, e.add(start, column)));
    }

    /// Sorts the first `count` rows by their first `keys` items, and gives the row where they then begin.
    pub fn sort(self, e: &Emit<'_>, count: Value, keys: usize) -> Value {
        let merge_pairs = |state: State| {
            let (length, from) = (state[0], state[1]);
            let (doubled, to) = (e.mul(length, 2), e.sub(count, from));
            e.repeat(0, e.div(e.add(count, e.sub(doubled, 1)), doubled), |pair| {
                let start = e.mul(pair, doubled);
                let ends = [length, doubled].map(|length| e.min(e.add(start, length), count));
                let bounds = [start, ends[0], ends[1]].map(|row| e.add(from, row));
                self.merge(e, bounds, e.add(to, start), keys);
            });
            vec![doubled, to]
        };
        e.while_loop(vec![e.index(1), e.index(0)], |state| e.lt(state[0], count), merge_pairs)[1]
    }

    fn merge(self, e: &Emit<'_>, [start, middle, end]: [Value; 3], target: Value, keys: usize) {
        let last = e.sub(end, 1);
        e.for_loop(target, e.add(target, e.sub(end, start)), vec![start, middle], |row, next| {
            let [left, right] = [next[0], next[1]].map(|row| self.read(e, e.min(row, last)));
            let is_less = (0..keys).rev().fold(e.flag(false), |later, key| {
                e.select(e.eq(right[key], left[key]), later, e.lt(right[key], left[key]))
            });
            let takes_right = e.or(e.eq(next[0], middle), e.and(e.lt(next[1], end), is_less));
            let pick = |(left, right): (&Value, &Value)| e.select(takes_right, *right, *left);
            self.write(e, row, &Vec::from_iter(left.iter().zip(&right).map(pick)));
            let step = e.widen(takes_right);
            vec![e.add(next[0], e.sub(1, step)), e.add(next[1], step)]
        });
    }
}
