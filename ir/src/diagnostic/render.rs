//! Diagnostics as text, with the source line and a caret.

use std::fmt::Write;

use super::{Diagnostic, FilePosition};

/// Bytes shown on each side of the caret. A line of constants can run to megabytes.
const EXCERPT_RADIUS: usize = 100;

/// Input with the name that locations and diagnostics call it by.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    pub(crate) name: &'a str,
    pub(crate) bytes: &'a [u8],
    pub(crate) first_line: u32,
    pub(crate) owner: Option<&'a crate::Blob>,
}

impl<'a> Source<'a> {
    /// Names some input.
    pub fn new(name: &'a str, bytes: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        let bytes = bytes.as_ref();
        Self {
            name,
            bytes: bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes),
            first_line: 1,
            owner: None,
        }
    }

    /// Names input that can be shared. Resources and unloaded regions in bytecode then refer to it,
    /// where they would otherwise need a copy of it.
    pub fn shared(name: &'a str, blob: &'a crate::Blob) -> Self {
        let source = Self::new(name, blob.bytes());
        Self { owner: Some(blob).filter(|_| source.bytes.len() == blob.bytes().len()), ..source }
    }

    /// Numbers the lines from `line`, for input cut from a larger file.
    pub fn starting_at_line(self, line: u32) -> Self {
        Self { first_line: line, ..self }
    }

    /// The input from the line of `position` on.
    fn skipping_to(self, position: &FilePosition) -> Option<Self> {
        let skipped = position.line.checked_sub(self.first_line).filter(|_| {
            *position.file == *self.name && !crate::bytecode::is_bytecode(self.bytes)
        })?;
        let line_ends = memchr::memchr_iter(b'\n', self.bytes).map(|newline| newline + 1);
        let start = std::iter::once(0).chain(line_ends).nth(skipped as usize)?;
        Some(Self { bytes: &self.bytes[start..], first_line: position.line, ..self })
    }

    /// Renders each diagnostic, with one pass over the input as long as they are in its order.
    #[cfg(feature = "cli")]
    pub(crate) fn render_all(self, diagnostics: &[Diagnostic]) -> impl Iterator<Item = String> {
        let mut rest = self;
        diagnostics.iter().map(move |diagnostic| {
            let near = diagnostic
                .position()
                .and_then(|at| rest.skipping_to(at).or_else(|| self.skipping_to(at)));
            rest = near.unwrap_or(rest);
            diagnostic.render(Some(if diagnostic.notes().is_empty() { rest } else { self }))
        })
    }

    pub(crate) fn line_at(&self, position: &FilePosition) -> Option<&'a [u8]> {
        let rest = self.skipping_to(position)?.bytes;
        let line = &rest[..memchr::memchr(b'\n', rest).unwrap_or(rest.len())];
        Some(line.strip_suffix(b"\r").unwrap_or(line))
    }
}

impl<'a> From<&'a str> for Source<'a> {
    fn from(text: &'a str) -> Self {
        Self::new("<input>", text)
    }
}

impl<'a> From<&'a String> for Source<'a> {
    fn from(text: &'a String) -> Self {
        text.as_str().into()
    }
}

impl Diagnostic {
    /// The diagnostic and its notes as lines of text. Those that point into `source` quote it.
    pub fn render(&self, source: Option<Source<'_>>) -> String {
        let mut out = String::new();
        if let Some(position) = self.position() {
            let _ = write!(out, "{}: ", printable(position.to_string().as_bytes()));
        }
        let _ = writeln!(out, "{}: {}", self.severity(), printable(self.message().as_bytes()));
        if let Some(position) = self.position()
            && let Some(line) = source.and_then(|source| source.line_at(position))
        {
            quote(&mut out, line, position.column.saturating_sub(1) as usize);
        }
        out.extend(self.notes().iter().map(|note| note.render(source)));
        out
    }
}

fn quote(out: &mut String, line: &[u8], offset: usize) {
    let offset = offset.min(line.len());
    let start = offset.saturating_sub(EXCERPT_RADIUS);
    let end = line.len().min(offset + EXCERPT_RADIUS);
    let ellipsis = |cut: bool| if cut { "..." } else { "" };
    let before = format!("{}{}", ellipsis(start > 0), printable(&line[start..offset]));
    let indent: String = before.chars().map(|c| if c == '\t' { c } else { ' ' }).collect();
    let after = printable(&line[offset..end]);
    let _ = writeln!(out, "{before}{after}{}\n{indent}^", ellipsis(end < line.len()));
}

/// Keeps control characters in the input from reaching the terminal.
fn printable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes)
        .replace(|c: char| c.is_control() && !matches!(c, '\t' | '\n'), "\u{FFFD}")
}
