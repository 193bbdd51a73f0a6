//! The text that MLIR's C API gives for parts of the IR.

use isogloss::text::{Naming, PrintOptions};
use isogloss::{Block, Definition, Ir, Op, Result, Value};

/// The text of an op. Only a whole file ends in a newline.
pub fn op_text(ir: &Ir, op: Op, options: &PrintOptions) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    op.write_text(ir, options, &mut text)?;
    if !options.prints_as_file(op, ir) {
        text.pop();
    }
    Ok(text)
}

/// The lines of a block, with the names that they have in the outermost op.
pub fn block_text(ir: &Ir, block: Block) -> Result<Vec<u8>> {
    let Some(parent) = block.parent(ir) else { return Ok(b"<<UNLINKED BLOCK>>\n".into()) };
    let options = PrintOptions::new();
    Ok(Naming::new(ir, options.naming_scope(parent, ir), options)?.block(ir, block))
}

/// The op that defines a value, or else the type and position of an argument.
pub fn value_text(ir: &Ir, value: Value) -> Result<Vec<u8>> {
    match value.definition(ir) {
        Definition::Result(op, _) => op_text(ir, op, &PrintOptions::new()),
        Definition::Argument(_, index) => {
            Ok(format!("<block argument> of type '{}' at index: {index}", value.ty(ir)).into())
        }
    }
}
