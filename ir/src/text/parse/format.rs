//! Reads an op by its declarative format.

use std::ops::Range;

use smallvec::SmallVec;

use super::scopes::check_type_count;
use super::{OperandName, Parser, Position};
use crate::builtin::{DictionaryAttr, NamedAttr};
use crate::context::kinds;
use crate::def::field::field_range;
use crate::def::format::{FormatElement, Var};
use crate::def::infer::{Source, TypeRule};
use crate::def::{AnyProperty, Arity, AttrConstraint, OpDef, Sizing, SlotKind, ValueField};
use crate::{Attribute, Block, Context, Op, OpState, Region, Result, Type, counted, ensure};

/// A part of one of [`ParsedOp`]'s lists.
#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    len: u32,
}

impl Span {
    #[inline]
    fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }

    fn part(self, part: Range<usize>) -> Self {
        Self { start: self.start + part.start as u32, len: part.len() as u32 }
    }
}

#[derive(Clone, Copy, Default)]
struct Field {
    names: Span,
    types: Span,
    /// Whether one inferred type is that of every value.
    is_uniform: bool,
}

/// What a format has read so far. Fields come in any order, and types before or after their values.
pub struct ParsedOp {
    def: &'static OpDef,
    state: OpState,
    names: SmallVec<[OperandName; 4]>,
    types: SmallVec<[Type; 8]>,
    /// Operand fields, then result fields.
    fields: SmallVec<[Field; 4]>,
    /// From the directives that cover all fields: `operands`, `type(operands)` and `type(results)`.
    all_names: Option<Span>,
    all_types: [Option<Span>; 2],
    regions: Vec<(u8, Region)>,
    successors: Vec<(u8, Block)>,
}

/// For the glue of custom directives.
#[doc(hidden)]
impl ParsedOp {
    #[inline]
    pub fn set_operands(&mut self, field: usize, names: impl IntoIterator<Item = OperandName>) {
        let start = self.names.len() as u32;
        names.into_iter().for_each(|name| self.names.push(name));
        self.fields[field].names = Span { start, len: self.names.len() as u32 - start };
    }

    pub fn set_nested_operands(
        &mut self,
        cx: &Context,
        field: usize,
        lists: Vec<Vec<OperandName>>,
    ) {
        self.state.set_nested_lengths(cx, field, lists.iter().map(Vec::len));
        self.set_operands(field, lists.into_iter().flatten());
    }

    /// `field` counts operand fields, then result fields.
    #[inline]
    pub fn set_types(&mut self, field: usize, types: impl IntoIterator<Item = Type>) {
        self.fields[field].types = self.push_types(types);
    }

    pub fn set_attr<C: AttrConstraint + ?Sized>(
        &mut self,
        cx: &Context,
        slot: usize,
        value: Option<C::Value>,
    ) {
        self.state.set_slot_attr(slot, value.map(|value| C::make(value, cx)));
    }

    pub fn set_flag(&mut self, slot: usize, is_set: bool) {
        self.state.set_slot_attr(slot, is_set.then_some(Attribute::UNIT));
    }

    pub fn set_property(&mut self, slot: usize, value: AnyProperty) {
        self.state.set_slot_property(slot, value);
    }

    pub fn set_regions(&mut self, field: u8, regions: impl IntoIterator<Item = Region>) {
        self.regions.extend(regions.into_iter().map(|region| (field, region)));
    }

    pub fn set_successors(&mut self, field: u8, blocks: impl IntoIterator<Item = Block>) {
        self.successors.extend(blocks.into_iter().map(|block| (field, block)));
    }

    pub fn add_attrs(&mut self, cx: &Context, attrs: Vec<NamedAttr>) -> Result<()> {
        self.refuse_repeats(cx, &attrs)?;
        self.state.add_attrs(cx, attrs)
    }

    /// A dictionary must not override what the format has read elsewhere.
    fn refuse_repeats(&self, cx: &Context, attrs: &[NamedAttr]) -> Result<()> {
        let written = self.def.format.as_ref().map_or(0, |format| format.written_slots);
        for (index, slot) in
            self.def.slots.iter().enumerate().filter(|(index, _)| written >> index & 1 == 1)
        {
            let is_listed = attrs.iter().any(|attr| attr.name.bytes(cx) == slot.name.as_bytes());
            let is_read = self.state.words[index] != cx.op_constants(self.def).initial_words[index]
                || self.state.natives.iter().any(|(given, _)| *given == index);
            ensure!(!(is_listed && is_read), "'{}' is given twice", slot.name);
        }
        Ok(())
    }

    pub fn operands(&self, field: usize) -> &[OperandName] {
        &self.names[self.fields[field].names.range()]
    }

    pub fn types(&self, field: usize) -> &[Type] {
        &self.types[self.fields[field].types.range()]
    }

    pub fn attr<C: AttrConstraint + ?Sized>(&self, cx: &Context, slot: usize) -> Option<C::Value> {
        C::read(self.state.slot_attr(slot).or(cx.op_constants(self.def).defaults[slot])?, cx)
    }

    pub fn flag(&self, slot: usize) -> bool {
        self.state.slot_attr(slot).is_some()
    }

    pub fn property<T: Clone + 'static>(&self, slot: usize) -> Option<T> {
        let given =
            self.state.natives.iter().find(|(given, _)| *given == slot).map(|(_, value)| value);
        match (given, &self.def.slots[slot].kind) {
            (None, SlotKind::Property { default, .. }) => (*default)?().downcast_ref().cloned(),
            _ => given?.downcast_ref().cloned(),
        }
    }

    pub fn regions(&self, field: u8) -> Vec<Region> {
        self.regions.iter().filter(|(of, _)| *of == field).map(|(_, region)| *region).collect()
    }

    pub fn successors(&self, field: u8) -> Vec<Block> {
        self.successors.iter().filter(|(of, _)| *of == field).map(|(_, block)| *block).collect()
    }
}

impl ParsedOp {
    #[inline]
    fn push_types(&mut self, types: impl IntoIterator<Item = Type>) -> Span {
        let start = self.types.len() as u32;
        types.into_iter().for_each(|ty| self.types.push(ty));
        Span { start, len: self.types.len() as u32 - start }
    }

    fn set_types_of(&mut self, var: Var, types: Vec<Type>) {
        let span = self.push_types(types);
        match var {
            Var::Operands(field) => self.fields[usize::from(field)].types = span,
            Var::Results(field) => {
                self.fields[self.def.operands().len() + usize::from(field)].types = span
            }
            _ => self.all_types[usize::from(matches!(var, Var::AllResults))] = Some(span),
        }
    }

    /// Divides what `operands` and `type(..)` of all operands or results read among the fields.
    fn divide_whole_lists(&mut self) -> Result<()> {
        let (def, operand_fields) = (self.def, self.def.operands().len());
        let parts = |side: usize, whole: Span, noun: &str| {
            let (fields, sizes) = (def.fields(side), &self.state.words[def.size_words(side)]);
            let parts: Vec<_> = (0..fields.len())
                .map(|index| whole.part(field_range(fields, sizes, whole.len as usize, index)))
                .collect();
            let fits = parts
                .iter()
                .zip(fields)
                .all(|(part, field)| part.len == 1 || !field.arity.is_single());
            ensure!(
                fits && parts.iter().map(|part| part.len).sum::<u32>() == whole.len,
                "it cannot have {}",
                counted(whole.len as usize, noun)
            );
            Ok(parts)
        };
        if let Some(whole) = self.all_names {
            self.fields
                .iter_mut()
                .zip(parts(0, whole, "operand")?)
                .for_each(|(field, part)| field.names = part);
        }
        if let Some(whole) = self.all_types[1] {
            self.fields[operand_fields..]
                .iter_mut()
                .zip(parts(1, whole, "result")?)
                .for_each(|(field, part)| field.types = part);
        }
        if let Some(mut rest) = self.all_types[0] {
            check_type_count(self.names.len(), rest.len as usize)?;
            for field in &mut self.fields[..operand_fields] {
                field.types = Span { start: rest.start, len: field.names.len };
                rest.start += field.names.len;
            }
        }
        Ok(())
    }

    /// Without stored sizes, uneven groups would be divided otherwise than they were written.
    fn check_equal_sizes(&self) -> Result<()> {
        let (operands, results) = self.fields.split_at(self.def.operands().len());
        for (side, fields) in [operands, results]
            .into_iter()
            .enumerate()
            .filter(|(side, _)| self.def.sizing[*side] == Sizing::Equal)
        {
            let varying = fields
                .iter()
                .zip(self.def.fields(side))
                .filter(|(_, declared)| !declared.arity.is_single());
            let mut sizes = varying.map(|(field, _)| [field.names, field.types][side].len);
            ensure!(
                sizes.next().is_none_or(|first| sizes.all(|size| size == first)),
                "its groups of values must be of one size"
            );
        }
        Ok(())
    }
}

impl Parser<'_> {
    #[inline]
    pub(super) fn formatted_op(
        &mut self,
        def: &'static OpDef,
        block: Block,
        position: Position,
    ) -> Result<Op> {
        let mut op = ParsedOp {
            def,
            state: OpState::registered(self, def),
            names: SmallVec::new(),
            types: SmallVec::new(),
            fields: SmallVec::new(),
            all_names: None,
            all_types: [None; 2],
            regions: Vec::new(),
            successors: Vec::new(),
        };
        (0..def.signature.len()).for_each(|_| op.fields.push(Field::default()));
        self.elements(def.digest().format_elements, &mut op)?;
        self.finish(&mut op)?;
        self.append(&mut op.state, block, position)
    }

    fn elements(&mut self, elements: &[FormatElement], op: &mut ParsedOp) -> Result<()> {
        for element in elements {
            match element {
                FormatElement::Literal { token, .. } => self.expect(token)?,
                FormatElement::Space | FormatElement::Newline => {}
                FormatElement::Var(var) => self.variable(*var, op)?,
                FormatElement::Qualified(slot) => {
                    op.state.set_slot_attr(usize::from(*slot), Some(self.any_attribute(None)?))
                }
                FormatElement::Implied(slot) => op.set_flag(usize::from(*slot), true),
                FormatElement::Types { of, qualified } => self.types_of(*of, *qualified, op)?,
                FormatElement::FunctionalType(inputs, results) => {
                    let signature = self.signature()?;
                    op.set_types_of(*inputs, signature.0);
                    op.set_types_of(*results, signature.1);
                }
                FormatElement::AttrDict { keyword } => {
                    if self.at(if *keyword { "attributes" } else { "{" }) {
                        let attrs = if *keyword {
                            self.attr_dict_with_keyword()?
                        } else {
                            self.attr_dict()?
                        };
                        op.add_attrs(self, attrs)?;
                    }
                }
                FormatElement::PropDict if self.at("<") => {
                    let (start, properties) =
                        (self.position(), self.enclosed("<", ">", |p| p.any_attribute(None))?);
                    if let Some(dict) = properties.cast::<DictionaryAttr>() {
                        op.refuse_repeats(self, dict.entries(self))?;
                    }
                    self.set_properties(&mut op.state, properties, start)?;
                }
                FormatElement::PropDict => {}
                FormatElement::Optional { then, otherwise, .. } => {
                    if !self.optional_group(then, op)? && !otherwise.is_empty() {
                        self.elements(otherwise, op)?;
                    }
                }
                FormatElement::OiList(clauses) => self.clauses(clauses, op)?,
                FormatElement::Custom { parse, .. } => parse(self, op)?,
            }
        }
        Ok(())
    }

    /// Reads the group if its first element is there.
    #[inline]
    fn optional_group(&mut self, group: &[FormatElement], op: &mut ParsedOp) -> Result<bool> {
        let first = group
            .iter()
            .position(|element| !matches!(element, FormatElement::Space | FormatElement::Newline))
            .unwrap_or(0);
        let is_next = match &group[first] {
            FormatElement::Literal { token, .. } => self.at(token),
            FormatElement::Var(Var::Operands(_) | Var::AllOperands) => self.at_operand(),
            FormatElement::Var(Var::Regions(_) | Var::AllRegions) => self.at("{"),
            FormatElement::Var(Var::Successors(_) | Var::AllSuccessors) => self.at("^"),
            FormatElement::Var(Var::Slot(slot)) => match &op.def.slots[usize::from(*slot)].kind {
                SlotKind::Attr { check, .. } => (check.is_next)(self),
                SlotKind::Property { fns, .. } => (fns.is_next)(self),
            },
            FormatElement::Qualified(_) => self.at_attribute(),
            FormatElement::Types { of, qualified } => {
                self.at_type_of(op.def.value_field(*of).filter(|_| !qualified))
            }
            FormatElement::Custom { parse, .. } => {
                let start = self.cursor.offset;
                parse(self, op)?;
                let is_present = self.cursor.offset != start;
                return if is_present {
                    self.elements(&group[first + 1..], op).map(|()| true)
                } else {
                    Ok(false)
                };
            }
            _ => unreachable!("the macro checks how a group begins"),
        };
        if is_next { self.elements(group, op).map(|()| true) } else { Ok(false) }
    }

    fn clauses(&mut self, clauses: &[FormatElement], op: &mut ParsedOp) -> Result<()> {
        let mut seen = vec![false; clauses.len()];
        'next: loop {
            for (clause, is_seen) in clauses.iter().zip(&mut seen) {
                let FormatElement::Optional { then, .. } = clause else { continue };
                let (start, word) = (self.position(), self.peek_word());
                if self.optional_group(then, op)? {
                    if std::mem::replace(is_seen, true) {
                        return Err(self.error_at(
                            start,
                            format_args!("the clause '{}' is given twice", word.escape_ascii()),
                        ));
                    }
                    continue 'next;
                }
            }
            return Ok(());
        }
    }

    /// Reads as many items as `arity` allows. `is_next` says whether there is a first one.
    fn items<T>(
        &mut self,
        arity: Arity,
        is_next: bool,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        match arity {
            Arity::Single => Ok(vec![item(self)?]),
            _ if !is_next => Ok(Vec::new()),
            Arity::Optional => Ok(vec![item(self)?]),
            _ => self.list(item),
        }
    }

    /// Reads `(a, b), (), (c)`.
    fn nested_items<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<Vec<T>>> {
        self.items(Arity::Variadic, self.at("("), |p| p.delimited("(", ")", &mut item))
    }

    #[inline]
    fn variable(&mut self, var: Var, op: &mut ParsedOp) -> Result<()> {
        match var {
            Var::Operands(field) => match op.def.operands()[usize::from(field)].arity {
                Arity::Single => op.set_operands(field.into(), [self.operand()?]),
                Arity::Nested => {
                    let lists = self.nested_items(Self::operand)?;
                    op.set_nested_operands(self, field.into(), lists);
                }
                arity => op.set_operands(
                    field.into(),
                    self.items(arity, self.at_operand(), Self::operand)?,
                ),
            },
            Var::Slot(slot) => match &op.def.slots[usize::from(slot)].kind {
                SlotKind::Attr { check, .. } => {
                    op.state.set_slot_attr(slot.into(), Some(self.located(check.parse)?))
                }
                SlotKind::Property { fns, .. } => {
                    op.set_property(slot.into(), self.located(fns.parse)?)
                }
            },
            _ => self.rare_variable(var, op)?,
        }
        Ok(())
    }

    #[inline(never)]
    fn rare_variable(&mut self, var: Var, op: &mut ParsedOp) -> Result<()> {
        let def = op.def;
        match var {
            Var::AllOperands => {
                op.names.extend(self.operands()?);
                op.all_names = Some(Span { start: 0, len: op.names.len() as u32 });
            }
            Var::Regions(_) | Var::AllRegions => {
                let (field, arity) = if let Var::Regions(field) = var {
                    (field, def.regions[usize::from(field)].arity)
                } else {
                    (0, Arity::Variadic)
                };
                let regions = self.items(arity, self.at("{"), |p| {
                    p.region(&[]).inspect(|region| p.complete_region(*region))
                })?;
                op.set_regions(field, regions);
            }
            Var::Successors(_) | Var::AllSuccessors => {
                let (field, arity) = if let Var::Successors(field) = var {
                    (field, def.successors[usize::from(field)].arity)
                } else {
                    (0, Arity::Variadic)
                };
                op.set_successors(field, self.items(arity, self.at("^"), Self::successor)?);
            }
            _ => unreachable!("the macro only lets results appear in `type(..)`"),
        }
        Ok(())
    }

    fn at_type_of(&self, field: Option<&ValueField>) -> bool {
        self.at_type()
            || field.and_then(|field| field.check.kind).is_some_and(|kind| self.at_kind(kind))
    }

    #[inline]
    fn types_of(&mut self, var: Var, qualified: bool, op: &mut ParsedOp) -> Result<()> {
        let field = op.def.value_field(var);
        let kind = field
            .and_then(|field| field.check.kind)
            .filter(|kind| !qualified && kind.kind.get() >= kinds::FIRST_FREE);
        let one = |p: &mut Self| match kind {
            Some(kind) => p.parse_kind(kind).map(Type),
            None => p.any_type(),
        };
        match (var, field.map_or(Arity::Variadic, |field| field.arity)) {
            (Var::Operands(field), Arity::Single) => op.set_types(field.into(), [one(self)?]),
            (Var::Results(field), Arity::Single) => {
                op.set_types(op.def.operands().len() + usize::from(field), [one(self)?])
            }
            (_, Arity::Nested) => op.set_types_of(var, self.nested_items(Self::any_type)?.concat()),
            (_, Arity::Optional) => {
                op.set_types_of(var, self.items(Arity::Optional, self.at_type_of(field), one)?)
            }
            _ => op.set_types_of(var, self.items(Arity::Variadic, self.at_type(), Self::any_type)?),
        }
        Ok(())
    }

    /// Infers the types that were not written, and puts everything in the op's order.
    #[inline]
    fn finish(&mut self, op: &mut ParsedOp) -> Result<()> {
        let (def, digest) = (op.def, op.def.digest());
        if op.all_names.is_some() || op.all_types[0].is_some() || op.all_types[1].is_some() {
            op.divide_whole_lists()?;
        }
        for step in &digest.parse_plan.steps {
            let is_list = matches!(step.source, Source::Rule(TypeRule::ComputedList { .. }));
            let types = match step.source {
                Source::SameAs(other) => op.fields[usize::from(other)].types,
                source => {
                    let first_type =
                        |field: usize| op.types(field).first().copied().unwrap_or(Type::NONE);
                    let types = source.evaluate(def, &op.state, first_type, self)?;
                    op.push_types(types)
                }
            };
            let field = &mut op.fields[usize::from(step.field)];
            (field.types, field.is_uniform) = (types, !is_list && types.len == 1);
        }
        let (operands, results) = op.fields.split_at(def.operands().len());
        for (index, field) in operands.iter().enumerate() {
            let (names, types) = (&op.names[field.names.range()], &op.types[field.types.range()]);
            if !field.is_uniform {
                check_type_count(names.len(), types.len())?;
            }
            for (position, name) in names.iter().enumerate() {
                op.state
                    .operands
                    .push(self.resolve(*name, types[if field.is_uniform { 0 } else { position }])?);
            }
            op.state.record_size(0, index, names.len());
        }
        for (index, field) in results.iter().enumerate() {
            op.state.append_results(index, &op.types[field.types.range()]);
        }
        if !digest.is_fixed_size {
            op.check_equal_sizes()?;
        }
        if !def.regions.is_empty() || !def.successors.is_empty() {
            self.place_regions_and_successors(op);
        }
        if digest.parse_plan.is_complete {
            Ok(())
        } else {
            self.infer_by_interface(def, &mut op.state)
        }
    }

    fn place_regions_and_successors(&mut self, op: &mut ParsedOp) {
        for (field, declared) in (0..).zip(op.def.regions) {
            op.state.regions.extend(op.regions(field));
            if declared.arity.is_single() && op.state.regions.len() <= field.into() {
                op.state.regions.push(self.create_region());
            }
        }
        op.successors.sort_by_key(|(field, _)| *field);
        op.state.successors.extend(op.successors.iter().map(|(_, block)| *block));
    }
}
