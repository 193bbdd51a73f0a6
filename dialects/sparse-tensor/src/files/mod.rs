//! Reading the entries of a tensor from a Matrix Market or FROSTT file.

mod header;
mod lines;

use std::io::BufRead;
use std::num::IntErrorKind;

use header::{Field, Header};
use isogloss::prelude::*;
use lines::Lines;

/// What a file must hold, and how its entries are to come.
#[derive(Clone, Debug)]
pub struct Request {
    shape: Vec<i64>,
    order: Vec<usize>,
}

/// The entries of a file. Any that have the same coordinates are next to each other.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entries<T> {
    /// The size of each dimension.
    pub shape: Vec<i64>,
    /// For each entry, a coordinate for each dimension. They count from 0.
    pub coordinates: Vec<i64>,
    /// For each entry, its value.
    pub values: Vec<T>,
}

impl Request {
    /// For a tensor of this shape, whose [`DYNAMIC`] sizes the file decides. Entries are sorted by
    /// the dimensions in `order`, which must name each once.
    pub fn new(shape: &[i64], order: &[usize]) -> Result<Self> {
        let mut dims = order.to_vec();
        dims.sort_unstable();
        ensure!(
            !shape.is_empty() && dims.into_iter().eq(0..shape.len()),
            "{} is no order of {}",
            listed(order),
            counted(shape.len(), "dimension")
        );
        Ok(Self { shape: shape.into(), order: order.into() })
    }

    /// Reads a file of floats. An error has its line, in the file of this `name`.
    pub fn read_floats(
        &self,
        cx: &Context,
        name: &str,
        file: impl BufRead,
    ) -> Result<Entries<f64>> {
        let parse = |word: &str| word.parse().map_err(|_| "is not a number".into());
        self.read(&mut Lines::new(cx, name, file), 1.0, parse)
    }

    /// Reads a file of integers, each of which fits so many `bits`, with a sign or without.
    pub fn read_integers(
        &self,
        cx: &Context,
        name: &str,
        file: impl BufRead,
        bits: u32,
    ) -> Result<Entries<i64>> {
        let limit = 1i128 << bits.min(64);
        let range = -limit / 2..if bits > 64 { limit / 2 } else { limit };
        let parse = |word: &str| {
            // Some programs write every number with a fraction.
            let digits =
                word.split_once('.').filter(|(_, rest)| rest.bytes().all(|byte| byte == b'0'));
            match digits.map_or(word, |(whole, _)| whole).parse::<i128>() {
                Ok(number) if range.contains(&number) => Ok(number as i64),
                Err(error)
                    if matches!(error.kind(), IntErrorKind::InvalidDigit | IntErrorKind::Empty) =>
                {
                    Err("is not an integer".into())
                }
                _ => Err(format!("does not fit {}", counted(bits.min(64) as usize, "bit"))),
            }
        };
        self.read(&mut Lines::new(cx, name, file), 1, parse)
    }

    fn read<T: Copy>(
        &self,
        lines: &mut Lines<'_, impl BufRead>,
        one: T,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Entries<T>> {
        let Header { shape, count, field, is_symmetric } = Header::read(lines, &self.shape)?;
        let (rank, has_value) = (shape.len(), field != Field::Pattern);
        let mut all = Entries { shape: vec![0; rank], coordinates: Vec::new(), values: Vec::new() };
        let mut seen = 0;
        while lines.advance()? {
            if count == Some(seen) {
                return Err(lines.error(format_args!("the header promises only {}", entries(seen))));
            }
            seen += 1;
            lines.expect_words(rank + usize::from(has_value), "an entry")?;
            let mut words = lines.words();
            for (dim, word) in (0..rank).zip(&mut words) {
                let (at, limit) = (
                    lines.number(word)?,
                    if shape[dim] == DYNAMIC { i64::MAX } else { shape[dim] },
                );
                if !(1..=limit).contains(&at) {
                    let fault = format_args!(
                        "the index {at} is out of range: dimension {dim} goes from 1 to {limit}"
                    );
                    return Err(lines.error_at(word, fault));
                }
                all.shape[dim] = all.shape[dim].max(at);
                all.coordinates.push(at - 1);
            }
            let value = words.next().map_or(Ok(one), |word| {
                parse(word).map_err(|fault| lines.word_error(word, &fault))
            })?;
            all.values.push(value);
            if let [.., row, column] = all.coordinates[..]
                && is_symmetric
                && row != column
            {
                all.coordinates.extend([column, row]);
                all.values.push(value);
            }
        }
        if let Some(count) = count.filter(|count| *count != seen) {
            return Err(
                lines.error(format_args!("the file ends after {seen} of its {}", entries(count)))
            );
        }
        all.shape
            .iter_mut()
            .zip(shape)
            .filter(|it| it.1 != DYNAMIC)
            .for_each(|(size, stated)| *size = stated);
        Ok(self.sorted(all))
    }

    fn sorted<T: Copy>(&self, all: Entries<T>) -> Entries<T> {
        let rank = self.order.len();
        let row = |entry: usize| &all.coordinates[entry * rank..][..rank];
        let key = |entry: usize| self.order.iter().map(move |dim| row(entry)[*dim]);
        if (1..all.values.len()).all(|entry| key(entry - 1).le(key(entry))) {
            return all;
        }
        // The first key is at hand, so that most comparisons need not go to the coordinates.
        let mut order: Vec<_> =
            (0..all.values.len()).map(|entry| (row(entry)[self.order[0]], entry)).collect();
        order.sort_unstable();
        order
            .chunk_by_mut(|a, b| a.0 == b.0)
            .for_each(|run| run.sort_by(|a, b| key(a.1).cmp(key(b.1))));
        let mut coordinates = Vec::with_capacity(all.coordinates.len());
        order.iter().for_each(|(_, entry)| coordinates.extend_from_slice(row(*entry)));
        drop(all.coordinates);
        let values = order.iter().map(|(_, entry)| all.values[*entry]).collect();
        Entries { shape: all.shape, coordinates, values }
    }
}

fn entries(count: i64) -> String {
    format!("{count} {}", if count == 1 { "entry" } else { "entries" })
}
