//! Locations.

use std::borrow::Cow;
use std::ops::Range;

use super::Parser;
use crate::builtin::{CallSiteLoc, FileLoc, FileRange, NameLoc, StringAttr};
use crate::context::{Raw, kinds};
use crate::{Attribute, Ir, Location, Op, Result};

/// What stands for the location with this number among those whose aliases are not yet defined.
fn deferred_location(number: usize) -> Location {
    Location(Attribute(Raw::inline(kinds::UNKNOWN_LOC, number as u32 + 1)))
}

fn deferred_number(location: Location) -> Option<usize> {
    let raw = location.raw();
    (raw.payload() as usize).checked_sub(1).filter(|_| raw.kind() == kinds::UNKNOWN_LOC)
}

/// Makes the deferred locations in all of `ir` count from `first`.
pub(super) fn renumber_deferred(ir: &mut Ir, first: usize) {
    let ops = ir.ops.run_mut(0, ir.ops.bound() as u32).iter_mut().map(|op| &mut op.location);
    let arguments = ir.arguments.run_mut(0, ir.arguments.bound() as u32).iter_mut();
    for location in ops.chain(arguments.map(|argument| &mut argument.location)) {
        if let Some(number) = deferred_number(*location) {
            *location = deferred_location(first + number);
        }
    }
}

impl Parser<'_> {
    /// Reads `loc(..)` after an op or an argument, if it is there.
    ///
    /// It may name an alias that is defined later. The result then only stands for the location,
    /// which takes its place on ops and block arguments when the whole file has been read.
    #[inline]
    pub fn trailing_location(&mut self) -> Result<Option<Location>> {
        if !self.eat("loc") {
            return Ok(None);
        }
        let location = self.enclosed("(", ")", |p| {
            if !p.at("#")
                || p.aliases.attrs.contains_key(p.peek_suffix()?)
                || p.peek_suffix()?.contains(&b'.')
            {
                return p.location_body();
            }
            let (position, start) = (p.position(), p.cursor.offset + 1);
            let name = start..start + p.sigil_name(b'#', "an alias")?.len();
            p.deferred_locations.push((name, position));
            Ok(deferred_location(p.deferred_locations.len() - 1))
        })?;
        Ok((!self.is_rereading).then_some(location))
    }

    /// Gives ops and arguments the locations whose aliases were defined after them.
    pub(super) fn resolve_deferred_locations(&mut self, root: Op) -> Result<()> {
        let resolve = |(name, position): &(Range<usize>, _)| {
            let name = &self.text[name.clone()];
            let attr = self.aliases.attrs.get(name).ok_or_else(|| self.undefined_alias('#', name));
            attr.and_then(|attr| Location::try_from(*attr))
                .map_err(|error| error.at(self.location_at(*position)))
        };
        let resolved = self.deferred_locations.iter().map(resolve).collect::<Result<Vec<_>>>()?;
        let real = |location: Location| resolved.get(deferred_number(location)?).copied();
        if !resolved.is_empty() {
            root.walk_post_order_mut(self.ir, |op, ir| {
                real(op.location(ir))
                    .into_iter()
                    .for_each(|location| op.set_location(ir, location));
                let arguments = op
                    .regions(ir)
                    .flat_map(|region| region.blocks(ir))
                    .flat_map(|block| block.arguments(ir));
                for (argument, location) in arguments
                    .filter_map(|each| Some((each, real(each.location(ir))?)))
                    .collect::<Vec<_>>()
                {
                    argument.set_location(ir, location);
                }
            });
        }
        Ok(())
    }

    /// Reads what is inside `loc(..)`.
    #[inline]
    pub(super) fn location_body(&mut self) -> Result<Location> {
        if self.at("\"") { self.file_or_name_location() } else { self.nested(Self::other_location) }
    }

    fn other_location(&mut self) -> Result<Location> {
        if self.at("#") {
            self.dialect_attribute(None)?.try_into()
        } else if self.eat("unknown") {
            Ok(Location::UNKNOWN)
        } else if self.eat("callsite") {
            self.enclosed("(", ")", |p| {
                let callee = p.location_body()?;
                p.expect("at")?;
                p.location_body().map(|caller| CallSiteLoc::get(p, callee, caller).into())
            })
        } else if self.eat("fused") {
            self.fused_metadata().and_then(|metadata| self.fused_location(metadata))
        } else {
            Err(self.expected("a location"))
        }
    }

    fn fused_metadata(&mut self) -> Result<Option<Attribute>> {
        self.at("<").then(|| self.enclosed("<", ">", |p| p.any_attribute(None))).transpose()
    }

    fn fused_location(&mut self, metadata: Option<Attribute>) -> Result<Location> {
        let mut parts = Vec::new();
        self.fused_parts(metadata, &mut parts)?;
        Ok(Location::fused(self, parts, metadata))
    }

    /// Reads `[..]`. An inner list that would be taken apart anyway adds to `parts` at once: a
    /// location for each level would take quadratic memory.
    fn fused_parts(
        &mut self,
        metadata: Option<Attribute>,
        parts: &mut Vec<Location>,
    ) -> Result<()> {
        let count_before = parts.len();
        self.delimited("[", "]", |p| {
            if !p.eat("fused") {
                let part = p.location_body()?;
                parts.extend((part != Location::UNKNOWN).then_some(part));
                return Ok(());
            }
            p.nested(|p| match p.fused_metadata()? {
                inner if inner == metadata => p.fused_parts(metadata, parts),
                inner => p
                    .fused_location(inner)
                    .map(|part| parts.extend((part != Location::UNKNOWN).then_some(part))),
            })
        })?;
        if parts.len() == count_before {
            parts.push(Location::fused(self, [], metadata));
        }
        Ok(())
    }

    #[inline]
    fn file_or_name_location(&mut self) -> Result<Location> {
        let name = match (self.string()?, self.last_file) {
            (Cow::Borrowed(text), Some((last, name))) if text == last => name,
            (Cow::Borrowed(text), _) => {
                self.last_file.insert((text, StringAttr::get(self.ir, text))).1
            }
            (Cow::Owned(text), _) => StringAttr::get(self, text),
        };
        if !self.eat(":") {
            let child = self
                .at("(")
                .then(|| self.nested(|p| p.enclosed("(", ")", Self::location_body)))
                .transpose()?;
            return Ok(NameLoc::get(self, name, child.unwrap_or(Location::UNKNOWN)).into());
        }
        let file = if self.last_file.is_some_and(|(text, last)| last == name && text.is_empty()) {
            StringAttr::get(self, "-")
        } else {
            name
        };
        let line = self.integer()?;
        if !self.eat(":") {
            return Ok(FileLoc::point(self, file, line, 0).into());
        }
        let column = self.integer()?;
        let mut range = FileRange { file, line, column, end_line: line, end_column: column };
        if self.eat("to") {
            range.end_line = if self.at(":") { line } else { self.integer()? };
            self.expect(":")?;
            range.end_column = self.integer()?;
        }
        Ok(FileLoc::get(self, range).into())
    }
}
