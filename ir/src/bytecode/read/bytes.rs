//! Numbers, counts and sections.

use std::fmt;
use std::ops::Range;

use crate::bytecode::format::{PADDING, section};
use crate::{Diagnostic, Result};

/// A cursor in a part of the file. Offsets count from the file's start.
#[derive(Clone, Copy)]
pub(super) struct Bytes<'a> {
    file: &'a [u8],
    end: usize,
    pub offset: usize,
}

impl<'a> Bytes<'a> {
    #[inline(always)]
    pub fn new(file: &'a [u8], part: Range<usize>) -> Self {
        Self { file, end: part.end, offset: part.start }
    }

    #[inline(always)]
    pub fn rest(&self) -> &'a [u8] {
        &self.file[self.offset..self.end]
    }

    pub fn is_empty(&self) -> bool {
        self.offset == self.end
    }

    #[cold]
    pub fn error(&self, message: impl fmt::Display) -> Diagnostic {
        Diagnostic::error(format_args!("{message} (at byte {})", self.offset))
    }

    #[cold]
    fn no_such(&self, what: &str, index: u64) -> Diagnostic {
        self.error(format_args!("there is no {what} {index}"))
    }

    #[cold]
    fn too_many(&self, count: u64) -> Diagnostic {
        self.error(format_args!("a count of {count} is more than the data that is left"))
    }

    #[inline(always)]
    pub fn expect_end(&self, what: &str) -> Result<()> {
        if self.is_empty() {
            Ok(())
        } else {
            Err(self.error(format_args!("{what} has bytes left over")))
        }
    }

    #[inline(always)]
    pub fn range(&mut self, length: u64) -> Result<Range<usize>> {
        if length > (self.end - self.offset) as u64 {
            return Err(self.error("the data ends too early"));
        }
        self.offset += length as usize;
        Ok(self.offset - length as usize..self.offset)
    }

    #[inline(always)]
    pub fn take(&mut self, length: u64) -> Result<&'a [u8]> {
        self.range(length).map(|range| &self.file[range])
    }

    #[inline(always)]
    pub fn byte(&mut self) -> Result<u8> {
        self.take(1).map(|bytes| bytes[0])
    }

    /// The first byte's trailing zeros say how many more there are.
    #[inline(always)]
    pub fn uint(&mut self) -> Result<u64> {
        if self.offset < self.end
            && let Some(byte) = self.file.get(self.offset)
            && byte & 1 == 1
        {
            self.offset += 1;
            return Ok(u64::from(byte >> 1));
        }
        // Reading a whole word, even past the part's end, is what makes this quick.
        if let Some(word) =
            self.file.get(self.offset..self.offset + 8).and_then(<[u8]>::first_chunk::<8>)
        {
            let length = word[0].trailing_zeros() + 1;
            if length <= 8 && self.offset + length as usize <= self.end {
                self.offset += length as usize;
                return Ok(u64::from_le_bytes(*word) << (64 - 8 * length) >> (64 - 7 * length));
            }
        }
        self.uint_slowly()
    }

    #[inline(never)]
    fn uint_slowly(&mut self) -> Result<u64> {
        let first = self.byte()?;
        let more = first.trailing_zeros();
        let high = self
            .take(more.into())?
            .iter()
            .rev()
            .fold(0, |value, byte| value << 8 | u64::from(*byte));
        Ok(if first == 0 { high } else { (high << 8 | u64::from(first)) >> (more + 1) })
    }

    #[inline(always)]
    pub fn flagged(&mut self) -> Result<(u64, bool)> {
        self.uint().map(|value| (value >> 1, value & 1 == 1))
    }

    /// Checks a number of items, each of which takes a byte or more.
    #[inline(always)]
    pub fn believable(&self, count: u64) -> Result<usize> {
        if count > (self.end - self.offset) as u64 {
            return Err(self.too_many(count));
        }
        Ok(count as usize)
    }

    #[inline(always)]
    pub fn count(&mut self) -> Result<usize> {
        self.uint().and_then(|count| self.believable(count))
    }

    /// Checks an index into a table of `length` items.
    #[inline(always)]
    pub fn within(&self, index: u64, length: usize, what: &str) -> Result<usize> {
        if index < length as u64 { Ok(index as usize) } else { Err(self.no_such(what, index)) }
    }

    #[inline(always)]
    pub fn index(&mut self, length: usize, what: &str) -> Result<usize> {
        self.uint().and_then(|index| self.within(index, length, what))
    }

    pub fn blob(&mut self) -> Result<Range<usize>> {
        self.uint().and_then(|length| self.range(length))
    }

    pub fn skip_padding(&mut self, alignment: u64) -> Result<()> {
        if !alignment.is_power_of_two() || alignment > u32::MAX.into() {
            return Err(self.error(format_args!("{alignment} is not a possible alignment")));
        }
        let padding = self.take((self.offset as u64).wrapping_neg() % alignment)?;
        if padding.iter().all(|byte| *byte == PADDING) {
            Ok(())
        } else {
            Err(self.error("the padding has other bytes in it"))
        }
    }

    /// A section's id and body.
    pub fn section(&mut self) -> Result<(u8, Range<usize>)> {
        let (id, length) = (self.byte()?, self.uint()?);
        if id & section::IS_ALIGNED != 0 {
            self.uint().and_then(|alignment| self.skip_padding(alignment))?;
        }
        Ok((id & !section::IS_ALIGNED, self.range(length)?))
    }

    pub fn nested_section(&mut self, wanted: u8) -> Result<Range<usize>> {
        let (id, body) = self.section()?;
        if id == wanted {
            Ok(body)
        } else {
            Err(self.error(format_args!("expected section {wanted}, found section {id}")))
        }
    }
}
