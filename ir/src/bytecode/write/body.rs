//! Ops, regions and blocks: counted in MLIR's order, then written in their own.

use std::cell::Cell;
use std::rc::Rc;

use super::shape::Shape;
use super::{Encoder, use_lists};
use crate::bytecode::PropertiesEncoding;
use crate::bytecode::carried::encoded;
use crate::bytecode::format::{part, section, version};
use crate::bytecode::layout::{Part, layout};
use crate::def::Category;

use crate::util::with_stack;
use crate::{Block, Location, Op, Region, Result};

/// What all ops of one registered kind share.
struct Known {
    name: u32,
    layout: Vec<Part>,
    has_own_encoding: bool,
    /// If its properties are just one attribute: the last that was written, and its entry.
    last_properties: Cell<Option<(u64, Option<usize>)>>,
}

pub(super) struct BodyWriter<'e, 'a> {
    e: &'e mut Encoder<'a>,
    shape: Shape,
    /// By kind.
    known: Vec<Option<Rc<Known>>>,
    /// Each op's location, by its place in the table: a second lookup would miss the cache.
    locations: Vec<u32>,
}

impl<'e, 'a> BodyWriter<'e, 'a> {
    /// Counts all that the IR refers to. A block's ops come before their regions, the last of those first.
    pub fn count(e: &'e mut Encoder<'a>, root: Op) -> Result<Self> {
        let ir = e.ir;
        e.entries[Category::Attribute as usize].reserve(if root.parent(ir).is_none() {
            ir.ops.bound()
        } else {
            0
        });
        let mut this = Self {
            e,
            shape: Shape::default(),
            known: vec![None; ir.catalog().ops.len()],
            locations: vec![0; ir.ops.bound()],
        };
        let mut pending = Vec::new();
        this.count_op(root, &mut pending)?;
        while let Some(region) = pending.pop() {
            for block in region.blocks(ir) {
                for argument in block.arguments(ir) {
                    this.e.attr(argument.location(ir));
                    this.e.ty(argument.ty(ir));
                }
                block.ops(ir).try_for_each(|op| this.count_op(op, &mut pending))?;
            }
        }
        Ok(this)
    }

    pub fn encoder(&mut self) -> &mut Encoder<'a> {
        self.e
    }

    #[inline]
    fn count_op(&mut self, op: Op, pending: &mut Vec<Region>) -> Result<()> {
        let (ir, known) = (self.e.ir, self.known(op));
        self.e.op_names.tally(known.name);
        op.results(ir).types().for_each(|ty| self.e.ty(ty));
        self.e.dictionary_of(op)?.into_iter().for_each(|dict| self.e.attr(dict));
        self.e.properties_of(op, &known.layout, known.has_own_encoding)?;
        self.locations[op.index as usize] = self.e.reference(op.location(ir).0.into()) as u32;
        if op.regions(ir).len() > 0 && op.is_loaded(ir) {
            pending.extend(op.regions(ir));
        }
        self.e.failure.take().map_or(Ok(()), |error| Err(op.blame(ir, error)))
    }

    #[inline]
    fn known(&mut self, op: Op) -> Rc<Known> {
        let kind = usize::from(op.kind(self.e.ir));
        self.known[kind].clone().unwrap_or_else(|| self.describe(op, kind))
    }

    fn describe(&mut self, op: Op, kind: usize) -> Rc<Known> {
        let (ir, e) = (self.e.ir, &mut *self.e);
        let (name, def) = (op.name(ir), op.def(ir));
        let own_properties = op.properties(ir).filter(|_| def.is_none());
        let is_registered = def.is_some()
            || own_properties.is_some_and(|attr| {
                encoded(attr.into(), ir).is_some_and(|(entry, _)| entry.is_properties)
            });
        let key = (name, is_registered && e.version >= version::PROPERTIES);
        // Without properties, either sort of name will do.
        let found = e
            .op_names
            .find(key)
            .or_else(|| e.op_names.find((name, true)).filter(|_| own_properties.is_none()));
        let known = Rc::new(Known {
            name: found.unwrap_or_else(|| {
                e.op_names.add_unmet(key, e.dialects.number(name.dialect_name(ir)) as u32)
            }),
            last_properties: Cell::new(None),
            layout: def.map_or(Vec::new(), |def| layout(def, e.version)),
            has_own_encoding: def.is_some() && ir.cast::<dyn PropertiesEncoding>(op).is_some(),
        });
        self.known[kind] = def.map(|_| known.clone());
        known
    }

    /// Writes the block that holds the root.
    pub fn write(mut self, root: Op, shape: Shape) -> Result<()> {
        self.shape = shape;
        self.e.out.bytes.reserve(12 * self.shape.op_count as usize);
        self.e.out.flagged(1, false);
        self.op(root)
    }

    #[inline]
    fn op(&mut self, op: Op) -> Result<()> {
        let (ir, known) = (self.e.ir, self.known(op));
        let (results, operands, successors) = (op.results(ir), op.operands(ir), op.successors(ir));
        let (dict, properties) = (self.e.dictionary_of(op)?, self.properties(op, &known)?);
        let orders = self.orders(results.clone());
        let bit = |bit: u8, is_set: bool| if is_set { bit } else { 0 };
        let mask = bit(part::ATTRS, dict.is_some())
            | bit(part::PROPERTIES, properties.is_some())
            | bit(part::RESULTS, !results.is_empty())
            | bit(part::OPERANDS, !operands.is_empty())
            | bit(part::SUCCESSORS, successors.len() > 0)
            | bit(part::USE_LIST_ORDERS, !orders.is_empty())
            | bit(part::REGIONS, op.regions(ir).len() > 0);
        let (e, shape) = (&mut *self.e, &self.shape);
        e.out.count(e.op_names.number(known.name));
        e.out.byte(mask);
        e.out.count(
            e.entries[Category::Attribute as usize].number(self.locations[op.index as usize]),
        );
        dict.into_iter().for_each(|dict| e.attr(dict));
        properties.into_iter().for_each(|number| e.out.count(number));
        if mask & part::RESULTS != 0 {
            e.list(results.types(), Encoder::ty);
        }
        if mask & part::OPERANDS != 0 {
            e.list(operands, |e, value| {
                e.out.uint(shape.value_numbers[value.index as usize].into())
            });
        }
        if mask & part::SUCCESSORS != 0 {
            e.list(successors, |e, block| {
                e.out.uint(shape.blocks[block.index as usize].number.into())
            });
        }
        if mask & part::USE_LIST_ORDERS != 0 {
            use_lists::write(&mut e.out, orders, results.len());
        }
        if mask & part::REGIONS == 0 { Ok(()) } else { with_stack(|| self.regions(op)) }
    }

    #[inline]
    fn properties(&mut self, op: Op, known: &Known) -> Result<Option<usize>> {
        let word = match (&known.layout[..], known.has_own_encoding) {
            ([Part::Attr { slot, .. }], false) => {
                op.slot_attr(self.e.ir, *slot).map(|attr| attr.0.bits())
            }
            _ => None,
        };
        if let Some((_, entry)) =
            known.last_properties.get().filter(|(last, _)| Some(*last) == word)
        {
            return Ok(entry);
        }
        let entry = self.e.properties_of(op, &known.layout, known.has_own_encoding)?;
        known.last_properties.set(word.map(|word| (word, entry)));
        Ok(entry)
    }

    #[inline]
    fn orders(&self, values: crate::Values<'_>) -> Vec<(usize, Vec<usize>)> {
        if self.e.version < version::USE_LIST_ORDERS
            || !values.clone().any(|value| self.shape.is_reordered(value.index))
        {
            Vec::new()
        } else {
            use_lists::orders(self.e.ir, values, &self.shape.op_places)
        }
    }

    fn regions(&mut self, op: Op) -> Result<()> {
        let ir = self.e.ir;
        let is_isolated = self.shape.regions[op.region(ir, 0).index as usize].is_isolated;
        self.e.out.flagged(op.regions(ir).len(), is_isolated);
        let section = (is_isolated && self.e.version >= version::LAZY_LOADING)
            .then(|| self.e.out.open_section(section::IR));
        match self
            .e
            .origin
            .and_then(|origin| Some(&origin.blob.bytes()[origin.unloaded.get(&op)?.clone()]))
        {
            Some(unloaded) => self.e.out.borrowed(unloaded),
            None => op.regions(ir).try_for_each(|region| self.region(region))?,
        }
        section.into_iter().for_each(|section| self.e.out.close_section(section));
        Ok(())
    }

    fn region(&mut self, region: Region) -> Result<()> {
        let (ir, shape) = (self.e.ir, self.shape.regions[region.index as usize]);
        self.e.out.uint(shape.block_count.into());
        if shape.block_count > 0 {
            self.e.out.uint(shape.value_count.into());
        }
        for block in region.blocks(ir) {
            let op_count = self.shape.blocks[block.index as usize].op_count;
            self.e.out.flagged(op_count as usize, !block.arguments(ir).is_empty());
            self.arguments(block);
            block.ops(ir).try_for_each(|op| self.op(op))?;
        }
        Ok(())
    }

    fn arguments(&mut self, block: Block) {
        let (ir, arguments) = (self.e.ir, block.arguments(self.e.ir));
        if arguments.is_empty() {
            return;
        }
        self.e.list(arguments.clone(), |e, argument| {
            let (ty, location) = (e.reference(argument.ty(ir).into()), argument.location(ir));
            let has_flag = e.version >= version::OPTIONAL_ARGUMENT_LOCATIONS;
            if has_flag {
                e.out.flagged(ty, location != Location::UNKNOWN)
            } else {
                e.out.count(ty)
            }
            if !has_flag || location != Location::UNKNOWN {
                e.attr(location);
            }
        });
        let orders = self.orders(arguments.clone());
        if !orders.is_empty() {
            self.e.out.byte(part::USE_LIST_ORDERS);
            use_lists::write(&mut self.e.out, orders, arguments.len());
        } else if self.e.version >= version::USE_LIST_ORDERS {
            self.e.out.byte(0);
        }
    }
}
