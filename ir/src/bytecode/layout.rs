//! The order in which an op's declared properties are encoded.

use super::format::version;
use crate::def::{OpDef, Sizing, SlotKind};

#[derive(Clone, Copy)]
pub(super) enum Part {
    Attr {
        slot: usize,
        is_optional: bool,
    },
    Native(usize),
    /// The segment sizes of operands (0) or results (1), as an attribute.
    SizesAttr(usize),
    SparseSizes(usize),
}

/// Attributes by name, then native properties as declared, then segment sizes.
pub(super) fn layout(def: &OpDef, format_version: u64) -> Vec<Part> {
    let (mut named, mut rest) = (Vec::new(), Vec::new());
    for (slot, declared) in def.slots.iter().enumerate() {
        match declared.kind {
            SlotKind::Attr { .. } => named
                .push((declared.name, Part::Attr { slot, is_optional: !declared.is_required() })),
            SlotKind::Property { .. } => rest.push(Part::Native(slot)),
        }
    }
    for side in (0..2).filter(|side| def.sizing[*side] == Sizing::Segments) {
        if format_version >= version::SPARSE_SEGMENT_SIZES {
            rest.push(Part::SparseSizes(side));
        } else {
            named.push((OpDef::OLD_SIZES_NAMES[side], Part::SizesAttr(side)));
        }
    }
    named.sort_by_key(|(name, _)| *name);
    named.into_iter().map(|(_, part)| part).chain(rest).collect()
}
