//! Whether two ops mean the same.

use std::hash::{Hash, Hasher};

use super::{Ir, Mapping, Op};
use crate::def::SlotKind;

impl Op {
    /// Whether `other` is a copy of this op, but for locations.
    ///
    /// Names, attributes, properties, types and regions must match, and values from outside the
    /// two ops must be the same ones.
    #[track_caller]
    pub fn is_equivalent(self, ir: &Ir, other: Op) -> bool {
        let mut mapping = Mapping::new();
        let pairs = || self.walk(ir).zip(other.walk(ir));
        // Definitions first, since a use may come before its definition.
        pairs().all(|(a, b)| a.has_same_head(ir, b) && pair_definitions(ir, a, b, &mut mapping))
            && pairs().all(|(a, b)| {
                a.operands(ir).map(|value| mapping.value(value)).eq(b.operands(ir))
                    && a.successors(ir).map(|block| mapping.block(block)).eq(b.successors(ir))
            })
    }

    /// Hashes its name, attributes, properties and result types, which equivalent ops share.
    #[track_caller]
    pub fn hash_head(self, ir: &Ir, state: &mut impl Hasher) {
        (self.data(ir).name, self.data(ir).attrs).hash(state);
        self.results(ir).types().for_each(|ty| ty.hash(state));
        for (index, word) in self.words(ir).iter().enumerate() {
            match self.slot_kind(ir, index) {
                Some(SlotKind::Property { fns, .. }) => {
                    self.slot_any(ir, index).into_iter().for_each(|value| (fns.hash)(value, state))
                }
                _ if *word != 0 => word.hash(state),
                _ => {}
            }
        }
    }

    fn slot_kind(self, ir: &Ir, word: usize) -> Option<&'static SlotKind> {
        Some(&self.def(ir)?.slots.get(word)?.kind)
    }

    pub(crate) fn has_same_head(self, ir: &Ir, other: Op) -> bool {
        let (a, b) = (self.data(ir), other.data(ir));
        let word = |op: Op, index: usize| op.words(ir).get(index).copied().unwrap_or(0);
        let same_word = |index| match self.slot_kind(ir, index) {
            Some(SlotKind::Property { fns, .. }) => {
                match (self.slot_any(ir, index), other.slot_any(ir, index)) {
                    (Some(a), Some(b)) => (fns.same)(a, b),
                    (a, b) => a.is_none() && b.is_none(),
                }
            }
            _ => word(self, index) == word(other, index),
        };
        (a.name, a.attrs) == (b.name, b.attrs)
            && self.results(ir).types().eq(other.results(ir).types())
            && (0..self.words(ir).len().max(other.words(ir).len())).all(same_word)
    }
}

/// Maps what `a` defines to what `b` does, if their regions have one shape.
fn pair_definitions(ir: &Ir, a: Op, b: Op, mapping: &mut Mapping) -> bool {
    a.results(ir).zip(b.results(ir)).for_each(|(a, b)| mapping.map_value(a, b));
    let block_counts = |op: Op| op.regions(ir).map(|region| region.blocks(ir).count());
    let blocks = |op: Op| op.regions(ir).flat_map(|region| region.blocks(ir));
    block_counts(a).eq(block_counts(b))
        && blocks(a).zip(blocks(b)).all(|(a, b)| {
            mapping.map_block(a, b);
            a.arguments(ir).zip(b.arguments(ir)).for_each(|(a, b)| mapping.map_value(a, b));
            a.arguments(ir).types().eq(b.arguments(ir).types())
                && a.ops(ir).count() == b.ops(ir).count()
        })
}
