//! Ops, in the generic form and by name in their own.

use smallvec::SmallVec;

use super::dialect_items::unknown_dialect;
use super::scopes::check_type_count;
use super::{OperandName, Parser, Position};
use crate::builtin::Builtin;
use crate::def::{Dialect, OpDef};
use crate::graph::NONE;
use crate::interfaces::OpSyntax;
use crate::util::closest;
use crate::{Block, Context, Diagnostic, Location, Op, OpName, OpState, Result, Severity, counted};

/// Fails unless the context tolerates this op, which has no descriptor.
pub(crate) fn check_unregistered_op(name: OpName, cx: &Context) -> Result<()> {
    match name.dialect(cx) {
        Some(dialect) if dialect.is_open() => Ok(()),
        // It was made before the context could see its dialect.
        Some(_) if cx.allows_unregistered_dialects() && name.def(cx).is_some() => Ok(()),
        Some(dialect) => Err(unknown_op(dialect, &name.attr().text(cx))),
        None if cx.allows_unregistered_dialects() => Ok(()),
        None => Err(unknown_dialect(name.dialect_name(cx), cx)),
    }
}

#[cold]
fn unknown_op(dialect: Dialect, name: &str) -> Diagnostic {
    let mnemonic = name.split_once('.').map_or("", |(_, mnemonic)| mnemonic);
    let error =
        Diagnostic::error(format!("the dialect '{}' has no op '{mnemonic}'", dialect.name()));
    match closest(mnemonic, dialect.ops().iter().map(|def| def.mnemonic)) {
        Some(meant) => error.note(format!("did you mean '{}.{meant}'?", dialect.name())),
        None => error,
    }
}

impl<'a> Parser<'a> {
    /// Reads an op, and appends it to `block`.
    pub(super) fn operation(&mut self, block: Block) -> Result<()> {
        let mut names: SmallVec<[(OperandName, u32); 2]> = SmallVec::new();
        if self.at_operand() {
            while names.is_empty() || self.eat(",") {
                let name = self.value_name()?;
                names.push((name, if self.eat(":") { self.result_count()? } else { 1 }));
            }
            self.expect("=")?;
        }
        let position = self.position();
        let op = if self.at("\"") {
            self.generic_op(block, position)?
        } else {
            self.custom_op(block, position)?
        };
        let (mut next, count) =
            (self.ir.ops[op.index].first_result, self.ir.ops[op.index].result_count as usize);
        let named: usize = names.iter().map(|(_, count)| *count as usize).sum();
        if named != count && named > 0 {
            let message =
                format!("'{}' has {}, but {named} named", op.name(self), counted(count, "result"));
            return Err(self.error_at(names[0].0.position(), message));
        }
        for (name, count) in names {
            self.define(name, next, count)?;
            next += count;
        }
        Ok(())
    }

    fn result_count(&mut self) -> Result<u32> {
        let (start, count) = (self.position(), self.integer()?);
        if count == 0 {
            Err(self.error_at(start, "a name must stand for at least one result"))
        } else {
            Ok(count)
        }
    }

    /// Reads any trailing location, and creates the op.
    #[inline]
    pub(super) fn append(
        &mut self,
        state: &mut OpState,
        block: Block,
        position: Position,
    ) -> Result<Op> {
        let location = self.trailing_location()?.unwrap_or_else(|| self.location_at(position));
        let op = self.ir.assemble(state, location);
        self.ir.link_op(op.index, block.index, NONE);
        Ok(op)
    }

    /// The descriptor of the op with this full name.
    #[inline]
    fn known_op(&mut self, name: &'a [u8]) -> Option<&'static OpDef> {
        self.known_ops.get(name).copied().or_else(|| {
            let dot = name.iter().position(|byte| *byte == b'.')?;
            let def = self.load_dialect(&name[..dot])?.op(&name[dot + 1..])?;
            self.known_ops.insert(name, def);
            Some(def)
        })
    }

    #[cold]
    fn blame(
        &self,
        error: Diagnostic,
        name: impl std::fmt::Display,
        position: Position,
    ) -> Diagnostic {
        if error.location().is_some() {
            error
        } else {
            error.about(format_args!("'{name}'")).at(self.location_at(position))
        }
    }

    /// Reads an op in the generic form, without names for its results, and appends it to `block`.
    pub fn generic_form(&mut self, block: Block) -> Result<Op> {
        self.nested(|p| p.generic_op(block, p.position()))
    }

    fn generic_op(&mut self, block: Block, position: Position) -> Result<Op> {
        let text = self.string()?;
        let def =
            if let std::borrow::Cow::Borrowed(name) = text { self.known_op(name) } else { None };
        let mut state = match def {
            Some(def) => OpState::registered(self, def),
            None if text.is_empty() || text.contains(&0) => {
                return Err(
                    self.error_at(position, "an op's name cannot be empty, or hold a zero byte")
                );
            }
            None => {
                let name = OpName::get(self, &text);
                let state = OpState::new(self, name);
                let checked =
                    if state.def().is_none() { check_unregistered_op(name, self) } else { Ok(()) };
                checked.map(|()| state).map_err(|error| error.at(self.location_at(position)))?
            }
        };
        self.generic_body(&mut state, position)
            .map_err(|error| self.blame(error, text.escape_ascii(), position))?;
        self.append(&mut state, block, position)
    }

    fn generic_body(&mut self, state: &mut OpState, position: Position) -> Result<()> {
        let operands = self.delimited("(", ")", Self::operand)?;
        if self.at("[") {
            state.add_successors(self.enclosed("[", "]", |p| p.list(Self::successor))?);
        }
        let properties =
            self.at("<").then(|| self.enclosed("<", ">", |p| p.any_attribute(None))).transpose()?;
        if self.at("(") {
            state.add_regions(self.enclosed("(", ")", |p| p.list(|p| p.region(&[])))?);
        }
        let attrs = self.attr_dict()?;
        state.add_attrs(self, attrs)?;
        properties.map_or(Ok(()), |properties| self.set_properties(state, properties, position))?;
        self.expect(":")?;
        let (inputs, results) = self.signature()?;
        check_type_count(operands.len(), inputs.len())?;
        for (name, ty) in operands.into_iter().zip(inputs) {
            state.operands.push(self.resolve(name, ty)?);
        }
        state.add_results(results);
        Ok(())
    }

    /// MLIR accepts and drops a property that the op does not have. So do we, but not silently.
    pub(super) fn set_properties(
        &self,
        state: &mut OpState,
        properties: crate::Attribute,
        position: Position,
    ) -> Result<()> {
        let dropped = state.set_properties(self, properties)?;
        for unknown in dropped.into_iter().filter(|_| !self.is_rereading) {
            let message = format!("the op has no property {}, so it is dropped", unknown.name);
            self.emit(Diagnostic::new(Severity::Warning, message).at(self.location_at(position)));
        }
        Ok(())
    }

    #[inline]
    fn custom_op(&mut self, block: Block, position: Position) -> Result<Op> {
        let word = self.peek_word();
        let def = match self.known_op(word) {
            Some(def) => def,
            None => self.op_of_default_dialect(word)?,
        };
        self.advance(word.len());
        let outer = self.current_op.replace((def, position));
        let op = match &def.format {
            Some(_) => self.formatted_op(def, block, position),
            None => self.hand_written_op(def, block, position),
        };
        self.current_op = outer;
        op.map_err(|error| self.blame(error, def.name(), position))
    }

    fn op_of_default_dialect(&self, word: &[u8]) -> Result<&'static OpDef> {
        let default = self.current_op.map_or(Some(Dialect::of::<Builtin>()), |(outer, _)| {
            self.load_dialect(outer.default_dialect)
        });
        default.filter(|_| !word.contains(&b'.')).and_then(|dialect| dialect.op(word)).ok_or_else(|| {
            let name = String::from_utf8_lossy(word);
            let error = match name.split_once('.').map(|(dialect, _)| (dialect, self.load_dialect(dialect))) {
                None if word.is_empty() => return self.error(self.expected("an op").message()),
                None => {
                    let ops = || self.dialects().flat_map(Dialect::ops);
                    let meant = closest(&name, ops().map(|def| def.mnemonic)).and_then(|meant| ops().find(|def| def.mnemonic == meant));
                    let error = Diagnostic::error(format!("there is no op '{name}' here"));
                    meant.into_iter().fold(error, |error, def| error.note(format!("did you mean '{}'?", def.name())))
                }
                Some((_, Some(dialect))) => unknown_op(dialect, &name),
                Some((dialect, None)) if self.allows_unregistered_dialects() => Diagnostic::error(format!(
                    "the dialect '{dialect}' is not registered, so its ops need the generic form: \"{name}\"(..)"
                )),
                Some((dialect, None)) => unknown_dialect(dialect.as_bytes(), self),
            };
            error.at(self.location_at(self.position()))
        })
    }

    fn hand_written_op(
        &mut self,
        def: &'static OpDef,
        block: Block,
        position: Position,
    ) -> Result<Op> {
        let Some(syntax) = self.statics_of_kind::<dyn OpSyntax>(def.kind.get()) else {
            crate::bail!("it has no custom form, so write it as \"{}\"(..)", def.name());
        };
        let mut state = syntax.parse(self)?;
        self.ir.complete(&mut state)?;
        let chosen = self.chosen_location.take().filter(|_| !self.at("loc"));
        let op = self.append(&mut state, block, position)?;
        chosen.into_iter().for_each(|location| op.set_location(self.ir, location));
        Ok(op)
    }

    /// Gives the op that is being read a location, unless one follows it. Call it after reading
    /// any regions.
    pub fn set_op_location(&mut self, location: Location) {
        self.chosen_location = Some(location);
    }

    /// An empty description of the op that is being read, for syntax that several ops share.
    ///
    /// # Panics
    /// Outside an op's syntax.
    pub fn new_state(&self) -> OpState {
        OpState::registered(self, self.current_op.expect("an op is being read").0)
    }

    /// Where the name of the op that is being read is, for the ops that its syntax implies.
    ///
    /// # Panics
    /// Outside an op's syntax.
    pub fn op_location(&self) -> Location {
        self.location_at(self.current_op.expect("an op is being read").1)
    }
}
