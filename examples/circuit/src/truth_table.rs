//! A native property, with forms of its own in text and in bytecode.

use std::fmt;
use std::str::FromStr;

use isogloss::bytecode::{Decoder, Encoder};
use isogloss::prelude::*;

/// A function of up to six bits. It is written with a digit for each row, so `"0001"` is `and`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Property)]
#[property(custom(attr, text))]
pub struct TruthTable {
    inputs: u32,
    /// Bit `n` is the result in row `n`.
    rows: u64,
}

impl TruthTable {
    fn new(inputs: u32, result: impl Fn(usize) -> bool) -> Self {
        Self { inputs, rows: (0..1 << inputs).map(|row| u64::from(result(row)) << row).sum() }
    }

    /// How many bits it takes.
    pub fn inputs(self) -> usize {
        self.inputs as usize
    }

    /// Its result for the inputs that are the bits of `row`.
    pub fn result(self, row: usize) -> bool {
        (self.rows >> row) & 1 == 1
    }

    /// Makes it expect the opposite on one input.
    pub fn invert(&mut self, input: usize) {
        *self = Self::new(self.inputs, |row| self.result(row ^ (1 << input)));
    }
}

impl fmt::Display for TruthTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..1 << self.inputs).try_for_each(|row| write!(f, "{}", u8::from(self.result(row))))
    }
}

impl FromStr for TruthTable {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        let (digits, rows) = (text.as_bytes(), text.len());
        ensure!(digits.iter().all(|digit| b"01".contains(digit)), "a row is 0 or 1");
        ensure!(rows.is_power_of_two() && rows <= 64, "a table cannot have {rows} rows");
        Ok(Self::new(rows.ilog2(), |row| digits[row] == b'1'))
    }
}

impl Syntax for TruthTable {
    fn is_next(p: &Parser<'_>) -> bool {
        String::is_next(p)
    }

    fn parse(p: &mut Parser<'_>) -> Result<Self> {
        p.located(|p| p.parse::<String>()?.parse())
    }

    fn print(&self, p: &mut Printer<'_>) {
        p.string(self.to_string());
    }
}

// The generic form shows the same string. Bytecode holds two numbers instead.
impl ToAttr for TruthTable {
    fn to_attr(&self, cx: &Context) -> Attribute {
        self.to_string().to_attr(cx)
    }

    fn encode(&self, e: &mut Encoder<'_>) {
        e.value(&self.inputs);
        e.value(&self.rows);
    }
}

impl FromAttr for TruthTable {
    fn from_attr(attr: Attribute, cx: &Context) -> Result<Self> {
        String::from_attr(attr, cx)?.parse()
    }

    fn decode(d: &mut Decoder<'_>) -> Result<Self> {
        let read = Self { inputs: d.value()?, rows: d.value()? };
        let is_sound = read.inputs <= 6 && read == Self::new(read.inputs, |row| read.result(row));
        if is_sound { Ok(read) } else { Err(d.error("this is no truth table")) }
    }
}
