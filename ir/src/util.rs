//! Small helpers that every layer shares.

use std::fmt;

pub(crate) use foldhash::{HashMap, HashSet};

/// How deeply regions, types, attributes, locations and affine expressions may nest in input.
pub const MAX_NESTING: usize = 100_000;

/// Runs one step of a recursion, on a new stack segment if the current one is nearly full.
#[inline]
pub fn with_stack<R>(step: impl FnOnce() -> R) -> R {
    stacker::maybe_grow(128 * 1024, 4 * 1024 * 1024, step)
}

/// A hash table takes its control bytes from the top bits and its bucket from the bottom ones.
#[inline]
pub(crate) fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// A stable sort by counting, for small keys. It returns where the items of each key end, up to the
/// greatest.
pub(crate) fn sort_by_small_key<T: Copy>(items: &mut [T], key: impl Fn(T) -> usize) -> Vec<usize> {
    let mut places = Vec::new();
    for item in &*items {
        places.resize(places.len().max(key(*item) + 1), 0);
        places[key(*item)] += 1;
    }
    places.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
    let unsorted = items.to_vec();
    for item in unsorted {
        let place = &mut places[key(item)];
        items[std::mem::replace(place, *place + 1)] = item;
    }
    places
}

/// The candidate that `word` is most likely a misspelling of.
pub(crate) fn closest<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    if word.len() > 100 {
        return None;
    }
    let last_part = word.rsplit('.').next().unwrap_or(word);
    let tolerance = (last_part.len() / 3).clamp(1, 3);
    let scored = candidates.into_iter().map(|name| (strsim::osa_distance(word, name), name));
    scored.filter(|(distance, _)| *distance <= tolerance).min().map(|(_, name)| name)
}

/// Displays a count with its noun: `1 operand`, `2 operands`.
pub fn counted(count: usize, noun: &str) -> impl fmt::Display {
    struct Counted<'a>(usize, &'a str);

    impl fmt::Display for Counted<'_> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
        }
    }

    Counted(count, noun)
}

/// Displays items between parentheses, separated by commas: `(i32, f32)`.
pub fn listed(items: impl IntoIterator<Item = impl fmt::Display>) -> impl fmt::Display {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    format!("({})", items.join(", "))
}

/// Implements `Debug` with only the fields listed, for a type that holds closures or a whole `Ir`.
macro_rules! debug_fields {
    ($name:ident $(<$life:lifetime>)? $(: $($field:ident),+)?) => {
        impl std::fmt::Debug for $name$(<$life>)? {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_struct(stringify!($name))
                    $($(.field(stringify!($field), &self.$field))+)?
                    .finish_non_exhaustive()
            }
        }
    };
}
pub(crate) use debug_fields;
