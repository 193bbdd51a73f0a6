//! Whole files, and the ways into the parser.

use std::sync::Arc;

use super::{Parser, Position};
use crate::context::Raw;
use crate::def::Category;
use crate::text::Syntax;
use crate::{
    Attribute, Block, Context, Diagnostic, ExternalResources, Ir, Op, ParseOptions, Resource,
    Result, Source, Type,
};

/// No op takes fewer bytes of real text, so this overestimates, at no cost.
pub(super) const BYTES_PER_OP: usize = 32;

/// Reads a file's root op, which is not yet verified.
pub(crate) fn read_file(
    ir: &mut Ir,
    source: Source<'_>,
    options: &ParseOptions,
    is_rereading: bool,
) -> Result<(Op, Vec<ExternalResources>)> {
    ir.reserve(source.bytes.len() / BYTES_PER_OP);
    let mut parser = Parser::new(ir, source);
    parser.is_rereading = is_rereading;
    let root = parser.root(options);
    parser.erase_leftovers();
    let may_be_utf_16 = matches!(
        source.bytes,
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [_, 0, _, 0, ..] | [0, _, 0, ..]
    );
    crate::ensure!(root.is_ok() || !may_be_utf_16, "the input is UTF-16: save it as UTF-8");
    Ok((root?, parser.external_resources))
}

/// Reads a type or attribute that bytecode holds as text, and that may name the file's `resources`.
pub(crate) fn parse_entry<'r>(
    cx: &Context,
    category: Category,
    text: &[u8],
    resources: impl Iterator<Item = (&'r [u8], Resource)>,
) -> Result<Raw> {
    let mut ir = Ir::new(cx);
    let mut parser = Parser::new(&mut ir, Source::new("", text));
    if text.contains(&b'<') {
        parser.resources.extend(
            resources.map(|(key, resource)| ((resource.dialect(cx), key.to_vec()), resource)),
        );
    }
    let parsed = if category == Category::Type {
        parser.whole().map(Type::raw)
    } else {
        parser.whole().map(Attribute::raw)
    };
    parsed.map_err(|error| {
        error
            .notes()
            .iter()
            .cloned()
            .fold(Diagnostic::error(error.message()), Diagnostic::with_note)
    })
}

impl Context {
    /// Reads a type, such as `tensor<4xf32>`.
    pub fn parse_type(&self, text: &str) -> Result<Type> {
        Parser::new(&mut Ir::new(self), text.into()).whole()
    }

    /// Reads an attribute, such as `[1 : i32, "two"]`.
    pub fn parse_attribute(&self, text: &str) -> Result<Attribute> {
        Parser::new(&mut Ir::new(self), text.into()).whole()
    }
}

impl Parser<'_> {
    fn whole<T: Syntax>(&mut self) -> Result<T> {
        let value = self.parse()?;
        if self.at_end() { Ok(value) } else { Err(self.expected("the end of the input")) }
    }

    fn root(&mut self, options: &ParseOptions) -> Result<Op> {
        let (start, top) = (self.position(), self.create_region());
        let block = top.add_block(self.ir);
        self.top_level(block)?;
        let file = self.location_at(Position { line: 0, column: 0 });
        let root = options
            .choose_root(self.ir, top, file)
            .map_err(|error| error.at(self.location_at(start)))?;
        if root.block(self).is_none() {
            // Until all is well, a new module stays where an error would erase it.
            let holder = self.create_region().add_block(self.ir);
            root.move_to(self.ir, crate::InsertPoint::End(holder));
        }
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
                _ => self.operations(block)?,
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
                .map(|attr| Arc::make_mut(&mut self.aliases).attrs.insert(name, attr).is_none())?,
            _ => self
                .any_type()
                .map(|ty| Arc::make_mut(&mut self.aliases).types.insert(name, ty).is_none())?,
        };
        crate::ensure!(is_new, "the alias '{shown}' is defined twice");
        Ok(())
    }
}
