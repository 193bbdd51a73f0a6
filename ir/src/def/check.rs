//! The checks of an op that need other crates' constants, and so run in `const` assertions.

use super::infer::Signature;
use super::{Arity, OpDef, TraitDef, ValueField};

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

/// The least and the most items that a field stands for.
const fn bounds(arity: Arity) -> (u32, u32) {
    match arity {
        Arity::Single => (1, 1),
        Arity::Optional => (0, 1),
        Arity::Variadic | Arity::Nested => (0, u32::MAX),
    }
}

macro_rules! total_bounds {
    ($fields:expr) => {{
        let (mut min, mut max, mut index) = (0, 0u32, 0);
        while index < $fields.len() {
            let (least, most) = bounds($fields[index].arity);
            min += least;
            max = max.saturating_add(most);
            index += 1;
        }
        (min, max)
    }};
}

const fn has_trait(traits: &[TraitDef], name: &str) -> bool {
    let mut index = 0;
    while index < traits.len() {
        if same(traits[index].name, name) || has_trait(traits[index].implies, name) {
            return true;
        }
        index += 1;
    }
    false
}

#[track_caller]
const fn check_trait(op: &OpDef, listed: &str, def: &TraitDef) {
    let counts = [
        ("operands", def.needs.operands, total_bounds!(op.signature.operands)),
        ("results", def.needs.results, total_bounds!(op.signature.results)),
        ("regions", def.needs.regions, total_bounds!(op.regions)),
    ];
    let mut index = 0;
    while index < counts.len() {
        let (what, (least, most), (min, max)) = counts[index];
        if max < least || min > most {
            let amount = if max < least { "more" } else { "fewer" };
            fail(&[
                "trait `",
                listed,
                "` needs ",
                amount,
                " ",
                what,
                " than this op has: change the fields, or remove the trait",
            ]);
        }
        index += 1;
    }
    index = 0;
    while index < def.conflicts.len() {
        if has_trait(op.signature.traits, def.conflicts[index]) {
            fail(&[
                "traits `",
                def.name,
                "` and `",
                def.conflicts[index],
                "` contradict each other: remove one",
            ]);
        }
        index += 1;
    }
    index = 0;
    while index < def.implies.len() {
        check_trait(op, listed, &def.implies[index]);
        index += 1;
    }
}

/// Checks what the macro could not.
#[track_caller]
pub const fn check_op(op: &OpDef, has_infer_types: bool) {
    let (signature, mut index) = (&op.signature, 0);
    while index < signature.traits.len() {
        check_trait(op, signature.traits[index].name, &signature.traits[index]);
        index += 1;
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
    if let Some(field) = unknown(signature, op.built_types, has_infer_types) {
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
