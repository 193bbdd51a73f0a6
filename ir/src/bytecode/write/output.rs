//! Bytes on their way out. Large data and nested sections are referred to, never copied.

use std::io::{self, Write};

use crate::Blob;
use crate::bytecode::format::{PADDING, section};

/// Shorter data is cheaper to copy than to refer to.
const COPY_LIMIT: usize = 1 << 12;

enum Insert<'a> {
    /// The length of a nested section, known only once it ends.
    Length(u64),
    Borrowed(&'a [u8]),
    Shared(Blob),
    Nested(Output<'a>),
}

#[derive(Default)]
pub(super) struct Output<'a> {
    pub bytes: Vec<u8>,
    /// In the order of their places in `bytes`.
    inserts: Vec<(usize, Insert<'a>)>,
    inserted_length: usize,
}

/// A nested section that has not ended.
pub(super) struct OpenSection {
    insert: usize,
    start: usize,
}

#[inline]
fn uint_length(value: u64) -> usize {
    ((value | 1).ilog2() as usize / 7 + 1).min(9)
}

impl<'a> Output<'a> {
    #[inline]
    pub fn len(&self) -> usize {
        self.bytes.len() + self.inserted_length
    }

    #[inline]
    pub fn byte(&mut self, byte: u8) {
        self.bytes.push(byte);
    }

    #[inline(always)]
    pub fn uint(&mut self, value: u64) {
        if value < 0x80 { self.byte((value as u8) << 1 | 1) } else { self.long_uint(value) }
    }

    #[inline]
    fn long_uint(&mut self, value: u64) {
        let (length, start) = (uint_length(value), self.bytes.len());
        if length == 9 {
            self.bytes.push(0);
            return self.bytes.extend_from_slice(&value.to_le_bytes());
        }
        self.bytes.extend_from_slice(&((value << 1 | 1) << (length - 1)).to_le_bytes());
        self.bytes.truncate(start + length);
    }

    #[inline]
    pub fn count(&mut self, count: usize) {
        self.uint(count as u64);
    }

    #[inline]
    pub fn flagged(&mut self, value: usize, flag: bool) {
        self.count(value << 1 | usize::from(flag));
    }

    fn insert(&mut self, length: usize, insert: Insert<'a>) {
        self.inserts.push((self.bytes.len(), insert));
        self.inserted_length += length;
    }

    pub fn borrowed(&mut self, data: &'a [u8]) {
        if data.len() < COPY_LIMIT {
            self.bytes.extend_from_slice(data)
        } else {
            self.insert(data.len(), Insert::Borrowed(data))
        }
    }

    pub fn shared(&mut self, blob: Blob) {
        self.insert(blob.bytes().len(), Insert::Shared(blob));
    }

    pub fn pad_to(&mut self, alignment: usize) {
        self.bytes.resize(self.bytes.len() + self.len().wrapping_neg() % alignment, PADDING);
    }

    pub fn open_section(&mut self, id: u8) -> OpenSection {
        self.byte(id);
        self.insert(0, Insert::Length(0));
        OpenSection { insert: self.inserts.len() - 1, start: self.len() }
    }

    pub fn close_section(&mut self, section: OpenSection) {
        let length = (self.len() - section.start) as u64;
        self.inserts[section.insert].1 = Insert::Length(length);
        self.inserted_length += uint_length(length);
    }

    /// The header announces the alignment only if the body would not have it anyway.
    pub fn section(&mut self, id: u8, body: Output<'a>, alignment: usize) {
        let is_aligned =
            (self.len() + 1 + uint_length(body.len() as u64)).is_multiple_of(alignment);
        self.byte(if is_aligned { id } else { id | section::IS_ALIGNED });
        self.count(body.len());
        if !is_aligned {
            self.count(alignment);
            self.pad_to(alignment);
        }
        self.append(body);
    }

    pub fn append(&mut self, other: Output<'a>) {
        self.insert(other.len(), Insert::Nested(other));
    }

    pub fn write_to(&self, sink: &mut dyn Write) -> io::Result<()> {
        let mut buffered = io::BufWriter::with_capacity(1 << 16, sink);
        self.write_parts(&mut buffered)?;
        buffered.flush()
    }

    fn write_parts(&self, sink: &mut impl Write) -> io::Result<()> {
        let (mut written, mut scratch) = (0, Output::default());
        for (place, insert) in &self.inserts {
            sink.write_all(&self.bytes[std::mem::replace(&mut written, *place)..*place])?;
            match insert {
                Insert::Length(length) => {
                    scratch.bytes.clear();
                    scratch.uint(*length);
                    sink.write_all(&scratch.bytes)?;
                }
                Insert::Borrowed(data) => sink.write_all(data)?,
                Insert::Shared(blob) => sink.write_all(blob.bytes())?,
                Insert::Nested(nested) => nested.write_parts(sink)?,
            }
        }
        sink.write_all(&self.bytes[written..])
    }
}
