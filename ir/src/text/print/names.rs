//! The names of values and blocks.

use std::fmt;
use std::io::Write;

use smallvec::SmallVec;

use super::Printer;
use crate::builtin::NameLoc;
use crate::def::Element;
use crate::interfaces::ValueNames;
use crate::text::lexical::push_sanitized;
use crate::util::HashMap;
use crate::{Block, Definition, Ir, Op, Region, Value};

/// A value's entry is one of these in its low two bits, with a number above. Zero is no name.
const NUMBERED: u32 = 1;
/// The number indexes [`Names::texts`].
const NAMED: u32 = 2;
/// A further result of a group: the number is its distance from the first.
const FOLLOWER: u32 = 3;

type Text = SmallVec<[u8; 16]>;

#[derive(Default)]
pub(super) struct Names {
    /// By the value's index.
    values: Vec<u32>,
    /// By the block's index: its number in its region, plus one.
    blocks: Vec<u32>,
    texts: Vec<Text>,
}

#[derive(Clone, Copy, Default)]
struct Counters {
    value: u32,
    argument: u32,
    conflict: u32,
}

/// Collects the names that an op suggests; see [`ValueNames`].
pub struct ValueNamer<'a> {
    suggestions: &'a mut Vec<(Value, Text)>,
}

crate::util::debug_fields!(ValueNamer<'_>);

impl ValueNamer<'_> {
    /// Suggests a name for a result of the op, or for an argument of a block directly inside it.
    ///
    /// A named result begins a group, which the unnamed ones after it join. An empty name begins a
    /// numbered group.
    pub fn name(&mut self, value: Value, name: impl fmt::Display) {
        let mut text = Text::new();
        write!(text, "{name}").expect("memory takes all that is written");
        self.suggestions.push((value, text));
    }
}

struct Numbering<'a> {
    ir: &'a Ir,
    names: Names,
    /// The generic form ignores suggestions, and gives no two values one name.
    is_generic: bool,
    uses_locations: bool,
    counters: Counters,
    /// Each text's place in [`Names::texts`]. Most functions use the same few.
    known: HashMap<Text, u32>,
    /// By text: whether a region around the current one has it. Then the order in which they were taken.
    taken: Vec<bool>,
    taken_order: Vec<u32>,
    /// Regions still to name, each with the counters and the number of taken names that it starts from.
    pending: Vec<(Region, Counters, usize)>,
    suggestions: Vec<(Value, Text)>,
    scratch: Vec<u8>,
}

impl Names {
    /// Names all values in `root`. A region's own values come before those of the regions inside it.
    pub fn assign(ir: &Ir, root: Op, is_generic: bool, options: &super::PrintOptions) -> Self {
        let names = Self {
            values: vec![0; ir.values.bound()],
            blocks: vec![0; ir.blocks.bound()],
            texts: Vec::new(),
        };
        let (counters, known, taken, taken_order, pending, suggestions, scratch) =
            Default::default();
        let mut numbering = Numbering {
            ir,
            names,
            is_generic,
            uses_locations: options.names_values_by_location,
            counters,
            known,
            taken,
            taken_order,
            pending,
            suggestions,
            scratch,
        };
        numbering.results(root);
        numbering.queue_regions([root]);
        while let Some((region, counters, taken_count)) = numbering.pending.pop() {
            for text in numbering.taken_order.drain(taken_count..) {
                numbering.taken[text as usize] = false;
            }
            if !is_generic {
                numbering.counters = counters;
            }
            numbering.region(region);
        }
        numbering.names
    }
}

impl Numbering<'_> {
    fn queue_regions(&mut self, ops: impl IntoIterator<Item = Op>) {
        let regions = ops.into_iter().flat_map(|op| op.regions(self.ir));
        self.pending.extend(regions.map(|region| (region, self.counters, self.taken_order.len())));
    }

    /// Asks `op` for its suggestions, and applies those for values that `belongs` picks.
    #[inline]
    fn apply_suggestions(&mut self, op: Op, belongs: impl Fn(Definition) -> bool) {
        let Some(hook) = self.ir.cast::<dyn ValueNames>(op).filter(|_| !self.is_generic) else {
            return;
        };
        let mut suggestions = std::mem::take(&mut self.suggestions);
        hook.name_values(self.ir, &mut ValueNamer { suggestions: &mut suggestions });
        for (value, text) in
            suggestions.drain(..).filter(|(value, _)| belongs(value.definition(self.ir)))
        {
            if self.name_by_location(value) {
                continue;
            }
            if text.is_empty() { self.number(value.index) } else { self.name(value.index, &text) }
        }
        self.suggestions = suggestions;
    }

    fn region(&mut self, region: Region) {
        let ir = self.ir;
        if let Some(owner) = region.parent(ir) {
            self.apply_suggestions(owner, |value| matches!(value, Definition::Argument(block, _) if block.region(ir) == Some(region)));
        }
        let mut with_regions = Vec::new();
        for (number, block) in (1..).zip(region.blocks(ir)) {
            self.names.blocks[block.index as usize] = number;
            for argument in block.arguments(ir) {
                let entry = self.names.values[argument.index as usize];
                match entry {
                    0 if self.name_by_location(argument) => {
                        self.counters.argument += u32::from(number == 1)
                    }
                    0 if number == 1 => {
                        let mut text = Text::from_slice(b"arg");
                        text.extend_from_slice(
                            itoa::Buffer::new().format(self.counters.argument).as_bytes(),
                        );
                        self.counters.argument += 1;
                        self.name(argument.index, &text);
                    }
                    0 => self.number(argument.index),
                    _ => {}
                }
            }
            for op in block.ops(ir) {
                self.results(op);
                with_regions.extend((op.regions(ir).len() > 0).then_some(op));
            }
        }
        self.queue_regions(with_regions);
    }

    #[inline]
    fn results(&mut self, op: Op) {
        let data = &self.ir.ops[op.index];
        if data.result_count == 0 {
            return;
        }
        self.apply_suggestions(
            op,
            |value| matches!(value, Definition::Result(owner, _) if owner == op),
        );
        let mut leader = data.first_result;
        if self.names.values[leader as usize] == 0
            && !self.name_by_location(Value::at(self.ir, leader))
        {
            self.number(leader);
        }
        for result in leader + 1..leader + data.result_count {
            match &mut self.names.values[result as usize] {
                entry @ 0 => *entry = (result - leader) << 2 | FOLLOWER,
                _ => leader = result,
            }
        }
    }

    #[inline]
    /// Names `value` as its location does, if that is wanted and has a name.
    fn name_by_location(&mut self, value: Value) -> bool {
        if !self.uses_locations {
            return false;
        }
        let mut found = None;
        Element::from(value.location(self.ir).0).walk(self.ir, |element| {
            found = found.or(element.as_attribute().and_then(|attr| attr.cast::<NameLoc>()));
            found.is_none()
        });
        let name = found.map(|found| found.name(self.ir).bytes(self.ir));
        let name = name.filter(|name| !name.is_empty());
        name.inspect(|name| self.name(value.index, name)).is_some()
    }

    fn number(&mut self, value: u32) {
        self.names.values[value as usize] = self.counters.value << 2 | NUMBERED;
        self.counters.value += 1;
    }

    fn name(&mut self, value: u32, wanted: &[u8]) {
        self.scratch.clear();
        push_sanitized(&mut self.scratch, wanted, b"$.-");
        let mut text = Text::from_slice(&self.scratch);
        let index = loop {
            let index = *self.known.entry(text.clone()).or_insert_with(|| {
                self.names.texts.push(text.clone());
                self.taken.push(false);
                self.taken.len() as u32 - 1
            });
            if !std::mem::replace(&mut self.taken[index as usize], true) {
                break index;
            }
            text.truncate(self.scratch.len());
            text.push(b'_');
            text.extend_from_slice(itoa::Buffer::new().format(self.counters.conflict).as_bytes());
            self.counters.conflict += 1;
        };
        self.names.values[value as usize] = index << 2 | NAMED;
        self.taken_order.push(index);
    }
}

impl Printer<'_> {
    #[inline]
    fn name_entry(&self, value: u32) -> u32 {
        self.plan.names.values.get(value as usize).copied().unwrap_or(0)
    }

    /// With `selects`, a member of a group of results gets its `#n`.
    #[inline]
    pub(super) fn value_name(&mut self, value: Value, selects: bool) {
        let (mut entry, mut member) = (self.name_entry(value.index), None);
        if entry & 3 == FOLLOWER {
            member = Some(entry >> 2);
            entry = self.name_entry(value.index - (entry >> 2));
        } else if selects && self.name_entry(value.index + 1) == 1 << 2 | FOLLOWER {
            member = Some(0);
        }
        if entry == 0 {
            return self.print("<<UNKNOWN SSA VALUE>>");
        }
        self.out.push(b'%');
        match entry & 3 {
            NUMBERED => self.print(entry >> 2),
            _ => self.bytes(&self.plan.names.texts[(entry >> 2) as usize]),
        }
        if let Some(member) = member {
            self.print(("#", member));
        }
    }

    /// Writes `%a, %b:2`.
    #[inline]
    pub(super) fn result_names(&mut self, op: Op) {
        let results = op.results(self.ir);
        let mut start = 0;
        while let Some(leader) = results.get(start) {
            let followers = results
                .slice(start + 1..)
                .take_while(|result| self.name_entry(result.index) & 3 == FOLLOWER)
                .count();
            if start > 0 {
                self.print(", ");
            }
            self.value_name(leader, false);
            if followers > 0 {
                self.print((":", followers + 1));
            }
            start += followers + 1;
        }
    }

    pub(super) fn block_number(&self, block: Block) -> Option<u32> {
        self.plan.names.blocks.get(block.index as usize)?.checked_sub(1)
    }

    pub(super) fn block_name(&mut self, block: Block) {
        match self.block_number(block) {
            Some(number) => self.print(("^bb", number)),
            None => self.print("INVALIDBLOCK"),
        }
    }
}
