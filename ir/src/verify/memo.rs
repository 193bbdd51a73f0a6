//! Most ops repeat the kind, types and attributes of an earlier one, and so meet the same constraints.

use crate::Ir;
use crate::def::OpDef;
use crate::graph::NONE;
use crate::graph::data::OpData;

const ENTRIES: usize = 256;
const KEY_WORDS: usize = 8;

/// An op's kind, counts, types and inherent attributes.
pub(super) struct Signature {
    words: [u64; KEY_WORDS],
    entry: usize,
}

impl Signature {
    /// Only a small op, with no regions, successors or native properties, has one.
    #[inline]
    pub fn of(op: &OpData, def: &OpDef, ir: &Ir) -> Option<Self> {
        let attrs = ir.words_of(op, def);
        let length = 1 + (op.operand_count + op.result_count) as usize + attrs.len();
        if length > KEY_WORDS || op.extra != NONE || def.digest().has_natives {
            return None;
        }
        let head = u64::from(op.name) << 16
            | u64::from(op.operand_count) << 8
            | u64::from(op.result_count);
        let (mut words, mut next, mut hash) = ([0; KEY_WORDS], 0, 0u64);
        let mut push = |word: u64| {
            words[next % KEY_WORDS] = word;
            next += 1;
            hash = (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        };
        push(head);
        ir.uses
            .run(op.first_operand, op.operand_count)
            .iter()
            .for_each(|operand| push(ir.values[operand.target].ty.0.bits()));
        ir.values
            .run(op.first_result, op.result_count)
            .iter()
            .for_each(|result| push(result.ty.0.bits()));
        attrs.iter().for_each(|word| push(*word));
        Some(Self { words, entry: (hash >> (u64::BITS - ENTRIES.ilog2())) as usize })
    }
}

/// Some signatures that have passed. A newer one replaces an older one.
pub(super) struct Memo(Box<[[u64; KEY_WORDS]; ENTRIES]>);

impl Memo {
    pub fn new() -> Self {
        Self(Box::new([[0; KEY_WORDS]; ENTRIES]))
    }

    #[inline]
    pub fn has(&self, signature: &Signature) -> bool {
        self.0[signature.entry]
            .iter()
            .zip(&signature.words)
            .fold(0, |differences, (a, b)| differences | a ^ b)
            == 0
    }

    pub fn add(&mut self, signature: Signature) {
        self.0[signature.entry] = signature.words;
    }
}
