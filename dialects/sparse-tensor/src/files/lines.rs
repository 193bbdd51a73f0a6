//! The lines of a file that are not blank or comments, and errors that point into them.

use std::fmt::Display;
use std::io::BufRead;

use isogloss::Location;
use isogloss::prelude::*;

pub struct Lines<'a, R> {
    cx: &'a Context,
    name: &'a str,
    file: R,
    /// The current line, and its number.
    current: (String, u32),
    /// Lines that were read too early, the next one last.
    put_back: Vec<(String, u32)>,
    count: u32,
}

impl<'a, R: BufRead> Lines<'a, R> {
    pub fn new(cx: &'a Context, name: &'a str, file: R) -> Self {
        Self { cx, name, file, current: (String::new(), 1), put_back: Vec::new(), count: 0 }
    }

    /// Goes to the next line, and says whether there is one.
    pub fn advance(&mut self) -> Result<bool> {
        if let Some(line) = self.put_back.pop() {
            self.current = line;
            return Ok(true);
        }
        let mut bytes = std::mem::take(&mut self.current.0).into_bytes();
        loop {
            bytes.clear();
            let length = self.file.read_until(b'\n', &mut bytes);
            if length.map_err(|cause| self.error(format_args!("cannot read this: {cause}")))? == 0 {
                return Ok(false);
            }
            if bytes.starts_with("\u{feff}".as_bytes()) {
                bytes.drain(..3);
            }
            self.count = self.count.saturating_add(1);
            self.current.1 = self.count;
            let text = bytes.trim_ascii_start();
            if is_banner(text) || !matches!(text.first(), None | Some(b'%' | b'#')) {
                self.current.0 =
                    String::from_utf8(bytes).map_err(|_| self.error("this line is not text"))?;
                return Ok(true);
            }
        }
    }

    /// Whether the next line has this many words. The current one stays.
    pub fn next_has_words(&mut self, count: usize) -> Result<bool> {
        let current = self.current.clone();
        let has_next = self.advance()?;
        let fits = has_next && self.words().count() == count;
        let next = std::mem::replace(&mut self.current, current);
        self.put_back.extend(has_next.then_some(next));
        Ok(fits)
    }

    /// Makes the current line the next one.
    pub fn put_back(&mut self) {
        self.put_back.push(self.current.clone());
    }

    pub fn is_banner(&self) -> bool {
        is_banner(self.current.0.trim_ascii_start().as_bytes())
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.current.0.split_ascii_whitespace()
    }

    pub fn expect_words(&self, count: usize, what: &str) -> Result<()> {
        match self.words().count() {
            found if found == count => Ok(()),
            found => {
                Err(self
                    .error(format_args!("{what} needs {}, not {found}", counted(count, "item"))))
            }
        }
    }

    /// Goes to a line of the header that has `count` numbers.
    pub fn numbers(&mut self, count: usize, what: &str) -> Result<Vec<i64>> {
        if !self.advance()? {
            return Err(self.error(format_args!("the file ends before {what}")));
        }
        self.expect_words(count, what)?;
        self.words().map(|word| self.number(word)).collect()
    }

    pub fn number(&self, word: &str) -> Result<i64> {
        let number = word.parse().ok().filter(|number| *number >= 0);
        number.ok_or_else(|| self.word_error(word, "is not a size or an index"))
    }

    pub fn error(&self, message: impl Display) -> Diagnostic {
        self.error_at(&self.current.0, message)
    }

    pub fn word_error(&self, word: &str, fault: &str) -> Diagnostic {
        self.error_at(word, format_args!("'{:.40}' {fault}", word.escape_debug().to_string()))
    }

    /// `word` is a part of the current line.
    pub fn error_at(&self, word: &str, message: impl Display) -> Diagnostic {
        let column = word.as_ptr().addr() - self.current.0.as_ptr().addr() + 1;
        Diagnostic::error(message).at(Location::file(
            self.cx,
            self.name,
            self.current.1,
            column as u32,
        ))
    }
}

fn is_banner(text: &[u8]) -> bool {
    const MARK: &[u8] = b"%%MatrixMarket";
    text.get(..MARK.len()).is_some_and(|start| start.eq_ignore_ascii_case(MARK))
}
