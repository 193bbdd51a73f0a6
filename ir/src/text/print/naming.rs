//! Printing many parts of one op, with its values numbered once.

use super::aliases::AliasTable;
use super::names::Names;
use super::{Plan, PrintOptions, Printer};
use crate::{Block, Ir, Op, Result, Value};

/// The names that values and blocks have in the text of one op. They hold until it is edited.
///
/// ```
/// # use isogloss::prelude::*;
/// use isogloss::text::Naming;
///
/// let mut ir = Ir::new(&Context::new());
/// let module = ir.parse_module("%x:2 = unrealized_conversion_cast to i32, f32")?;
/// let cast = module.block(&ir).first_op(&ir).unwrap();
/// let naming = Naming::new(&ir, *module, PrintOptions::new())?;
/// assert_eq!(naming.value(&ir, cast.result(&ir, 1)), b"%0#1");
/// # Ok::<(), Diagnostic>(())
/// ```
pub struct Naming {
    options: PrintOptions,
    is_generic: bool,
    names: Names,
}

crate::util::debug_fields!(Naming: options);

impl Naming {
    /// Names all that is in `root`.
    ///
    /// # Errors
    /// Where [`Op::check_printable`] does.
    pub fn new(ir: &Ir, root: Op, options: PrintOptions) -> Result<Self> {
        root.check_printable(ir)?;
        let is_generic = options.needs_generic_form(root, ir);
        Ok(Self { names: Names::assign(ir, root, is_generic, &options), options, is_generic })
    }

    /// The options that it prints with.
    pub fn options(&self) -> &PrintOptions {
        &self.options
    }

    /// The name of a value, as an operand has it.
    pub fn value(&self, ir: &Ir, value: Value) -> Vec<u8> {
        self.text(ir, |p| p.print(value))
    }

    /// The text of an op, with no aliases and no final newline.
    pub fn op(&self, ir: &Ir, op: Op) -> Vec<u8> {
        self.text(ir, |p| p.operation(op))
    }

    /// The lines of a block: its label, and then its ops.
    pub fn block(&self, ir: &Ir, block: Block) -> Vec<u8> {
        self.text(ir, |p| p.lone_block(block))
    }

    fn text(&self, ir: &Ir, print: impl FnOnce(&mut Printer<'_>)) -> Vec<u8> {
        let (Self { options, is_generic, names }, aliases) = (self, &AliasTable::default());
        let mut printer =
            Printer::new(ir, Plan { options, is_generic: *is_generic, names, aliases });
        print(&mut printer);
        printer.out
    }
}
