//! The parser. It has no separate lexer: a cursor rests on the start of the next token.

mod affine;
mod ahead;
mod attrs;
mod dense;
mod dialect_items;
mod file;
mod format;
mod lists;
mod literals;
mod locations;
mod ops;
mod regions;
mod resources;
mod scopes;
mod spellings;
mod tokens;
mod types;

use std::fmt;
use std::ops::{Deref, DerefMut, Range};
use std::sync::Arc;

pub(crate) use dialect_items::unknown_dialect;
pub(crate) use file::{parse_entry, read_file};
pub use format::ParsedOp;
pub(crate) use ops::check_unregistered_op;
pub use regions::Argument;
pub use scopes::OperandName;

use super::Syntax;
use crate::builtin::{DistinctAttr, FileLoc, StringAttr};
use crate::context::Raw;
use crate::def::{Dialect, Element, OpDef};
use crate::util::{HashMap, with_stack};
use crate::{
    Attribute, Diagnostic, ExternalResources, Ir, Location, MAX_NESTING, Resource, Result, Source,
    Type,
};

/// A place in the text being parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    line: u32,
    column: u32,
}

#[derive(Clone, Copy, Default)]
struct Cursor {
    offset: usize,
    /// Where the last token ended.
    previous_end: usize,
    line: u32,
    line_start: usize,
}

#[derive(Clone, Default)]
struct Aliases<'a> {
    attrs: HashMap<&'a [u8], Attribute>,
    types: HashMap<&'a [u8], Type>,
}

/// Reads text, for hand-written syntax. It dereferences to the [`Ir`] that is being filled.
///
/// A token is given as its text: `p.expect("(")`, `p.eat("step")`. An error that a hook returns
/// without a place gets that of the op, type or attribute being read.
pub struct Parser<'a> {
    ir: &'a mut Ir,
    text: &'a [u8],
    cursor: Cursor,
    file: StringAttr,
    depth: usize,
    /// The recursive types and attributes whose bodies are being read.
    being_defined: Vec<Element>,
    /// Where the syntax of the op that is being read says that it is.
    chosen_location: Option<Location>,
    /// Whether the text is being read again to place an error: without its locations or warnings.
    is_rereading: bool,
    /// Whether it reads one part of the text for another parser.
    is_ahead: bool,
    attempts: ahead::Attempts,

    aliases: Arc<Aliases<'a>>,
    distincts: HashMap<u64, DistinctAttr>,
    resources: HashMap<(Dialect, Vec<u8>), Resource>,
    external_resources: Vec<ExternalResources>,
    /// Location aliases that were used before their definitions.
    deferred_locations: Vec<(Range<usize>, Position)>,
    /// The file that the last location named, since the next usually names it too.
    last_file: Option<(&'a [u8], StringAttr)>,

    spellings: HashMap<&'a [u8], Raw>,
    known_ops: HashMap<&'a [u8], &'static OpDef>,
    /// The op whose custom form is being read, and where its name is.
    current_op: Option<(&'static OpDef, Position)>,
    scopes: scopes::Scopes<'a>,
}

crate::util::debug_fields!(Parser<'_>);

impl<'a> Parser<'a> {
    fn new(ir: &'a mut Ir, source: Source<'a>) -> Self {
        let file = StringAttr::get(ir, source.name);
        let mut parser = Self {
            text: source.bytes,
            cursor: Cursor { line: source.first_line, ..Cursor::default() },
            scopes: scopes::Scopes::new(source.bytes.len()),
            ..Self::blank(ir, file)
        };
        parser.advance(0);
        parser
    }

    /// A parser that has no text yet.
    fn blank(ir: &'a mut Ir, file: StringAttr) -> Self {
        Self {
            ir,
            text: &[],
            cursor: Cursor::default(),
            file,
            depth: 0,
            being_defined: Vec::new(),
            chosen_location: None,
            is_rereading: false,
            is_ahead: false,
            attempts: ahead::Attempts::default(),
            aliases: Arc::default(),
            distincts: HashMap::default(),
            resources: HashMap::default(),
            external_resources: Vec::new(),
            deferred_locations: Vec::new(),
            last_file: None,
            spellings: HashMap::default(),
            known_ops: HashMap::default(),
            current_op: None,
            scopes: scopes::Scopes::new(0),
        }
    }

    /// Reads a type, an attribute, a number, an enum or any other [`Syntax`].
    #[inline]
    pub fn parse<T: Syntax>(&mut self) -> Result<T> {
        T::parse(self)
    }

    /// Reads a `T` if one is next.
    pub fn parse_optional<T: Syntax>(&mut self) -> Result<Option<T>> {
        T::is_next(self).then(|| T::parse(self)).transpose()
    }

    /// Where the next token starts.
    #[inline]
    pub fn position(&self) -> Position {
        Position {
            line: self.cursor.line,
            column: (self.cursor.offset - self.cursor.line_start + 1) as u32,
        }
    }

    /// A position, as a location in the file being read.
    #[inline]
    pub fn location_at(&self, position: Position) -> Location {
        FileLoc::point(self, self.file, position.line, position.column).into()
    }

    /// An error at the next token.
    #[cold]
    pub fn error(&self, message: impl fmt::Display) -> Diagnostic {
        self.error_at(self.position(), message)
    }

    /// An error at an earlier position.
    #[cold]
    pub fn error_at(&self, position: Position, message: impl fmt::Display) -> Diagnostic {
        Diagnostic::error(message).at(self.location_at(position))
    }

    /// Runs `parse`, and points any error that has no place at where it began.
    #[inline]
    pub fn located<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let start = self.position();
        parse(self).map_err(|error| error.at(self.location_at(start)))
    }

    /// Reads the body of a recursive type or attribute, which may then refer to itself.
    pub fn defining<T>(
        &mut self,
        element: impl Into<Element>,
        parse_body: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.being_defined.push(element.into());
        let body = parse_body(self);
        self.being_defined.pop();
        body
    }

    /// Whether the input is inside the body of `element`; see [`Self::defining`].
    pub fn is_defining(&self, element: impl Into<Element>) -> bool {
        self.being_defined.contains(&element.into())
    }

    /// Runs `parse` one level deeper. Syntax that recurses must go through this, or through types,
    /// attributes or regions, so that no input can overflow the stack.
    #[inline]
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= MAX_NESTING {
            return Err(
                self.error(format_args!("the input nests more than {MAX_NESTING} levels deep"))
            );
        }
        self.depth += 1;
        let result = with_stack(|| self.located(parse));
        self.depth -= 1;
        result
    }
}

impl Deref for Parser<'_> {
    type Target = Ir;

    #[inline]
    fn deref(&self) -> &Ir {
        self.ir
    }
}

impl DerefMut for Parser<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Ir {
        self.ir
    }
}
