//! The first pass over the IR. It counts all that ops refer to, in MLIR's order, and notes enough of
//! each that [`body`](super::body) need not change any table.

use smallvec::SmallVec;

use super::Encoder;
use super::numbering::PREFETCH_BATCH;
use super::shape::Shape;
use crate::bytecode::PropertiesEncoding;
use crate::bytecode::carried::encoded;
use crate::bytecode::format::version;
use crate::bytecode::layout::{Part, layout};
use crate::def::{Category, OpDef};
use crate::graph::NONE;
use crate::graph::data::{ARGUMENT, UNLOADED};
use crate::threads::both;
use crate::{Block, Location, Op, OpName, Region, Result};

/// How many groups of one kind of op are remembered.
const RECENT: usize = 512;

/// How many ops that lie together in memory are brought into the cache at once.
const CHUNK_OPS: usize = 512;

/// What all ops of one registered kind share.
struct Known {
    name: u32,
    layout: Vec<Part>,
    has_own_encoding: bool,
    /// Rows of an op's group plus one, and then its words, by a hash of those. It is empty unless the
    /// words hold all that the properties refer to.
    recent: Vec<u64>,
}

pub(super) struct Census {
    /// By kind.
    known: Vec<Option<Known>>,
    /// By index in the `Ir`: each op's place in the table of attributes, and then its number there.
    locations: Vec<u32>,
    /// Likewise, for each block argument.
    argument_locations: Vec<u32>,
    /// Likewise, each op's group of ops with the same properties. Group 0 has none.
    groups: Vec<u32>,
    /// An op of each group from 1 on.
    members: Vec<Op>,
    /// By group, once they are numbered.
    properties: Vec<u32>,
    /// For each chunk of the ops in memory.
    is_fetched: Vec<bool>,
}

impl Census {
    /// A block's ops come before their regions, the last of those first.
    pub fn take(e: &mut Encoder<'_>, root: Op) -> Result<Self> {
        let ir = e.ir;
        if root.parent(ir).is_none() {
            e.entries[Category::Attribute as usize].reserve(ir.ops.bound());
        }
        let mut this = Self {
            known: ir.catalog().ops.iter().map(|_| None).collect(),
            locations: vec![0; ir.ops.bound()],
            argument_locations: vec![0; ir.arguments.bound()],
            groups: vec![0; ir.ops.bound()],
            members: Vec::new(),
            properties: Vec::new(),
            is_fetched: vec![false; ir.ops.bound().div_ceil(CHUNK_OPS)],
        };
        let mut pending = Vec::new();
        this.op(e, root, &mut pending)?;
        while let Some(region) = pending.pop() {
            region.blocks(ir).try_for_each(|block| this.block(e, block, &mut pending))?;
        }
        Ok(this)
    }

    fn block(
        &mut self,
        e: &mut Encoder<'_>,
        block: Block,
        pending: &mut Vec<Region>,
    ) -> Result<()> {
        let ir = e.ir;
        for argument in block.arguments(ir) {
            let index = ir.values[argument.index].owner & !ARGUMENT;
            let location = ir.arguments[index].location;
            // MLIR counts one that it leaves out. A table that is kept would gain it at each writing.
            let is_left_out =
                location == Location::UNKNOWN && e.version >= version::OPTIONAL_ARGUMENT_LOCATIONS;
            if !is_left_out || e.origin.is_none() {
                self.argument_locations[index as usize] = e.reference(location.0.into()) as u32;
            }
            e.ty(argument.ty(ir));
        }
        for op in block.ops(ir) {
            // Not for an op with regions, whose neighbours in memory may be needed only much later.
            let chunk = op.index as usize / CHUNK_OPS;
            if ir.ops[op.index].extra == NONE
                && !std::mem::replace(&mut self.is_fetched[chunk], true)
            {
                prefetch(e, chunk);
            }
            self.op(e, op, pending)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn op(&mut self, e: &mut Encoder<'_>, op: Op, pending: &mut Vec<Region>) -> Result<()> {
        let (ir, data) = (e.ir, &e.ir.ops[op.index]);
        let mut known = ir.def_of(data).map(|def| {
            (def, self.known[data.name as usize].get_or_insert_with(|| Known::new(e, op, def)))
        });
        let name = known.as_ref().map_or_else(|| e.add_op_name(op), |(_, known)| known.name);
        e.op_names.tally(name);
        for result in ir.values.run(data.first_result, data.result_count) {
            e.ty(result.ty);
        }
        if let Some(dict) = e.dictionary_of(op)? {
            e.attr(dict);
        }
        let mut count_anew = |e: &mut Encoder<'_>, layout: &[Part], has_own_encoding| {
            e.properties_of(op, layout, has_own_encoding).map(|entry| {
                entry.map_or(0, |_| {
                    self.members.push(op);
                    self.members.len() as u32
                })
            })
        };
        self.groups[op.index as usize] = match &mut known {
            None => count_anew(e, &[], false)?,
            Some((def, known)) => {
                let words = ir.words_of(data, def);
                let row = recent_row(words);
                match known.recent.get(row.clone()) {
                    Some([group @ (1..), known_words @ ..]) if known_words.iter().eq(words) => {
                        known.count_again(e, op);
                        (group - 1) as u32
                    }
                    _ => {
                        let group = count_anew(e, &known.layout, known.has_own_encoding)?;
                        if let Some([known_group, known_words @ ..]) = known.recent.get_mut(row) {
                            *known_group = u64::from(group) + 1;
                            known_words.copy_from_slice(words);
                        }
                        group
                    }
                }
            }
        };
        self.locations[op.index as usize] = e.reference(data.location.0.into()) as u32;
        if data.extra != NONE && op.regions(ir).len() > 0 && op.is_loaded(ir) {
            pending.extend(op.regions(ir));
        }
        e.failure.take().map_or(Ok(()), |error| Err(op.blame(ir, error)))
    }

    /// Once the tables have their numbers, finds those of each op's location and properties.
    pub fn resolve(&mut self, e: &mut Encoder<'_>, shape: &Shape) -> Result<()> {
        let attrs = &e.entries[Category::Attribute as usize];
        let number_locations = || {
            let all = self.locations.iter_mut().chain(&mut self.argument_locations);
            all.for_each(|id| *id = attrs.number(*id) as u32);
        };
        // Properties, and the strings in them, are numbered in the order of the file.
        let order_groups = || {
            let mut first_uses: Vec<_> =
                (0..=self.members.len() as u32).map(|group| (NONE, group)).collect();
            for (group, place) in self.groups.iter().zip(&shape.op_places) {
                let (first, _) = &mut first_uses[*group as usize];
                *first = (*place).min(*first);
            }
            first_uses[1..].sort_unstable();
            first_uses
        };
        let (first_uses, ()) = both(e.is_worth_threads(), order_groups, number_locations);
        self.properties = vec![NONE; first_uses.len()];
        let members = std::mem::take(&mut self.members);
        for (_, group) in &first_uses[1..] {
            let op = members[*group as usize - 1];
            let number = match &self.known[usize::from(op.kind(e.ir))] {
                Some(known) => e.properties_of(op, &known.layout, known.has_own_encoding)?,
                None => e.properties_of(op, &[], false)?,
            };
            self.properties[*group as usize] = number.map_or(NONE, |number| number as u32);
        }
        Ok(())
    }

    /// The number of the location of the argument with this index in the `Ir`.
    #[inline]
    pub fn argument_location(&self, index: u32) -> u32 {
        self.argument_locations[index as usize]
    }

    /// The numbers of an op's name, location and properties.
    #[inline]
    pub fn numbers(&self, e: &Encoder<'_>, op: Op, kind: u32) -> (usize, u32, Option<u32>) {
        let name = match self.known.get(kind as usize) {
            Some(Some(known)) => known.name,
            _ => e.find_op_name(op).expect("each op has been counted"),
        };
        let properties = self.properties[self.groups[op.index as usize] as usize];
        (
            e.op_names.number(name),
            self.locations[op.index as usize],
            (properties != NONE).then_some(properties),
        )
    }
}

/// Reads what a chunk of ops refers to, so that the cache misses overlap. Following the IR's links,
/// backwards through its regions, would meet them one at a time.
fn prefetch(e: &Encoder<'_>, chunk: usize) {
    let (ir, first) = (e.ir, chunk * CHUNK_OPS);
    let ops = ir.ops.run(first as u32, CHUNK_OPS.min(ir.ops.bound() - first) as u32);
    let mut sum = 0;
    for data in ops {
        sum ^= ir.values.run(data.first_result, data.result_count).first().map_or(0, |it| it.owner);
        sum ^= ir
            .def_of(data)
            .and_then(|def| ir.words_of(data, def).first())
            .map_or(0, |it| *it as u32);
    }
    std::hint::black_box(sum);
    let regions = ops.iter().flat_map(|data| ir.regions_of(data));
    let arguments = (regions.map(|region| ir.regions[*region].first_block))
        .filter(|entry| *entry < UNLOADED)
        .flat_map(|entry| &ir.blocks[entry].arguments)
        .map(|value| ir.arguments[ir.values[*value].owner & !ARGUMENT].location);
    let locations: SmallVec<[_; 2 * CHUNK_OPS]> =
        ops.iter().map(|data| data.location).chain(arguments).map(|at| at.raw()).collect();
    for batch in locations.chunks(PREFETCH_BATCH) {
        e.entries[Category::Attribute as usize].prefetch(batch.iter().copied());
    }
}

#[inline]
fn recent_row(words: &[u64]) -> std::ops::Range<usize> {
    let mix =
        |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let row = (words.iter().copied().fold(0, mix) >> (u64::BITS - RECENT.ilog2())) as usize;
    row * (words.len() + 1)..(row + 1) * (words.len() + 1)
}

impl Known {
    #[cold]
    fn new(e: &mut Encoder<'_>, op: Op, def: &OpDef) -> Self {
        let has_properties = e.version >= version::PROPERTIES;
        let layout = if has_properties { layout(def, e.version) } else { Vec::new() };
        let has_own_encoding = e.cast::<dyn PropertiesEncoding>(op).is_some();
        let is_plain = !has_own_encoding
            && layout.iter().all(|part| matches!(part, Part::Attr { .. } | Part::SparseSizes(_)));
        let recent = vec![0; if is_plain { RECENT * (op.words(e.ir).len() + 1) } else { 0 }];
        Self { name: e.add_op_name(op), layout, has_own_encoding, recent }
    }

    /// Counts the properties of an op that has those of an earlier one.
    #[inline]
    fn count_again(&self, e: &mut Encoder<'_>, op: Op) {
        for part in &self.layout {
            if let Part::Attr { slot, .. } = *part
                && let Some(attr) = op.slot_attr(e.ir, slot)
            {
                e.attr(attr);
            }
        }
    }
}

impl Encoder<'_> {
    /// The place of an op's name in its table, or else the key that it needs there.
    fn find_op_name(&self, op: Op) -> Result<u32, (OpName, bool)> {
        let ir = self.ir;
        let (name, def) = (op.name(ir), op.def(ir));
        let own_properties = op.properties(ir).filter(|_| def.is_none());
        let is_registered = def.is_some()
            || own_properties.is_some_and(|attr| {
                encoded(attr.into(), ir).is_some_and(|(entry, _)| entry.is_properties)
            });
        let key = (name, is_registered && self.version >= version::PROPERTIES);
        // Without properties, either sort of name will do.
        self.op_names
            .find(key)
            .or_else(|| self.op_names.find((name, true)).filter(|_| own_properties.is_none()))
            .ok_or(key)
    }

    fn add_op_name(&mut self, op: Op) -> u32 {
        self.find_op_name(op).unwrap_or_else(|key| {
            let dialect = self.dialects.number(key.0.dialect_name(self.ir));
            self.op_names.add_unmet(key, dialect as u32)
        })
    }
}
