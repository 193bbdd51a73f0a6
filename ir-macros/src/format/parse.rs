//! From a format's text to its elements.

use super::{Format, Kind, Node};
use crate::support::is_word;

const PUNCTUATION: [&str; 18] =
    ["->", ":", ",", "=", "<", ">", "(", ")", "{", "}", "[", "]", "?", "+", "*", "-", "|", "..."];
/// No real format nests deeper, and the macro must not overflow its stack.
const MAX_DEPTH: usize = 32;

struct Cursor<'a> {
    format: &'a Format<'a>,
    offset: usize,
    depth: usize,
}

impl Format<'_> {
    pub fn parse(&self) -> syn::Result<Vec<Node>> {
        let mut cursor = Cursor { format: self, offset: 0, depth: 0 };
        let nodes = cursor.sequence()?;
        if !cursor.rest().is_empty() {
            return Err(cursor.stray());
        }
        self.refuse_anchors(&nodes).map(|()| nodes)
    }
}

impl<'a> Cursor<'a> {
    fn rest(&mut self) -> &'a str {
        let rest = self.format.text[self.offset..].trim_start();
        self.offset = self.format.text.len() - rest.len();
        rest
    }

    fn eat(&mut self, symbol: char) -> bool {
        let is_next = self.rest().starts_with(symbol);
        self.offset += if is_next { symbol.len_utf8() } else { 0 };
        is_next
    }

    fn error_here(&mut self, message: &str) -> syn::Error {
        let width = self.rest().chars().next().map_or(0, char::len_utf8);
        self.format.error(&(self.offset..self.offset + width), message)
    }

    fn stray(&mut self) -> syn::Error {
        let symbol = self.rest().chars().next().unwrap_or_default();
        self.error_here(&format!(
            "'{symbol}' means nothing here: for the token, put it in backticks, as in `{symbol}`"
        ))
    }

    fn expect(&mut self, symbol: char, purpose: &str) -> syn::Result<()> {
        if self.eat(symbol) {
            Ok(())
        } else {
            Err(self.error_here(&format!("expected `{symbol}` {purpose}")))
        }
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let rest = &self.format.text[self.offset..];
        let taken = &rest[..rest.find(|c| !belongs(c)).unwrap_or(rest.len())];
        self.offset += taken.len();
        taken
    }

    fn sequence(&mut self) -> syn::Result<Vec<Node>> {
        let mut nodes = Vec::new();
        while !self.rest().is_empty() && !self.rest().starts_with([')', '|']) {
            nodes.push(self.node()?);
        }
        Ok(nodes)
    }

    fn node(&mut self) -> syn::Result<Node> {
        let is_word = self.rest().starts_with(|c: char| c.is_ascii_alphabetic());
        let start = self.offset;
        self.depth += 1;
        let kind = if self.depth > MAX_DEPTH {
            return Err(self.error_here("this format nests too deeply"));
        } else if self.eat('`') {
            self.literal(start)?
        } else if self.eat('$') {
            Kind::Variable(self.take_while(|c| c.is_alphanumeric() || c == '_').into())
        } else if self.eat('(') {
            self.group()?
        } else if is_word {
            self.directive()?
        } else {
            return Err(self.stray());
        };
        self.depth -= 1;
        let range = start..self.format.text[..self.offset].trim_end().len();
        Ok(Node { kind, range, is_anchor: self.eat('^') })
    }

    fn literal(&mut self, start: usize) -> syn::Result<Kind> {
        let text = self.take_while(|c| c != '`');
        if !self.eat('`') {
            return Err(self
                .format
                .error(&(start..start + 1), "this literal is never closed: add a backtick"));
        }
        match text {
            "" | " " => Ok(Kind::Space(text == " ")),
            "\n" | "\\n" => Ok(Kind::Newline),
            _ if is_word(text) || PUNCTUATION.contains(&text) => Ok(Kind::Literal(text.into())),
            _ => Err(self.format.error(
                &(start..self.offset),
                format!("a literal is one keyword, or one of {}", PUNCTUATION.join(" ")),
            )),
        }
    }

    fn group(&mut self) -> syn::Result<Kind> {
        let (then, mut otherwise) = (self.sequence()?, Vec::new());
        self.expect(')', "to close the optional group")?;
        if self.eat(':') {
            self.expect('(', "to open the group's other branch")?;
            otherwise = self.sequence()?;
            self.expect(')', "to close the group's other branch")?;
        }
        self.expect('?', "after an optional group; a parenthesis in the syntax goes in backticks")?;
        Ok(Kind::Group { then, otherwise })
    }

    fn directive(&mut self) -> syn::Result<Kind> {
        match self.take_while(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_') {
            "custom" => {
                self.expect('<', "and a type's name, as in `custom<Name>($field)`")?;
                let name = self.take_while(|c| c != '>').into();
                self.expect('>', "after the directive's name")?;
                Ok(Kind::Custom(name, self.arguments()?))
            }
            "oilist" => {
                self.expect('(', "and clauses separated by `|`")?;
                let mut clauses = vec![self.sequence()?];
                while self.eat('|') {
                    clauses.push(self.sequence()?);
                }
                self.expect(')', "to close the list").map(|()| Kind::OiList(clauses))
            }
            word @ ("type" | "functional-type" | "qualified" | "ref" | "struct") => {
                Ok(Kind::Directive(word.into(), self.arguments()?))
            }
            word => Ok(Kind::Directive(word.into(), Vec::new())),
        }
    }

    fn arguments(&mut self) -> syn::Result<Vec<Node>> {
        self.expect('(', "and the directive's arguments")?;
        let mut arguments = Vec::new();
        while !self.rest().starts_with(')')
            && (arguments.is_empty() || self.eat(','))
            && !self.rest().is_empty()
        {
            arguments.push(self.node()?);
        }
        self.expect(')', "after the directive's arguments")?;
        self.format.refuse_anchors(&arguments).map(|()| arguments)
    }
}
