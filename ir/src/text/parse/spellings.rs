//! Real IR repeats a few types and maps very often, so each spelling is read only once.

use super::Parser;
use crate::Result;
use crate::context::Raw;

/// Longer spellings are rare, and not worth looking through twice.
const MAX_LENGTH: usize = 256;

impl<'a> Parser<'a> {
    /// Calls `parse` for the `word<..>` that is next, unless that very text has been read before.
    #[inline]
    pub(super) fn once_per_spelling(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<Raw>,
    ) -> Result<Raw> {
        let Some(spelling) = self.plain_spelling() else { return parse(self) };
        if let Some(known) = self.spellings.get(spelling).copied() {
            self.advance(spelling.len());
            return Ok(known);
        }
        let end = self.cursor.offset + spelling.len();
        let parsed = parse(self)?;
        self.spellings.extend((self.cursor.previous_end == end).then_some((spelling, parsed)));
        Ok(parsed)
    }

    /// The text up to the matching `>`, if it is on one line and names nothing that the file defines.
    #[inline]
    fn plain_spelling(&self) -> Option<&'a [u8]> {
        let (rest, mut depth) = (self.rest(), 0);
        for (at, byte) in rest.iter().take(MAX_LENGTH).enumerate() {
            match byte {
                b'<' => depth += 1,
                b'>' if depth > 0 && rest[at - 1] != b'-' => {
                    depth -= 1;
                    if depth == 0 {
                        return Some(&rest[..=at]);
                    }
                }
                b'\n' | b'\r' | b'/' | b'"' | b'#' | b'!' => break,
                _ => {}
            }
        }
        None
    }
}
