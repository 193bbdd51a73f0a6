//! The names of values and blocks, which may be used before they are defined.

use super::{Parser, Position};
use crate::util::HashMap;
use crate::{Block, Diagnostic, Region, Result, Type, Value, counted};

/// A value's name as the text has it, such as `%x` or `%0#1`. [`Parser::resolve`] gives the value.
#[derive(Clone, Copy, Debug)]
pub struct OperandName {
    /// Of the name, without `%`.
    start: usize,
    length: u32,
    /// The number after `#`.
    result: u32,
    position: Position,
}

impl OperandName {
    /// Where it is written.
    pub fn position(self) -> Position {
        self.position
    }
}

/// What a name stands for: `count` adjacent values.
#[derive(Clone, Copy, Default)]
struct Binding {
    first: u32,
    count: u32,
    /// A binding is never removed. It lapses when its scope closes.
    scope: u32,
}

struct Label {
    block: Block,
    position: Position,
    is_defined: bool,
}

struct RegionScope<'a> {
    number: u32,
    /// Whether it, or one around it, has given a value a name.
    has_values: bool,
    labels: HashMap<&'a [u8], Label>,
}

pub(super) struct Scopes<'a> {
    named: HashMap<&'a [u8], Binding>,
    /// Printed IR names most values by number, and those need no hashing.
    numbered: Vec<Binding>,
    /// Greater numbers count as names, so that memory stays in proportion to the input.
    number_limit: usize,
    /// By scope number. Number 0, that of an empty binding, is never open.
    is_open: Vec<bool>,
    regions: Vec<RegionScope<'a>>,
    forward: HashMap<(&'a [u8], u32), (Value, Position)>,
    /// All that the parser made, so that what never joins an op can be erased.
    made_regions: Vec<Region>,
    made_blocks: Vec<Block>,
}

impl<'a> Scopes<'a> {
    pub fn new(input_length: usize) -> Self {
        let (named, numbered, regions, forward, made_regions, made_blocks) = Default::default();
        Self {
            named,
            numbered,
            number_limit: input_length / 16,
            is_open: vec![false],
            regions,
            forward,
            made_regions,
            made_blocks,
        }
    }

    /// Whether no value's name is in scope, or waits for its definition.
    #[inline]
    pub fn are_empty(&self) -> bool {
        self.forward.is_empty() && self.regions.last().is_none_or(|region| !region.has_values)
    }

    /// Whether the innermost region has named a block.
    pub fn names_a_block(&self) -> bool {
        self.regions.last().is_some_and(|region| !region.labels.is_empty())
    }

    #[inline]
    fn number_of(&self, name: &[u8]) -> Option<usize> {
        let is_plain_number = matches!(name, [b'0'] | [b'1'..=b'9', ..]) && name.len() <= 9;
        let number = is_plain_number
            .then(|| name.iter().fold(0, |number, digit| number * 10 + usize::from(digit - b'0')));
        number.filter(|number| *number < self.number_limit)
    }

    #[inline]
    fn lookup(&self, name: &[u8]) -> Option<Binding> {
        let binding = match self.number_of(name) {
            Some(number) => self.numbered.get(number),
            None => self.named.get(name),
        };
        binding.copied().filter(|binding| self.is_open[binding.scope as usize])
    }

    /// Returns the binding that this one clashes with, if any.
    #[inline]
    fn bind(&mut self, name: &'a [u8], first: u32, count: u32) -> Option<Binding> {
        let slot = match self.number_of(name) {
            Some(number) => {
                if number >= self.numbered.len() {
                    self.numbered.resize(number + 1, Binding::default());
                }
                &mut self.numbered[number]
            }
            None => self.named.entry(name).or_default(),
        };
        let scope = self.regions.last_mut().map_or(0, |region| {
            region.has_values = true;
            region.number
        });
        let old = std::mem::replace(slot, Binding { first, count, scope });
        self.is_open[old.scope as usize].then_some(old)
    }
}

impl<'a> Parser<'a> {
    /// Whether a value's name is next.
    #[inline]
    pub fn at_operand(&self) -> bool {
        self.peek(0) == b'%'
    }

    /// Reads the name that a definition gives: `%x`, with no result number.
    #[inline]
    pub(super) fn value_name(&mut self) -> Result<OperandName> {
        let (position, start) = (self.position(), self.cursor.offset + 1);
        let length = self.sigil_name(b'%', "a value such as '%x'")?.len() as u32;
        Ok(OperandName { start, length, result: 0, position })
    }

    /// Reads the name of a value that the op uses.
    #[inline]
    pub fn operand(&mut self) -> Result<OperandName> {
        let mut name = self.value_name()?;
        if self.peek(0) == b'#' && self.peek(1).is_ascii_digit() {
            self.advance(1);
            name.result = self.integer()?;
        }
        Ok(name)
    }

    /// Reads any number of operands, separated by commas.
    pub fn operands(&mut self) -> Result<Vec<OperandName>> {
        if self.at_operand() { self.list(Self::operand) } else { Ok(Vec::new()) }
    }

    #[inline]
    fn text_of(&self, name: OperandName) -> &'a [u8] {
        &self.text[name.start..][..name.length as usize]
    }

    #[cold]
    fn name_error(&self, name: OperandName, fault: impl std::fmt::Display) -> Diagnostic {
        let result = if name.result > 0 { format!("#{}", name.result) } else { String::new() };
        self.error_at(
            name.position,
            format_args!("'%{}{result}' {fault}", self.text_of(name).escape_ascii()),
        )
    }

    /// The value that `name` stands for, which must have type `ty`. If the text defines it later,
    /// this is a stand-in, good only as an operand and for its type.
    #[inline]
    pub fn resolve(&mut self, name: OperandName, ty: Type) -> Result<Value> {
        let value = match self.scopes.lookup(self.text_of(name)) {
            Some(binding) if name.result < binding.count => {
                Value::at(self, binding.first + name.result)
            }
            Some(binding) => {
                return Err(self.name_error(
                    name,
                    format_args!(
                        "does not exist: the name has {}",
                        counted(binding.count as usize, "result")
                    ),
                ));
            }
            None => self.forward_reference(name, ty),
        };
        let actual = self.ir.values[value.index].ty;
        if actual != ty {
            return Err(
                self.name_error(name, format_args!("has type {actual}, but is used here as {ty}"))
            );
        }
        Ok(value)
    }

    /// The type of the value with this name, if that has been defined by now.
    pub fn type_of(&self, name: OperandName) -> Option<Type> {
        let binding = self.scopes.lookup(self.text_of(name))?;
        (name.result < binding.count).then(|| self.ir.values[binding.first + name.result].ty)
    }

    #[cold]
    fn forward_reference(&mut self, name: OperandName, ty: Type) -> Value {
        let key = (self.text_of(name), name.result);
        self.scopes
            .forward
            .entry(key)
            .or_insert_with(|| (self.ir.forward_value(ty), name.position))
            .0
    }

    /// Resolves each name with its type.
    ///
    /// # Errors
    /// If the numbers of names and types differ, or [`Self::resolve`] fails.
    pub fn resolve_all(&mut self, names: &[OperandName], types: &[Type]) -> Result<Vec<Value>> {
        check_type_count(names.len(), types.len())?;
        names.iter().zip(types).map(|(name, ty)| self.resolve(*name, *ty)).collect()
    }

    /// Gives a name to `count` adjacent values.
    #[inline]
    pub(super) fn define(&mut self, name: OperandName, first: u32, count: u32) -> Result<()> {
        let text = self.text_of(name);
        if let Some(old) = self.scopes.bind(text, first, count) {
            let error = self.name_error(name, "is defined twice");
            return Err(error.note_at(
                Value::at(self, old.first).location(self),
                "the first definition is here",
            ));
        }
        for result in 0..if self.scopes.forward.is_empty() { 0 } else { count } {
            let Some(&(stand_in, used_at)) = self.scopes.forward.get(&(text, result)) else {
                continue;
            };
            let value = Value::at(self, first + result);
            if value.ty(self) != stand_in.ty(self) {
                let fault = format!(
                    "has type {}, but was used before as {}",
                    value.ty(self),
                    stand_in.ty(self)
                );
                return Err(self
                    .name_error(OperandName { result, ..name }, fault)
                    .note_at(self.location_at(used_at), "it was used here"));
            }
            stand_in.replace_uses(self.ir, value);
            self.ir.remove_forward_value(stand_in);
            self.scopes.forward.remove(&(text, result));
        }
        Ok(())
    }

    pub(super) fn check_all_values_defined(&self) -> Result<()> {
        let Some(((name, result), (_, position))) =
            self.scopes.forward.iter().min_by_key(|(_, (_, position))| *position)
        else {
            return Ok(());
        };
        let result = if *result > 0 { format!("#{result}") } else { String::new() };
        Err(self
            .error_at(*position, format_args!("'%{}{result}' is not defined", name.escape_ascii())))
    }

    /// Creates an empty region for the op being read. It is erased again if parsing fails.
    pub fn create_region(&mut self) -> Region {
        let region = self.ir.create_region();
        self.scopes.made_regions.push(region);
        region
    }

    pub(super) fn open_scope(&mut self) {
        self.scopes.regions.push(RegionScope {
            number: self.scopes.is_open.len() as u32,
            has_values: self.scopes.regions.last().is_some_and(|outer| outer.has_values),
            labels: HashMap::default(),
        });
        self.scopes.is_open.push(true);
    }

    pub(super) fn close_scope(&mut self) -> Result<()> {
        let scope = self.scopes.regions.pop().expect("a scope is open");
        self.scopes.is_open[scope.number as usize] = false;
        match scope
            .labels
            .iter()
            .filter(|(_, label)| !label.is_defined)
            .min_by_key(|(_, label)| label.position)
        {
            Some((name, label)) => Err(self.error_at(
                label.position,
                format_args!("there is no block '^{}' in this region", name.escape_ascii()),
            )),
            None => Ok(()),
        }
    }

    fn label(&mut self) -> Result<(&'a [u8], &mut Label)> {
        let (position, name) = (self.position(), self.sigil_name(b'^', "a block such as '^bb1'")?);
        let scope = self
            .scopes
            .regions
            .last_mut()
            .ok_or_else(|| Diagnostic::error("a block can only be named in a region"))?;
        let label = scope.labels.entry(name).or_insert_with(|| {
            let block = self.ir.create_block();
            self.scopes.made_blocks.push(block);
            Label { block, position, is_defined: false }
        });
        Ok((name, label))
    }

    /// Reads `^name`: a block of the region that the op is in.
    pub fn successor(&mut self) -> Result<Block> {
        self.label().map(|(_, label)| label.block)
    }

    /// Reads the label that begins a block.
    pub(super) fn define_block(&mut self) -> Result<Block> {
        let (start, (name, label)) = (self.position(), self.label()?);
        if std::mem::replace(&mut label.is_defined, true) {
            return Err(self.error_at(
                start,
                format_args!("the block '^{}' is defined twice", name.escape_ascii()),
            ));
        }
        Ok(label.block)
    }

    /// Erases the regions and blocks that belong to nothing: after an error, all that was read.
    pub(super) fn erase_leftovers(&mut self) {
        let (ir, scopes) = (&mut *self.ir, &mut self.scopes);
        let regions = scopes
            .made_regions
            .drain(..)
            .filter(|region| region.is_valid(ir) && region.parent(ir).is_none());
        let blocks = scopes
            .made_blocks
            .drain(..)
            .filter(|block| block.is_valid(ir) && block.region(ir).is_none());
        let (regions, blocks) = (
            regions.map(|region| region.index).collect(),
            blocks.map(|block| block.index).collect(),
        );
        ir.erase_detached(regions, blocks);
        scopes.forward.drain().for_each(|(_, (stand_in, _))| ir.remove_forward_value(stand_in));
    }
}

#[inline]
pub(super) fn check_type_count(operands: usize, types: usize) -> Result<()> {
    crate::ensure!(
        operands == types,
        "it has {}, but {} for them",
        counted(operands, "operand"),
        counted(types, "type")
    );
    Ok(())
}
