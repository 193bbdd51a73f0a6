//! Whole files, and the ways into the parser.

use super::{Parser, Position};
use crate::builtin::ModuleOp;
use crate::def::Handle;
use crate::text::Syntax;
use crate::{
    Attribute, Block, Context, Diagnostic, ExternalResources, Ir, Op, Result, Source, Type, counted,
};

/// How [`Ir::parse`] reads a file.
#[derive(Clone, Debug)]
pub struct ParseOptions {
    wraps_in_module: bool,
    verifies: bool,
}

impl Default for ParseOptions {
    fn default() -> Self {
        Self { wraps_in_module: false, verifies: true }
    }
}

impl ParseOptions {
    /// Reads the file's one top-level op, and verifies it.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether the top-level ops go in a new module, unless they are one module already.
    #[must_use]
    pub fn wrap_in_module(self, wraps_in_module: bool) -> Self {
        Self { wraps_in_module, ..self }
    }

    /// Whether the result is verified.
    #[must_use]
    pub fn verify(self, verifies: bool) -> Self {
        Self { verifies, ..self }
    }
}

/// What a file holds.
#[derive(Debug)]
#[non_exhaustive]
pub struct Parsed {
    /// The top-level op, which is in no block.
    pub root: Op,
    /// The data that the file carries for other tools.
    pub external_resources: Vec<ExternalResources>,
}

/// No op takes fewer bytes of real text, so this overestimates, at no cost.
const BYTES_PER_OP: usize = 32;

impl Ir {
    /// Reads a file. If that fails, nothing is added to this `Ir`.
    pub fn parse<'a>(
        &mut self,
        source: impl Into<Source<'a>>,
        options: &ParseOptions,
    ) -> Result<Parsed> {
        let source = source.into();
        self.reserve(source.bytes.len() / BYTES_PER_OP);
        let parsed = Parser::new(self, source).file(options)?;
        if let Err(error) = if options.verifies { parsed.root.verify(self) } else { Ok(()) } {
            parsed.root.erase(self);
            return Err(self.point_into_text(error, source, options));
        }
        Ok(parsed)
    }

    /// Reads and verifies a module, or ops that it puts in a new one.
    pub fn parse_module<'a>(&mut self, source: impl Into<Source<'a>>) -> Result<ModuleOp> {
        self.parse(source, &ParseOptions::new().wrap_in_module(true))
            .map(|parsed| ModuleOp::wrap(parsed.root))
    }

    /// Reads and verifies one op of any kind.
    pub fn parse_op<'a>(&mut self, source: impl Into<Source<'a>>) -> Result<Op> {
        self.parse(source, &ParseOptions::new()).map(|parsed| parsed.root)
    }

    /// An op's own location may be unknown, or in another file. Reading the text again, without
    /// those locations, finds the line that has the op.
    fn point_into_text(
        &self,
        error: Diagnostic,
        source: Source<'_>,
        options: &ParseOptions,
    ) -> Diagnostic {
        if error.position().is_some_and(|position| source.line_at(position).is_some()) {
            return error;
        }
        let mut scratch = Ir::new(self);
        let mut parser = Parser::new(&mut scratch, source);
        parser.ignores_locations = true;
        let again = parser.file(options).and_then(|parsed| parsed.root.verify(&scratch));
        match (again, error.position()) {
            (Err(again), None) => again,
            (Err(again), Some(_)) => again
                .location()
                .into_iter()
                .fold(error, |error, at| error.note_at(at, "the op is here in the input")),
            (Ok(()), _) => error,
        }
    }
}

impl Context {
    /// Reads a type, such as `tensor<4xf32>`.
    pub fn parse_type(&self, text: &str) -> Result<Type> {
        self.parse_whole(text)
    }

    /// Reads an attribute, such as `[1 : i32, "two"]`.
    pub fn parse_attribute(&self, text: &str) -> Result<Attribute> {
        self.parse_whole(text)
    }

    fn parse_whole<T: Syntax>(&self, text: &str) -> Result<T> {
        let mut ir = Ir::new(self);
        let mut parser = Parser::new(&mut ir, text.into());
        let value = parser.parse()?;
        if parser.at_end() { Ok(value) } else { Err(parser.expected("the end of the input")) }
    }
}

impl Parser<'_> {
    fn file(mut self, options: &ParseOptions) -> Result<Parsed> {
        let root = self.root(options);
        self.erase_leftovers();
        Ok(Parsed { root: root?, external_resources: self.external_resources })
    }

    fn root(&mut self, options: &ParseOptions) -> Result<Op> {
        let (start, top) = (self.position(), self.create_region());
        let block = top.add_block(self.ir);
        self.top_level(block)?;
        let only = block.first_op(self).filter(|op| op.next(self).is_none());
        let root = match only {
            Some(op) if !options.wraps_in_module || op.is::<ModuleOp>(self) => op,
            _ if options.wraps_in_module => {
                let (holder, location) =
                    (self.create_region(), self.location_at(Position { line: 0, column: 0 }));
                let module =
                    self.ir.create_op(ModuleOp::build().body(top).into_state(self.ir), location);
                // Until all is well, it stays where an error would erase it.
                let end = crate::InsertPoint::End(holder.add_block(self.ir));
                module.move_to(self.ir, end);
                module
            }
            _ => {
                let count = counted(block.ops(self).count(), "op");
                return Err(self.error_at(
                    start,
                    format_args!("the input must have one op at the top level, but has {count}"),
                ));
            }
        };
        self.resolve_deferred_locations(root)?;
        root.detach(self.ir);
        Ok(root)
    }

    fn top_level(&mut self, block: Block) -> Result<()> {
        self.open_scope();
        while !self.at_end() {
            match self.peek(0) {
                b'#' | b'!' => self.located(Self::alias_definition)?,
                b'{' if self.at("{-#") => self.file_metadata()?,
                _ => self.operation(block)?,
            }
        }
        self.close_scope()?;
        self.check_all_values_defined()
    }

    fn alias_definition(&mut self) -> Result<()> {
        let sigil = self.peek(0);
        let name = self.sigil_name(sigil, "an alias")?;
        let shown = format!("{}{}", char::from(sigil), name.escape_ascii());
        crate::ensure!(
            !name.contains(&b'.'),
            "'{shown}' cannot be an alias: a dot marks a dialect's name"
        );
        self.expect("=")?;
        let is_new = match sigil {
            b'#' => self
                .any_attribute(None)
                .map(|attr| self.attr_aliases.insert(name, attr).is_none())?,
            _ => self.any_type().map(|ty| self.type_aliases.insert(name, ty).is_none())?,
        };
        crate::ensure!(is_new, "the alias '{shown}' is defined twice");
        Ok(())
    }
}
