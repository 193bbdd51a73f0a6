//! Bytecode: each version, lazy loading, unknown dialects and damage.

mod carried;
mod damage;
mod encodings;
mod lazy;
mod passes;
mod random;
mod threads;
mod versions;

use isogloss::bytecode::WriteOptions;
use isogloss::prelude::*;
use isogloss::{ParseOptions, Source};

use crate::support::lenient_ir;

const SAMPLE: &str = include_str!("../../bytecode/sample.txt");

fn write(op: Op, ir: &Ir, version: impl Into<Option<u64>>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    op.write_bytecode(ir, &WriteOptions::new().version(version.into()), &mut bytes).map(|()| bytes)
}

fn encode(text: &str, version: u64) -> Result<Vec<u8>> {
    let mut ir = lenient_ir();
    write(*ir.parse_module(text)?, &ir, version)
}

fn read(bytes: &[u8], ir: &mut Ir) -> Result<Op> {
    ir.parse_op(Source::new("file.mlirbc", bytes))
}

fn read_lazily(bytes: &[u8], ir: &mut Ir) -> Result<Op> {
    Ok(ir.parse(Source::new("file.mlirbc", bytes), &ParseOptions::new().lazy(true))?.root)
}

/// All that the IR means, as text.
fn full_text(op: Op, ir: &Ir) -> String {
    op.display(ir).with(PrintOptions::new().generic(true).locations(true)).to_string()
}

fn text_of(bytes: &[u8]) -> Result<String> {
    let mut ir = lenient_ir();
    Ok(full_text(read(bytes, &mut ir)?, &ir))
}
