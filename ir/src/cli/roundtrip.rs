//! `--verify-roundtrip`: what is written must read back the same.

use crate::bytecode::WriteOptions;
use crate::text::PrintOptions;
use crate::{Context, Ir, Op, Result, Source};

fn text(root: Op, ir: &Ir, is_generic: bool) -> Result<Vec<u8>> {
    let (options, mut text) = (
        PrintOptions::new().generic(is_generic).locations(is_generic).assume_valid(true),
        Vec::new(),
    );
    root.write_text(ir, &options, &mut text).map(|()| text)
}

fn bytecode(root: Op, ir: &Ir, options: &WriteOptions) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    root.write_bytecode(ir, options, &mut bytes).map(|()| bytes)
}

/// Tries each form that can hold `root`. `new_context` gives a context like its own.
pub(super) fn verify(
    root: Op,
    ir: &Ir,
    options: &WriteOptions,
    new_context: impl Fn() -> Result<Context>,
) -> Result<()> {
    type Writer<'a> = &'a dyn Fn(Op, &Ir) -> Result<Vec<u8>>;
    let [custom, generic, binary]: [Writer<'_>; 3] =
        [&|op, ir| text(op, ir, false), &|op, ir| text(op, ir, true), &|op, ir| {
            bytecode(op, ir, options)
        }];
    // Each form, with the one in which the copy is compared.
    let forms = match root.check_printable(ir) {
        Ok(()) => &[
            ("custom form", custom, custom),
            ("generic form", generic, generic),
            ("bytecode", binary, generic),
        ][..],
        Err(_) => &[("bytecode", binary, binary)],
    };
    for (name, write, show) in forms {
        let fault =
            |cause: &str| root.error(ir, format_args!("its {name} does not read back{cause}"));
        let mut other = Ir::new(&new_context()?);
        let copy = other
            .parse_op(Source::new("<roundtrip>", &write(root, ir)?))
            .map_err(|error| fault("").with_note(error))?;
        if show(root, ir)? != show(copy, &other)? {
            return Err(fault(" the same"));
        }
    }
    Ok(())
}
