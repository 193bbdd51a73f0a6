//! Printing, in the formats of MLIR's runner libraries.

use std::io::{self, Write};

use isogloss::prelude::*;

use crate::runtime::{Call, View};
use crate::{Buffer, Datum};

pub fn print_text(call: &mut Call<'_>, text: &str) -> Result<()> {
    call.print(|out| out.write_all(text.as_bytes()))
}

pub fn print_number(call: &mut Call<'_>) -> Result<()> {
    let number = call.number();
    call.print(|out| write_number(out, number))
}

pub fn print_unsigned(call: &mut Call<'_>) -> Result<()> {
    let bits = call.arguments.bits();
    call.print(|out| write!(out, "{bits}"))
}

pub fn print_shape(call: &mut Call<'_>) -> Result<()> {
    let (title, view) = (title(call), call.view());
    call.print(|out| writeln!(out, "{title} {}", description(&view)))
}

pub fn print_memref<const UNSIGNED: bool>(call: &mut Call<'_>) -> Result<()> {
    let (title, (view, buffer)) = (title(call), call.buffer()?);
    let separator = |dim: usize| {
        let line_break = if dim + 1 < buffer.shape().len() { "\n" } else { "" };
        format!(", {line_break}{}", " ".repeat(dim + 1))
    };
    let element = |out: &mut dyn Write, number| match number {
        Datum::Int(int) if UNSIGNED => write!(out, "{}", int as u64),
        Datum::Int(character) if buffer.element_type() == Type::I8 => {
            out.write_all(&[character as u8])
        }
        _ => write_number(out, number),
    };
    call.print(|out| {
        writeln!(out, "{title} {} data = ", description(&view))?;
        write_nested(out, &buffer, separator, element)?;
        writeln!(out)
    })
}

fn title(call: &Call<'_>) -> &'static str {
    match call.arguments.next_kind().and_then(|kind| kind.as_buffer().layout.as_ref()) {
        Some(_) => "Memref",
        None => "Unranked Memref",
    }
}

fn description(View { start, layout, .. }: &View) -> String {
    let (rank, offset, sizes, strides) =
        (layout.rank(), layout.offset, &layout.sizes, &layout.strides);
    format!(
        "base@ = {start:#x} rank = {rank} offset = {offset} sizes = {sizes:?} strides = {strides:?}"
    )
}

/// Writes a buffer as lists within lists. `separator` gives what parts the items of a dimension.
pub fn write_nested(
    out: &mut dyn Write,
    buffer: &Buffer,
    separator: impl Fn(usize) -> String,
    element: impl Fn(&mut dyn Write, Datum) -> io::Result<()>,
) -> io::Result<()> {
    let shape = buffer.shape();
    let depth = if shape.contains(&0) { 1 } else { shape.len().max(1) };
    let mut subscripts = vec![0; shape.len()];
    write!(out, "{}", "[".repeat(depth))?;
    for number in buffer.numbers() {
        element(out, number)?;
        if let Some(dim) = (0..shape.len()).rfind(|dim| subscripts[*dim] + 1 < shape[*dim]) {
            subscripts[dim] += 1;
            subscripts[dim + 1..].fill(0);
            let ended = shape.len() - dim - 1;
            write!(out, "{}{}{}", "]".repeat(ended), separator(dim), "[".repeat(ended))?;
        }
    }
    write!(out, "{}", "]".repeat(depth))
}

fn write_number(out: &mut dyn Write, number: Datum) -> io::Result<()> {
    match number {
        Datum::F32(float) => write_float(out, float.is_sign_negative(), float.abs().into()),
        Datum::F64(float) => write_float(out, float.is_sign_negative(), float.abs()),
        _ => write!(out, "{number}"),
    }
}

/// As C's `%g` does: six digits, without the zeros at their end.
fn write_float(out: &mut dyn Write, is_negative: bool, magnitude: f64) -> io::Result<()> {
    fn trimmed(digits: &str) -> &str {
        if digits.contains('.') {
            digits.trim_end_matches('0').trim_end_matches('.')
        } else {
            digits
        }
    }
    let (sign, scientific) = (if is_negative { "-" } else { "" }, format!("{magnitude:.5e}"));
    let Some((digits, exponent)) = scientific.split_once('e') else {
        return write!(out, "{sign}{}", scientific.to_lowercase());
    };
    match exponent.parse::<i32>().expect("Rust writes a whole exponent") {
        exponent @ -4..6 => {
            write!(out, "{sign}{}", trimmed(&format!("{magnitude:.*}", (5 - exponent) as usize)))
        }
        exponent => write!(out, "{sign}{}e{exponent:+03}", trimmed(digits)),
    }
}
