//! Cutting source text into words, numbers and signs.

use isogloss::prelude::*;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// It is empty at the end of the file.
    pub text: &'a str,
    pub location: Location,
}

impl Token<'_> {
    pub fn error(self, message: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::error(message).at(self.location)
    }

    pub fn unexpected(self, wanted: &str) -> Diagnostic {
        match self.text {
            "" => self.error(format_args!("expected {wanted}, but the file ends")),
            text => self.error(format_args!("expected {wanted}, found '{}'", text.escape_debug())),
        }
    }
}

pub fn tokens<'a>(file: &str, text: &'a str, cx: &Context) -> Vec<Token<'a>> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_' || c == '.';
    let (mut tokens, mut end) = (Vec::new(), Location::file(cx, file, 1, 1));
    for (number, line) in (1..).zip(text.lines()) {
        let code = line.split('#').next().unwrap_or(line);
        let place =
            |rest: &str| Location::file(cx, file, number, (code.len() - rest.len()) as u32 + 1);
        let mut rest = code.trim_start();
        while let Some(first) = rest.chars().next() {
            let word_length = rest.find(|c| !is_word(c)).unwrap_or(rest.len());
            let (text, after) = rest.split_at(word_length.max(first.len_utf8()));
            tokens.push(Token { text, location: place(rest) });
            (rest, end) = (after.trim_start(), place(after));
        }
    }
    tokens.push(Token { text: "", location: end });
    tokens
}
