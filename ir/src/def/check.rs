//! The checks of an op that need other crates' constants, and so run in `const` assertions.
//!
//! The compiler interprets this for every op, and any call is slow there, even `len`. Hence the slice
//! patterns.

use super::infer::Signature;
use super::{Arity, Needs, OpDef, TraitDef, ValueField};

/// Stops compilation with the parts as its message.
#[track_caller]
const fn fail(parts: &[&str]) -> ! {
    let (mut text, mut len, mut part) = ([0; 1024], 0, 0);
    while part < parts.len() {
        let (bytes, mut index) = (parts[part].as_bytes(), 0);
        while index < bytes.len() && len < text.len() {
            text[len] = bytes[index];
            len += 1;
            index += 1;
        }
        part += 1;
    }
    match std::str::from_utf8(text.split_at(len).0) {
        Ok(message) => panic!("{}", message),
        Err(_) => panic!("{}", parts[0]),
    }
}

const fn same(a: &str, b: &str) -> bool {
    let (a, b, mut index) = (a.as_bytes(), b.as_bytes(), 0);
    while index < a.len() && index < b.len() && a[index] == b[index] {
        index += 1;
    }
    index == a.len() && index == b.len()
}

/// The least and the most items that the fields stand for.
macro_rules! total_bounds {
    ($fields:expr) => {{
        let (mut min, mut optional, mut is_bounded, mut rest) = (0, 0, true, $fields);
        while let [field, later @ ..] = rest {
            match field.arity {
                Arity::Single => min += 1,
                Arity::Optional => optional += 1,
                Arity::Variadic | Arity::Nested => is_bounded = false,
            }
            rest = later;
        }
        (min, if is_bounded { min + optional } else { u32::MAX })
    }};
}

/// Whether `def` is called `name`, or implies a trait that is.
const fn involves(def: &TraitDef, name: &str) -> bool {
    let mut rest = def.implies;
    while let [implied, later @ ..] = rest {
        if involves(implied, name) {
            return true;
        }
        rest = later;
    }
    same(def.name, name)
}

/// The one of `traits` that is called `name`, or that implies it.
const fn find_trait(mut traits: &[&TraitDef], name: &str) -> Option<&'static str> {
    while let [listed, later @ ..] = traits {
        if involves(listed, name) {
            return Some(listed.name);
        }
        traits = later;
    }
    None
}

/// The least and the most operands, results and regions that an op can have.
type Counts = ((u32, u32), (u32, u32), (u32, u32));

#[track_caller]
const fn check_count(listed: &str, what: &str, (least, most): (u32, u32), (min, max): (u32, u32)) {
    if max < least || min > most {
        let (amount, advice) = (
            if max < least { "more " } else { "fewer " },
            " than this op has: change the fields, or remove the trait",
        );
        fail(&["trait `", listed, "` needs ", amount, what, advice]);
    }
}

#[track_caller]
const fn check_trait(op: &OpDef, counts: &Counts, listed: &str, def: &TraitDef) {
    check_count(listed, "operands", def.needs.operands, counts.0);
    check_count(listed, "results", def.needs.results, counts.1);
    check_count(listed, "regions", def.needs.regions, counts.2);
    let mut index = 0;
    while index < def.conflicts.len() {
        if let Some(rival) = find_trait(op.signature.traits, def.conflicts[index]) {
            fail(&["traits `", listed, "` and `", rival, "` contradict each other: remove one"]);
        }
        index += 1;
    }
    index = 0;
    while index < def.implies.len() {
        check_trait(op, counts, listed, &def.implies[index]);
        index += 1;
    }
}

/// Only an op that looks wrong at a glance has its traits checked one by one.
#[track_caller]
const fn check_traits(op: &OpDef) {
    let counts = (
        total_bounds!(op.signature.operands),
        total_bounds!(op.signature.results),
        total_bounds!(op.regions),
    );
    let (mut names, mut conflicts, mut fits, mut rest) = (0, 0, true, op.signature.traits);
    while let [listed, later @ ..] = rest {
        let Needs { operands, results, regions } = listed.all_needs;
        fits = fits
            && counts.0.1 >= operands.0
            && counts.0.0 <= operands.1
            && counts.1.1 >= results.0
            && counts.1.0 <= results.1
            && counts.2.1 >= regions.0
            && counts.2.0 <= regions.1;
        names |= listed.name_bits;
        conflicts |= listed.conflict_bits;
        rest = later;
    }
    if !fits || names & conflicts != 0 {
        rest = op.signature.traits;
        while let [listed, later @ ..] = rest {
            check_trait(op, &counts, listed.name, listed);
            rest = later;
        }
    }
}

/// Checks what the macro could not.
#[track_caller]
pub const fn check_op(op: &OpDef, has_infer_types: bool, has_own_syntax: bool) {
    if has_own_syntax && op.format.is_some() {
        fail(&["this op has both a `format` and an `impl OpSyntax`: remove one"]);
    }
    // A list of types does not say how it is divided into segments.
    let has_infer_types = has_infer_types && !matches!(op.sizing[1], super::Sizing::Segments);
    let signature = &op.signature;
    if let [_, ..] = signature.traits {
        check_traits(op);
    }
    if let Some(format) = &op.format
        && let Some(field) = unknown(signature, format.written_types, has_infer_types)
    {
        let name = field.name;
        fail(&[
            "the type of `",
            name,
            "` is not in the format and cannot be inferred: add `type($",
            name,
            ")` to the format, or relate it to another field with `#[ty(..)]`",
        ]);
    }
    // Most builders are given all that the format writes.
    let is_proved =
        matches!(&op.format, Some(format) if format.written_types & !op.built_types == 0);
    if !is_proved && let Some(field) = unknown(signature, op.built_types, has_infer_types) {
        fail(&[
            "the builder cannot infer the type of `",
            field.name,
            "`: relate it to another field with `#[ty(..)]`, or implement `InferTypes`",
        ]);
    }
}

const fn unknown(
    signature: &Signature,
    known: u64,
    has_infer_types: bool,
) -> Option<&'static ValueField> {
    match signature.first_unknown(known) {
        Some(field) if field < signature.operands.len() || !has_infer_types => {
            Some(signature.field(field))
        }
        _ => None,
    }
}
