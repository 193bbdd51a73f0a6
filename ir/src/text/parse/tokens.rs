//! Punctuation, words and strings.

use std::borrow::Cow;
use std::fmt;

use super::{Parser, Position};
use crate::text::lexical::{continues_word, is_in_suffix, starts_word};
use crate::{Diagnostic, Result};

impl<'a> Parser<'a> {
    /// The byte this far ahead; zero past the end.
    #[inline]
    pub(super) fn peek(&self, ahead: usize) -> u8 {
        self.text.get(self.cursor.offset + ahead).copied().unwrap_or(0)
    }

    #[inline]
    pub(super) fn rest(&self) -> &'a [u8] {
        &self.text[self.cursor.offset..]
    }

    #[inline]
    pub(super) fn at_end(&self) -> bool {
        self.cursor.offset >= self.text.len()
    }

    /// Where the run of bytes that `belongs` accepts ends, counting from `start` bytes ahead.
    #[inline]
    pub(super) fn run_end(&self, start: usize, belongs: impl Fn(u8) -> bool) -> usize {
        let (rest, mut end) = (self.rest(), start);
        while end < rest.len() && belongs(rest[end]) {
            end += 1;
        }
        end
    }

    /// Consumes a token of `length` bytes, and the space and comments after it.
    #[inline(always)]
    pub(super) fn advance(&mut self, length: usize) -> &'a [u8] {
        let token = &self.rest()[..length];
        self.cursor.offset += length;
        self.cursor.previous_end = self.cursor.offset;
        self.cursor.offset += usize::from(self.peek(0) == b' ');
        if matches!(self.peek(0), 0..=b' ' | b'/') {
            self.skip_trivia();
        }
        token
    }

    fn skip_trivia(&mut self) {
        let mut offset = self.cursor.offset;
        while let Some(byte) = self.text.get(offset) {
            match byte {
                b' ' | b'\t' | b'\r' | 0 => offset += 1,
                b'\n' => {
                    offset += 1;
                    self.cursor.line = self.cursor.line.saturating_add(1);
                    self.cursor.line_start = offset;
                }
                b'/' if self.text.get(offset + 1) == Some(&b'/') => {
                    let comment = &self.text[offset..];
                    offset += memchr::memchr2(b'\n', b'\r', comment).unwrap_or(comment.len());
                }
                _ => break,
            }
        }
        self.cursor.offset = offset;
    }

    /// Whether the next token is this keyword or punctuation. For `"`, `%`, `^`, `@`, `#` and `!`,
    /// whether it begins so.
    #[inline(always)]
    pub fn at(&self, token: &str) -> bool {
        let token = token.as_bytes();
        match token {
            [b'-'] => self.peek(0) == b'-' && self.peek(1) != b'>',
            [b'{'] => self.peek(0) == b'{' && !self.rest().starts_with(b"{-#"),
            [only] if !starts_word(*only) => self.peek(0) == *only,
            [first, ..] => {
                self.peek(0) == *first
                    && self.rest().starts_with(token)
                    && !(starts_word(*first) && continues_word(self.peek(token.len())))
            }
            [] => false,
        }
    }

    /// Consumes this keyword or punctuation, if it is next.
    #[inline(always)]
    pub fn eat(&mut self, token: &str) -> bool {
        let is_next = self.at(token);
        if is_next {
            self.advance(token.len());
        }
        is_next
    }

    /// Consumes this keyword or punctuation, which must be next.
    #[inline(always)]
    pub fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.expected_token(token)) }
    }

    #[cold]
    fn expected_token(&self, token: &str) -> Diagnostic {
        self.expected(format_args!("'{token}'"))
    }

    /// The error that `what` should have come next.
    #[cold]
    pub fn expected(&self, what: impl fmt::Display) -> Diagnostic {
        let found = match self.peek(0) {
            _ if self.at_end() => "the end of the input".into(),
            b'"' => "a string".into(),
            first => {
                let is_name = is_in_suffix(first) || b"%^@#!".contains(&first);
                let length = if is_name { self.run_end(1, is_in_suffix).min(40) } else { 1 };
                format!("'{}'", self.rest()[..length].escape_ascii())
            }
        };
        // What is missing at the end of a line is reported there, not where the next line starts.
        let (end, mut position) = (self.cursor.previous_end, self.position());
        let lines = memchr::memchr_iter(b'\n', &self.text[end..self.cursor.offset]).count() as u32;
        if lines > 0 && end > 0 {
            let line_start =
                memchr::memrchr(b'\n', &self.text[..end]).map_or(0, |newline| newline + 1);
            position =
                Position { line: position.line - lines, column: (end - line_start + 1) as u32 };
        }
        self.error_at(position, format_args!("expected {what}, found {found}"))
    }

    #[inline]
    pub(super) fn peek_word(&self) -> &'a [u8] {
        if starts_word(self.peek(0)) {
            &self.rest()[..self.run_end(1, continues_word)]
        } else {
            &[]
        }
    }

    /// The next token, if it is a word.
    #[inline]
    pub fn peek_keyword(&self) -> Option<&'a str> {
        std::str::from_utf8(self.peek_word()).ok().filter(|word| !word.is_empty())
    }

    /// Consumes the next token, if it is a word.
    #[inline]
    pub fn eat_keyword(&mut self) -> Option<&'a str> {
        self.peek_keyword().inspect(|word| _ = self.advance(word.len()))
    }

    /// Reads any word.
    pub fn keyword(&mut self) -> Result<&'a str> {
        self.eat_keyword().ok_or_else(|| self.expected("a keyword"))
    }

    /// Reads a word, or a string where the name is no word.
    pub fn keyword_or_string(&mut self) -> Result<Cow<'a, [u8]>> {
        match self.peek_word() {
            [] if self.at("\"") => self.string(),
            [] => Err(self.expected("a name or a string")),
            word => Ok(self.advance(word.len()).into()),
        }
    }

    /// The name after the `%`, `^`, `#` or `!` that is next, without consuming it.
    #[inline]
    pub(super) fn peek_suffix(&self) -> Result<&'a [u8]> {
        let end = match self.peek(1) {
            b'0'..=b'9' => self.run_end(2, |byte| byte.is_ascii_digit()),
            first if is_in_suffix(first) => self.run_end(2, is_in_suffix),
            _ => {
                return Err(self.error(format_args!(
                    "expected a name right after '{}'",
                    char::from(self.peek(0))
                )));
            }
        };
        Ok(&self.rest()[1..end])
    }

    /// Reads a name that begins with `sigil`, and returns it without.
    #[inline]
    pub(super) fn sigil_name(&mut self, sigil: u8, what: &str) -> Result<&'a [u8]> {
        if self.peek(0) != sigil {
            return Err(self.expected(what));
        }
        self.peek_suffix().inspect(|name| _ = self.advance(1 + name.len()))
    }

    /// The length, with quotes, of the string that starts `start` bytes ahead, and whether it has escapes.
    #[inline]
    pub(super) fn string_length(&self, start: usize) -> Result<(usize, bool)> {
        let (rest, mut end, mut has_escapes) = (&self.rest()[start..], 1, false);
        loop {
            end += memchr::memchr3(b'"', b'\\', b'\n', &rest[end..]).unwrap_or(rest.len() - end);
            match rest[end..] {
                [b'"', ..] => return Ok((end + 1, has_escapes)),
                [b'\\', b'"' | b'\\' | b'n' | b't', ..] => end += 2,
                [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {
                    end += 3
                }
                [b'\\', ..] => {
                    return Err(
                        self.error(r#"a string's escapes are \", \\, \n, \t and two hex digits"#)
                    );
                }
                _ => return Err(self.error("this string has no closing quote on its line")),
            }
            has_escapes = true;
        }
    }

    /// Reads a quoted string, which may hold any bytes.
    #[inline]
    pub fn string(&mut self) -> Result<Cow<'a, [u8]>> {
        if !self.at("\"") {
            return Err(self.expected("a string"));
        }
        let (length, has_escapes) = self.string_length(0)?;
        let body = &self.advance(length)[1..length - 1];
        Ok(if has_escapes { unescape(body).into() } else { body.into() })
    }

    pub(crate) fn utf8_string(&mut self) -> Result<String> {
        self.located(|p| {
            String::from_utf8(p.string()?.into())
                .map_err(|_| Diagnostic::error("this string must be UTF-8"))
        })
    }

    /// Consumes from the `<` that is next to its `>`, and returns all that with both brackets.
    /// Unless it `has_comments`, `//` is text like any other, as in a URL.
    pub(super) fn balanced_text(&mut self, has_comments: bool) -> Result<&'a [u8]> {
        let (opening, start, mut closers) = (self.position(), self.cursor.offset, Vec::new());
        loop {
            let length = match self.peek(0) {
                _ if self.at_end() => {
                    return Err(self.error_at(opening, "this '<' is never closed"));
                }
                b'"' => self.string_length(0)?.0,
                b'-' if self.peek(1) == b'>' => 2,
                b'/' if has_comments && self.peek(1) == b'/' => {
                    memchr::memchr(b'\n', self.rest()).unwrap_or(1)
                }
                b'\n' => {
                    self.cursor.line = self.cursor.line.saturating_add(1);
                    self.cursor.line_start = self.cursor.offset + 1;
                    1
                }
                opener @ (b'<' | b'[' | b'(' | b'{') => {
                    closers.push(if opener == b'(' { b')' } else { opener + 2 });
                    1
                }
                closer @ (b'>' | b']' | b')' | b'}') => {
                    if let Some(wanted) = closers.pop().filter(|wanted| *wanted != closer) {
                        return Err(self.error(format_args!(
                            "expected '{}', found '{}'",
                            char::from(wanted),
                            char::from(closer)
                        )));
                    }
                    1
                }
                _ => 1,
            };
            if closers.is_empty() {
                let text = &self.text[start..self.cursor.offset + length];
                self.advance(length);
                return Ok(text);
            }
            self.cursor.offset += length;
        }
    }
}

/// The escapes are known to be valid.
fn unescape(body: &[u8]) -> Vec<u8> {
    let mut bytes = body.iter().copied();
    let digit = |byte: u8| char::from(byte).to_digit(16).unwrap_or_default() as u8;
    let next = || match bytes.next()? {
        b'\\' => match bytes.next()? {
            b'n' => Some(b'\n'),
            b't' => Some(b'\t'),
            quoted @ (b'"' | b'\\') => Some(quoted),
            high => Some(digit(high) << 4 | digit(bytes.next()?)),
        },
        plain => Some(plain),
    };
    std::iter::from_fn(next).collect()
}
