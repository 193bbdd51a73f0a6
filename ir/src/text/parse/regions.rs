//! Regions, blocks and their arguments.

use super::{OperandName, Parser};
use crate::builtin::NamedAttr;
use crate::graph::NONE;
use crate::{Block, Location, OpState, Region, Result, Type};

/// An argument of a region that an op's own syntax names, as a function's signature does.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Argument {
    /// Its name.
    pub name: OperandName,
    /// Its type.
    pub ty: Type,
    /// The attributes written after its type.
    pub attrs: Vec<NamedAttr>,
    /// Its location: the one written after it, or else that of its name.
    pub location: Location,
}

impl Parser<'_> {
    /// Reads `%name: type`, and any location.
    pub fn argument(&mut self) -> Result<Argument> {
        self.typed_argument(|_| Ok(Vec::new()))
    }

    /// Reads `%name: type {attrs}`, and any location.
    pub fn argument_with_attrs(&mut self) -> Result<Argument> {
        self.typed_argument(Self::attr_dict)
    }

    fn typed_argument(
        &mut self,
        attrs: fn(&mut Self) -> Result<Vec<NamedAttr>>,
    ) -> Result<Argument> {
        let name = self.value_name()?;
        self.expect(":")?;
        let (ty, attrs) = (self.any_type()?, attrs(self)?);
        self.finish_argument(name, ty, attrs)
    }

    /// Reads `%name`, and any location. If its type comes later, set [`Argument::ty`] then.
    pub fn argument_of_type(&mut self, ty: Type) -> Result<Argument> {
        let name = self.value_name()?;
        self.finish_argument(name, ty, Vec::new())
    }

    fn finish_argument(
        &mut self,
        name: OperandName,
        ty: Type,
        attrs: Vec<NamedAttr>,
    ) -> Result<Argument> {
        let location =
            self.trailing_location()?.unwrap_or_else(|| self.location_at(name.position()));
        Ok(Argument { name, ty, attrs, location })
    }

    /// Reads `(%a = %x, %b = %y)`. The arguments have type `none` until theirs are set.
    pub fn assignments(&mut self) -> Result<(Vec<Argument>, Vec<OperandName>)> {
        let pairs = self.delimited("(", ")", |p| {
            let argument = p.argument_of_type(Type::NONE)?;
            p.expect("=")?;
            Ok((argument, p.operand()?))
        })?;
        Ok(pairs.into_iter().unzip())
    }

    /// Reads `{ .. }`. If `arguments` are given, they are those of the first block, which then has
    /// no label.
    pub fn region(&mut self, arguments: &[Argument]) -> Result<Region> {
        let region = self.create_region();
        self.expect("{")?;
        if !arguments.is_empty() || !self.at("}") {
            self.nested(|p| p.blocks(region, arguments))?;
        }
        self.expect("}").map(|()| region)
    }

    fn blocks(&mut self, region: Region, arguments: &[Argument]) -> Result<()> {
        self.open_scope();
        if !self.at("^") {
            let entry = region.add_block(self.ir);
            arguments.iter().try_for_each(|argument| self.add_argument(entry, argument))?;
            self.block_body(entry)?;
        } else if !arguments.is_empty() {
            return Err(
                self.error("the op has named this block's arguments, so it cannot have a label")
            );
        }
        while self.at("^") {
            let block = self.define_block()?;
            self.ir.link_block(block.index, region.index, NONE);
            if self.at("(") {
                self.delimited("(", ")", |p| {
                    p.argument().and_then(|argument| p.add_argument(block, &argument))
                })?;
            }
            self.expect(":")?;
            self.block_body(block)?;
        }
        self.close_scope()
    }

    fn add_argument(&mut self, block: Block, argument: &Argument) -> Result<()> {
        let value = block.add_argument(self.ir, argument.ty, argument.location);
        self.define(argument.name, value.index, 1)
    }

    fn block_body(&mut self, block: Block) -> Result<()> {
        while !matches!(self.peek(0), b'^' | b'}') {
            if self.at_end() {
                return Err(self.expected("an op or '}'"));
            }
            self.operations(block)?;
        }
        Ok(())
    }

    /// Supplies what the op's traits let the text leave out of `region`: its one block, and that
    /// block's implicit terminator.
    pub fn complete_region(&mut self, region: Region) {
        let Some((def, position)) =
            self.current_op.filter(|(def, _)| def.digest().flags.single_block)
        else {
            return;
        };
        let block = region.last_block(self).unwrap_or_else(|| region.add_block(self.ir));
        let is_ended = block.last_op(self).is_some_and(|last| last.flags(self).terminator);
        if let Some(terminator) =
            def.digest().implicit_terminator.filter(|_| !is_ended).map(|def| def())
        {
            let (state, location) =
                (OpState::registered(self, terminator), self.location_at(position));
            let op = self.ir.create_op(state, location);
            if terminator.digest().flags.single_block {
                for region in op.regions(self).collect::<Vec<_>>() {
                    region.add_block(self.ir);
                }
            }
            self.ir.link_op(op.index, block.index, NONE);
        }
    }
}
