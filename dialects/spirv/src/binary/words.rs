//! Instructions as runs of words.

use isogloss::prelude::*;

use crate::{Opcode, Version};

/// The number by which instructions refer to a result.
pub type Id = u32;

const MAGIC: u32 = 0x0723_0203;
const HEADER_WORDS: usize = 5;

/// An instruction's length is 16 bits, and counts its first word.
pub const MOST_OPERANDS: usize = 0xfffe;

/// The words that begin a binary whose ids are all below `bound`.
pub fn header(version: Version, bound: Id) -> [u32; HEADER_WORDS] {
    // Generator 0 stands for a tool that Khronos has not registered.
    [MAGIC, 1 << 16 | version.to_bits() << 8, 0, bound, 0]
}

/// A whole binary, in this machine's byte order.
pub struct Binary {
    pub version: Version,
    pub bound: Id,
    pub words: Vec<u32>,
}

impl Binary {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let (chunks, stray) = bytes.as_chunks::<4>();
        let decode = match chunks.first() {
            Some(first) if *first == MAGIC.to_le_bytes() => u32::from_le_bytes,
            Some(first) if *first == MAGIC.to_be_bytes() => u32::from_be_bytes,
            _ => bail!("this is no SPIR-V binary: it lacks the magic number"),
        };
        ensure!(stray.is_empty(), "the binary ends inside word {}", chunks.len());
        let words: Vec<_> = chunks.iter().copied().map(decode).collect();
        let [_, version, _, bound, _, ..] = words[..] else {
            bail!("the binary ends inside its header")
        };
        let [_, major, minor, _] = version.to_be_bytes();
        let Some(version) = Version::from_bits(minor.into()).filter(|_| major == 1) else {
            bail!("the binary is of SPIR-V {major}.{minor}, which is unknown")
        };
        Ok(Self { version, bound, words })
    }

    pub fn instructions(&self) -> Result<Vec<Instruction<'_>>> {
        let (mut all, mut offset) = (Vec::new(), HEADER_WORDS);
        while let Some(first) = self.words.get(offset) {
            let (length, number) = (*first as usize >> 16, first & 0xffff);
            let Some(opcode) = Opcode::from_bits(number) else {
                bail!("the instruction at word {offset} has the unknown opcode {number}")
            };
            ensure!(length > 0, "{opcode} at word {offset}: its length is 0");
            let Some(rest) = self.words.get(offset + 1..offset + length) else {
                bail!("{opcode} at word {offset}: the binary ends inside it")
            };
            all.push(Instruction { opcode, offset, location: Location::UNKNOWN, rest });
            offset += length;
        }
        Ok(all)
    }
}

/// An instruction, with the operands that are yet to be read.
#[derive(Clone, Copy)]
pub struct Instruction<'a> {
    pub opcode: Opcode,
    pub offset: usize,
    pub location: Location,
    pub rest: &'a [u32],
}

impl<'a> Instruction<'a> {
    /// Runs `read`, which must take all the operands, and blames any fault on this instruction.
    pub fn read<T>(mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outcome = read(&mut self).and_then(|result| {
            ensure!(self.is_done(), "it has {} too many", counted(self.rest.len(), "word"));
            Ok(result)
        });
        outcome.map_err(|error| self.error(error.message()))
    }

    pub fn error(&self, message: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::error(format!("{} at word {}: {message}", self.opcode, self.offset))
    }

    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn word(&mut self) -> Result<u32> {
        let Some(word) = self.rest.split_off_first() else { bail!("it has too few operands") };
        Ok(*word)
    }

    pub fn words(&mut self) -> &'a [u32] {
        std::mem::take(&mut self.rest)
    }

    pub fn case<E: Enum>(&mut self) -> Result<E> {
        case_of(self.word()?)
    }

    /// A literal of a type that is `width` bits wide.
    pub fn bits(&mut self, width: u32) -> Result<ApInt> {
        let (low, high) = (self.word()?, if width > 32 { self.word()? } else { 0 });
        let bits = u64::from(high) << 32 | u64::from(low);
        Ok(ApInt::from_u64(width, bits & u64::MAX >> (64 - width)))
    }

    pub fn string(&mut self) -> Result<Vec<u8>> {
        let bytes = self.rest.iter().flat_map(|word| word.to_le_bytes());
        let text: Vec<_> = bytes.take_while(|byte| *byte != 0).collect();
        let Some(rest) = self.rest.get(text.len() / 4 + 1..) else {
            bail!("its string has no end")
        };
        self.rest = rest;
        Ok(text)
    }
}

pub fn case_of<E: Enum>(bits: u32) -> Result<E> {
    E::from_bits(bits).ok_or_else(|| Diagnostic::error(format!("{bits} is no {}", E::DEF.name)))
}

/// Instructions that are being written.
#[derive(Default)]
pub struct Section(pub Vec<u32>);

impl Section {
    /// Adds an instruction, whose operands are all of `parts` in turn.
    pub fn add(&mut self, opcode: Opcode, parts: &[&[u32]]) -> Result<()> {
        let count: usize = parts.iter().map(|part| part.len()).sum();
        ensure!(count <= MOST_OPERANDS, "{count} words are too many for one {opcode}");
        self.0.push((count as u32 + 1) << 16 | opcode.to_bits());
        parts.iter().for_each(|part| self.0.extend_from_slice(part));
        Ok(())
    }
}

pub fn string_words(text: impl AsRef<[u8]>) -> Result<Vec<u32>> {
    let text = text.as_ref();
    ensure!(!text.contains(&0), "a string of SPIR-V cannot hold a zero byte");
    let padded = [text, &[0; 4]].concat();
    Ok(padded.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}

/// A number of type `ty` as a literal. Only a signed type extends its sign through the word.
pub fn literal_words(bits: &ApInt, ty: Type) -> Vec<u32> {
    let is_signed = crate::constraints::is_signed(ty);
    let wide = if is_signed { bits.to_i64().map(i64::cast_unsigned) } else { bits.to_u64() };
    let wide = wide.expect("SPIR-V's numbers have at most 64 bits");
    [wide as u32, (wide >> 32) as u32][..bits.width().div_ceil(32) as usize].to_vec()
}
