//! The one way in, for text and for bytecode.

use crate::builtin::ModuleOp;
use crate::bytecode::{self, is_bytecode};
use crate::def::Handle;
use crate::{
    Diagnostic, ExternalResources, Ir, Location, Op, Region, Result, Source, bail, counted, text,
};

/// How [`Ir::parse`] reads a file.
#[derive(Clone, Debug)]
pub struct ParseOptions {
    wraps_in_module: bool,
    verifies: bool,
    pub(crate) is_lazy: bool,
}

impl Default for ParseOptions {
    fn default() -> Self {
        Self { wraps_in_module: false, verifies: true, is_lazy: false }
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

    /// Whether the result is verified. One that is partly unloaded never is.
    #[must_use]
    pub fn verify(self, verifies: bool) -> Self {
        Self { verifies, ..self }
    }

    /// Whether, inside the root, the regions of ops that use no outside value stay in the file
    /// until [`Op::load`] is called. [`Ir::unloaded_ops`] lists those ops.
    ///
    /// Text, bytecode below version 2, and a file that a dialect must upgrade are always read whole.
    #[must_use]
    pub fn lazy(self, is_lazy: bool) -> Self {
        Self { is_lazy, ..self }
    }

    /// The file's root, given the region of its top-level ops: one of those, or a new module that
    /// takes the region.
    pub(crate) fn choose_root(&self, ir: &mut Ir, top: Region, file: Location) -> Result<Op> {
        let only = top.ops(ir).next().filter(|op| op.next(ir).is_none());
        match only {
            Some(op) if !self.wraps_in_module || op.is::<ModuleOp>(ir) => Ok(op),
            _ if self.wraps_in_module => {
                Ok(ir.create_op(ModuleOp::build().body(top).into_state(ir), file))
            }
            _ => bail!(
                "the input must have one op at the top level, but has {}",
                counted(top.ops(ir).count(), "op")
            ),
        }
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

impl Ir {
    /// Reads a file of text or bytecode. If that fails, no op is added to this `Ir`.
    pub fn parse<'a>(
        &mut self,
        source: impl Into<Source<'a>>,
        options: &ParseOptions,
    ) -> Result<Parsed> {
        let source = source.into();
        let is_text = !is_bytecode(source.bytes);
        let (root, external_resources) = if is_text {
            text::read_file(self, source, options, false)?
        } else {
            bytecode::read_file(self, source, options)?
        };
        let is_whole =
            !options.is_lazy || self.unloaded_ops().iter().all(|op| !root.contains(self, *op));
        if let Err(error) = if options.verifies && is_whole { root.verify(self) } else { Ok(()) } {
            root.erase(self);
            return Err(if is_text { self.point_into_text(error, source, options) } else { error });
        }
        Ok(Parsed { root, external_resources })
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
        let again = text::read_file(&mut scratch, source, options, true)
            .and_then(|(root, _)| root.verify(&scratch));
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
