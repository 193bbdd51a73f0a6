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
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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
