//! Ops, regions and blocks.
//!
//! Ops are created in pre-order, so each use list comes out in the order that the format assumes.

use std::ops::Range;

use smallvec::SmallVec;

use super::{Decoder, Origin};
use crate::builtin::{DictionaryAttr, ModuleOp};
use crate::bytecode::format::{part, section, version};
use crate::bytecode::layout::{Part, layout};
use crate::bytecode::{PropertiesEncoding, PropertiesEncodingStatics};
use crate::def::{Category, DefinedOp, OpDef, SlotKind};
use crate::graph::NONE;
use crate::graph::state::StateName;
use crate::util::with_stack;
use crate::{
    Attribute, Block, Ir, Location, Op, OpName, OpState, Region, Result, Type, Value, bail, ensure,
};

/// No op takes fewer bytes, so reserving by this is generous, at no cost.
pub(super) const BYTES_PER_OP: usize = 6;

/// An op name of the file, as this context sees it.
pub(super) struct Named {
    name: OpName,
    def: Option<&'static OpDef>,
    layout: Vec<Part>,
    own_encoding: Option<PropertiesEncodingStatics>,
    /// The words of such an op before it is given anything.
    initial_words: Vec<u64>,
    /// The entry of properties that such an op last had, and the words that it gave.
    last_properties: (usize, Vec<u64>),
}

/// By their numbers in the file, once they have been met.
pub(super) type Names = Vec<Option<Named>>;

/// Which bodies of isolated ops stay in the file.
#[derive(Clone, Copy)]
pub(super) enum Postponing {
    Nothing,
    /// Those this deep, or deeper.
    FromDepth(usize),
    /// All but those of large modules, which have more of them to share out.
    ForThreads,
}

/// An op whose regions were left empty.
pub(super) struct Postponed {
    pub op: Op,
    pub region_count: usize,
    pub bytes: Range<usize>,
    depth: usize,
}

struct BodyReader<'a> {
    ir: &'a mut Ir,
    d: Decoder<'a>,
    names: &'a mut Names,
    /// The values of the open regions, by their indices in the `Ir`.
    values: Vec<u32>,
    /// Where the numbers of the innermost isolated op start, and what the current region has yet to define.
    base: usize,
    undefined: Range<usize>,
    /// The blocks of the open regions, and where those of the current one start.
    blocks: Vec<Block>,
    first_block: usize,
    stand_ins: Vec<Value>,
    /// Use-list orders to apply once their values' regions are complete.
    orders: Vec<(Value, Vec<u64>, bool)>,
    /// How many more values and blocks there can be, at a byte each. Nested regions share it.
    budget: usize,
    postponing: Postponing,
    postponed: Vec<Postponed>,
}

/// Reads the file's top-level block into `top`.
pub(super) fn read_root(
    ir: &mut Ir,
    origin: &Origin,
    top: Region,
    postponing: Postponing,
) -> Result<Vec<Postponed>> {
    run(ir, origin, origin.body.clone(), &[top], &mut Names::new(), |reader| {
        reader.postponing = postponing;
        let block = top.add_block(reader.ir);
        // Nothing says how many results the top-level ops have.
        reader.undefined = 0..usize::MAX;
        reader.block(block)?;
        reader.apply_orders(0)
    })
}

/// Reads the regions of an op that was left unloaded.
pub(super) fn read_regions(
    ir: &mut Ir,
    origin: &Origin,
    regions: &[Region],
    body: Range<usize>,
    postponing: Postponing,
) -> Result<Vec<Postponed>> {
    run(ir, origin, body, regions, &mut Names::new(), |reader| {
        reader.postponing = postponing;
        regions.iter().try_for_each(|region| reader.region(*region))
    })
}

/// Reads bodies that follow each other in the file into new regions, which belong to no op.
pub(super) fn read_detached(
    ir: &mut Ir,
    origin: &Origin,
    bodies: &[Postponed],
    names: &mut Names,
) -> Result<Vec<Region>> {
    let (mut regions, all) =
        (Vec::new(), bodies[0].bytes.start..bodies[bodies.len() - 1].bytes.end);
    ir.reserve(all.len() / BYTES_PER_OP);
    run(ir, origin, all, &[], names, |reader| {
        bodies.iter().try_for_each(|body| {
            reader.d.depth = body.depth;
            reader.d.enter(body.bytes.clone())?;
            for _ in 0..body.region_count {
                regions.push(reader.ir.create_region());
                reader.region(regions[regions.len() - 1])?;
            }
            reader.d.bytes.expect_end("an op's body")
        })
    })?;
    Ok(regions)
}

/// If `read` fails, `regions` are emptied again.
fn run(
    ir: &mut Ir,
    origin: &Origin,
    body: Range<usize>,
    regions: &[Region],
    names: &mut Names,
    read: impl FnOnce(&mut BodyReader<'_>) -> Result<()>,
) -> Result<Vec<Postponed>> {
    let cx = ir.context().clone();
    names.resize_with(origin.op_names.len(), || None);
    let mut reader = BodyReader {
        ir,
        budget: body.len(),
        d: Decoder::new(&cx, origin, body),
        names,
        values: Vec::new(),
        base: 0,
        undefined: 0..0,
        blocks: Vec::new(),
        first_block: 0,
        stand_ins: Vec::new(),
        orders: Vec::new(),
        postponing: Postponing::Nothing,
        postponed: Vec::new(),
    };
    let result = read(&mut reader)
        .and_then(|()| reader.d.bytes.expect_end("the IR"))
        .map_err(|error| reader.d.with_offset(error));
    let BodyReader { stand_ins, postponed, .. } = reader;
    if result.is_err() && !regions.is_empty() {
        regions.iter().for_each(|region| region.clear(ir));
        for stand_in in stand_ins {
            if stand_in.is_valid(ir) {
                ir.remove_forward_value(stand_in);
            }
        }
    }
    result.map(|()| postponed)
}

impl BodyReader<'_> {
    fn claim(&mut self) -> Result<usize> {
        let count = self.d.bytes.count()?;
        self.budget = self
            .budget
            .checked_sub(count)
            .ok_or_else(|| self.d.error("regions claim more than the file can hold"))?;
        Ok(count)
    }

    fn region(&mut self, region: Region) -> Result<()> {
        let block_count = self.claim()?;
        if block_count == 0 {
            return Ok(());
        }
        let (first_value, first_order) = (self.values.len(), self.orders.len());
        let end = first_value + self.claim()?;
        self.values.resize(end, NONE);
        let outer = (
            std::mem::replace(&mut self.undefined, first_value..end),
            std::mem::replace(&mut self.first_block, self.blocks.len()),
        );
        self.blocks.extend((0..block_count).map(|_| region.add_block(self.ir)));
        for index in 0..block_count {
            self.block(self.blocks[self.first_block + index])?;
        }
        ensure!(self.undefined.is_empty(), "a region defines fewer values than it declares");
        self.values.truncate(first_value);
        self.blocks.truncate(self.first_block);
        (self.undefined, self.first_block) = outer;
        self.apply_orders(first_order)
    }

    fn block(&mut self, block: Block) -> Result<()> {
        let (op_count, has_arguments) = self.d.bytes.flagged()?;
        if has_arguments {
            for _ in 0..self.d.bytes.count()? {
                let has_flag = self.d.origin.version >= version::OPTIONAL_ARGUMENT_LOCATIONS;
                let (ty, has_location) =
                    if has_flag { self.d.bytes.flagged()? } else { (self.d.uint()?, true) };
                let ty = Type(self.d.entry(Category::Type, ty)?);
                let argument = block.add_argument(
                    self.ir,
                    ty,
                    if has_location { self.d.location()? } else { Location::UNKNOWN },
                );
                self.define(argument.index)?;
            }
            if self.d.origin.version >= version::USE_LIST_ORDERS && self.d.boolean()? {
                self.read_orders(&block.arguments(self.ir).to_vec())?;
            }
        }
        // One description serves all the block's ops, each of which gives it its name.
        let mut state = OpState::named(StateName::Registered(ModuleOp::def()), SmallVec::new());
        (0..self.d.bytes.believable(op_count)?).try_for_each(|_| self.op(block, &mut state))
    }

    #[inline(always)]
    fn define(&mut self, value: u32) -> Result<()> {
        let Some(number) = self.undefined.next() else {
            bail!("a region defines more values than it declares")
        };
        match self.values.get_mut(number).map(|slot| std::mem::replace(slot, value)) {
            None => self.values.push(value),
            Some(NONE) => {}
            Some(stand_in) => self.ir.replace_forward_value(stand_in, value),
        }
        Ok(())
    }

    #[inline(always)]
    fn operand(&mut self) -> Result<Value> {
        let number = self.base + self.d.bytes.index(self.values.len() - self.base, "value")?;
        if self.values[number] == NONE {
            self.stand_ins.push(self.ir.forward_value(Type::NONE));
            self.values[number] = self.stand_ins[self.stand_ins.len() - 1].index;
        }
        Ok(Value::at(self.ir, self.values[number]))
    }

    #[cold]
    fn resolve_name(d: &Decoder<'_>, index: usize) -> Result<Named> {
        let (origin, cx) = (d.origin, &**d);
        let (text, dialect) = (
            origin.op_name(&origin.op_names[index]),
            &origin.dialects[origin.op_names[index].dialect],
        );
        ensure!(
            !text.is_empty() && !text.contains(&0),
            "an op's name cannot be empty, or hold a zero byte"
        );
        let name = OpName::get(cx, text);
        let def = name.def(cx);
        // An op that its dialect has since dropped is for the upgrade to replace.
        if def.is_none()
            && origin
                .outdated_dialects(cx)?
                .iter()
                .all(|(outdated, _)| Some(*outdated) != dialect.known)
        {
            crate::text::check_unregistered_op(name, cx)?;
        }
        let own_encoding =
            def.and_then(|def| cx.statics_of_kind::<dyn PropertiesEncoding>(def.kind.get()));
        let layout = def.map_or(Vec::new(), |def| layout(def, origin.version));
        let initial_words =
            def.map_or(Vec::new(), |def| cx.op_constants(def).initial_words.to_vec());
        let last_properties = (usize::MAX, Vec::new());
        Ok(Named { name, def, layout, own_encoding, initial_words, last_properties })
    }

    #[inline]
    fn op(&mut self, block: Block, state: &mut OpState) -> Result<()> {
        let name = self.d.bytes.index(self.names.len(), "op name")?;
        let named = match &mut self.names[name] {
            Some(named) => named,
            unknown => unknown.insert(Self::resolve_name(&self.d, name)?),
        };
        state.reset(
            named.def.map_or(StateName::Unregistered(named.name.attr()), StateName::Registered),
            &named.initial_words,
        );
        let (mask, location) = (self.d.bytes.byte()?, self.d.location()?);
        if mask & part::ATTRS != 0 {
            let dict = DictionaryAttr::try_from(self.d.attr()?)?;
            state.add_attrs(self.ir, dict.entries(self.ir).iter().copied())?;
        }
        if mask & part::PROPERTIES != 0 {
            let index = self.d.bytes.index(self.d.origin.properties.len(), "properties entry")?;
            let has_only_words = mask & part::ATTRS == 0 && named.def.is_some();
            let last = &named.last_properties;
            if last.0 == index && has_only_words {
                state.words.iter_mut().zip(&last.1).for_each(|(word, known)| *word = *known);
            } else {
                Self::properties(&mut self.d, name, index, named, state)?;
                if has_only_words && state.natives.is_empty() && state.discardable.is_empty() {
                    let last = &mut named.last_properties;
                    last.0 = index;
                    state.words[..].clone_into(&mut last.1);
                }
            }
        }
        for _ in 0..self.count_if(mask & part::RESULTS)? {
            state.results.push(self.d.ty()?);
        }
        for _ in 0..self.count_if(mask & part::OPERANDS)? {
            state.operands.push(self.operand()?);
        }
        for _ in 0..self.count_if(mask & part::SUCCESSORS)? {
            let index = self.d.bytes.index(self.blocks.len() - self.first_block, "block")?;
            state.successors.push(self.blocks[self.first_block + index]);
        }
        let has_orders =
            mask & part::USE_LIST_ORDERS != 0 && self.d.origin.version >= version::USE_LIST_ORDERS;
        let orders = has_orders.then(|| self.read_order_list(state.results.len())).transpose()?;
        let (region_count, is_isolated) =
            if mask & part::REGIONS != 0 { self.d.bytes.flagged()? } else { (0, false) };
        for _ in 0..self.d.bytes.believable(region_count)? {
            self.budget = self
                .budget
                .checked_sub(1)
                .ok_or_else(|| self.d.error("ops claim more regions than the file can hold"))?;
            state.regions.push(self.ir.create_region());
        }
        let op = self.ir.assemble(state, location);
        self.ir.link_op(op.index, block.index, NONE);
        let first_result = self.ir.ops[op.index].first_result;
        (first_result..first_result + state.results.len() as u32)
            .try_for_each(|result| self.define(result))?;
        if let Some(orders) = orders {
            self.orders.extend(
                orders
                    .into_iter()
                    .map(|(index, order, is_pairs)| (op.result(self.ir, index), order, is_pairs)),
            );
        }
        if mask & part::REGIONS == 0 {
            Ok(())
        } else {
            with_stack(|| self.regions(op, &state.regions, is_isolated))
        }
    }

    #[inline(always)]
    fn count_if(&mut self, bit: u8) -> Result<usize> {
        if bit == 0 { Ok(0) } else { self.d.bytes.count() }
    }

    fn regions(&mut self, op: Op, regions: &[Region], is_isolated: bool) -> Result<()> {
        let has_section = is_isolated && self.d.origin.version >= version::LAZY_LOADING;
        let here = self.d.bytes.offset;
        let body = if has_section {
            self.d.bytes.nested_section(section::IR)?
        } else {
            here..here + self.d.bytes.rest().len()
        };
        // A body of one byte for each region is empty, and there is nothing to put off.
        if has_section
            && body.len() > regions.len()
            && !regions.is_empty()
            && self.postpones(op, &body)
        {
            let (region_count, depth) = (regions.len(), self.d.depth);
            self.postponed.push(Postponed { op, region_count, bytes: body, depth });
            return Ok(());
        }
        let (mut outer, outer_base) = (self.d.enter(body)?, self.base);
        if is_isolated {
            self.base = self.values.len();
        }
        let result = regions.iter().try_for_each(|region| self.region(*region));
        let result = result.and_then(|()| {
            if has_section { self.d.bytes.expect_end("an op's body") } else { Ok(()) }
        });
        (outer.offset, self.base) = (self.d.bytes.offset, outer_base);
        self.d.leave(outer, result)
    }

    fn postpones(&self, op: Op, body: &Range<usize>) -> bool {
        match self.postponing {
            Postponing::Nothing => false,
            Postponing::FromDepth(depth) => self.d.depth >= depth,
            Postponing::ForThreads => {
                body.len() <= super::spread::BATCH_BYTES || !op.flags(self.ir).symbol_table
            }
        }
    }

    #[inline(never)]
    fn properties(
        d: &mut Decoder<'_>,
        name: usize,
        index: usize,
        named: &Named,
        state: &mut OpState,
    ) -> Result<()> {
        let (dialect, was_registered) =
            (d.origin.op_names[name].dialect, d.origin.op_names[name].was_registered);
        let outer = d.enter(d.origin.properties[index].clone())?;
        let mut read = || {
            let whole = match (named.def, named.own_encoding) {
                _ if !was_registered => d.attr()?,
                (None, _) => {
                    return d
                        .opaque_entry(Category::Attribute, dialect, index, true)
                        .and_then(|raw| state.set_properties(d, Attribute(raw)).map(drop));
                }
                (_, Some(own)) => {
                    return own
                        .decode(d, state)
                        .and_then(|()| d.bytes.expect_end("an op's properties"));
                }
                (Some(def), None) => {
                    named.layout.iter().try_for_each(|part| read_part(d, def, *part, state))?;
                    return d.bytes.expect_end("an op's properties");
                }
            };
            match state.set_properties(d, whole)?.first() {
                Some(unknown) => bail!("it has no property {}", unknown.name),
                None => Ok(()),
            }
        };
        let result = read().map_err(|error| error.about(format_args!("'{}'", named.name)));
        d.leave(outer, result)
    }

    /// For each value with an order: its place among `count`, its numbers, and whether they are pairs.
    fn read_order_list(&mut self, count: usize) -> Result<Vec<(usize, Vec<u64>, bool)>> {
        let order = |d: &mut Decoder<'_>| {
            let index = if count == 1 { 0 } else { d.bytes.index(count, "value")? };
            let (length, is_pairs) = d.bytes.flagged()?;
            Ok((
                index,
                (0..d.bytes.believable(length)?).map(|_| d.uint()).collect::<Result<_>>()?,
                is_pairs,
            ))
        };
        if count == 1 { order(&mut self.d).map(|only| vec![only]) } else { self.d.list(order) }
    }

    fn read_orders(&mut self, values: &[Value]) -> Result<()> {
        let orders = self.read_order_list(values.len())?;
        self.orders.extend(
            orders.into_iter().map(|(index, order, is_pairs)| (values[index], order, is_pairs)),
        );
        Ok(())
    }

    fn apply_orders(&mut self, first: usize) -> Result<()> {
        for (value, numbers, is_pairs) in self.orders.drain(first..) {
            let mut places: Vec<_> = if is_pairs {
                (0..value.uses(self.ir).count()).collect()
            } else {
                numbers.iter().map(|place| *place as usize).collect()
            };
            // MLIR 22 reads these pairs the other way round from how it writes them.
            let fits = !is_pairs
                || numbers.chunks(2).all(|pair| match *pair {
                    [place, rank] => {
                        places.get_mut(rank as usize).map(|slot| *slot = place as usize).is_some()
                    }
                    _ => false,
                });
            ensure!(
                fits && value.reorder_uses(self.ir, &places).is_ok(),
                "a use-list order does not fit the uses of its value"
            );
        }
        Ok(())
    }
}

#[inline]
fn read_part(d: &mut Decoder<'_>, def: &OpDef, part: Part, state: &mut OpState) -> Result<()> {
    match part {
        Part::Attr { slot, is_optional } => state
            .set_slot_attr(slot, if is_optional { d.optional_attr()? } else { Some(d.attr()?) }),
        Part::Native(slot) => {
            if let SlotKind::Property { fns, .. } = def.slots[slot].kind {
                state.set_slot_property(slot, (fns.decode)(d)?);
            }
        }
        Part::SizesAttr(side) => {
            d.attr().and_then(|sizes| state.add_attr(d, OpDef::OLD_SIZES_NAMES[side], sizes))?
        }
        Part::SparseSizes(side) => read_sparse_array(d, &mut state.words[def.size_words(side)])?,
    }
    Ok(())
}

fn read_sparse_array(d: &mut Decoder<'_>, sizes: &mut [u64]) -> Result<()> {
    let (count, is_sparse) = d.bytes.flagged()?;
    let index_bits = if is_sparse && count > 0 { d.uint()? } else { 0 };
    ensure!(
        index_bits <= 8 && count <= sizes.len() as u64,
        "these segment sizes do not fit the op"
    );
    for position in 0..count {
        let packed = d.uint()?;
        let index = if is_sparse { packed & ((1 << index_bits) - 1) } else { position };
        ensure!(packed >> index_bits <= u32::MAX.into(), "a segment size is out of range");
        sizes[d.bytes.within(index, sizes.len(), "segment")?] = packed >> index_bits;
    }
    Ok(())
}
