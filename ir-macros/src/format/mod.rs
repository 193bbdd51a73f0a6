//! MLIR's declarative format language, as ops, types and attributes share it.

mod parse;
mod spacing;

use std::fmt::Display;
use std::ops::Range;

use proc_macro2::TokenStream;
use quote::quote_spanned;
use syn::LitStr;

use crate::support::is_word;

pub use spacing::Spacing;

/// One element of a format.
pub struct Node {
    pub kind: Kind,
    /// Where it is in the format.
    pub range: Range<usize>,
    /// Whether `^` follows it.
    pub is_anchor: bool,
}

pub enum Kind {
    /// A keyword or punctuation.
    Literal(String),
    /// `` ` ` `` if true, and the empty literal, which takes a space away, if false.
    Space(bool),
    Newline,
    Variable(String),
    /// A word such as `attr-dict`, with any arguments.
    Directive(String, Vec<Node>),
    Custom(String, Vec<Node>),
    Group {
        then: Vec<Node>,
        otherwise: Vec<Node>,
    },
    OiList(Vec<Vec<Node>>),
}

impl Node {
    pub fn is_whitespace(&self) -> bool {
        matches!(self.kind, Kind::Space(_) | Kind::Newline)
    }
}

/// A format, with its place in the user's source.
pub struct Format<'a> {
    literal: &'a LitStr,
    text: String,
}

impl<'a> Format<'a> {
    pub fn new(literal: &'a LitStr) -> Self {
        Self { literal, text: literal.value() }
    }

    pub fn span(&self) -> proc_macro2::Span {
        self.literal.span()
    }

    pub fn text_of(&self, node: &Node) -> &str {
        &self.text[node.range.clone()]
    }

    /// Stable Rust cannot point inside a string, so the message quotes the format under a caret.
    pub fn error(&self, range: &Range<usize>, message: impl Display) -> syn::Error {
        let start = self.text[..range.start].rfind('\n').map_or(0, |newline| newline + 1);
        let line = self.text[start..].lines().next().unwrap_or_default();
        let shown = line.trim_start();
        let column =
            self.text[start..range.start].chars().count().saturating_sub(line.len() - shown.len());
        let width =
            self.text[range.clone()].lines().next().map_or(1, |first| first.chars().count().max(1));
        syn::Error::new(
            self.span(),
            format!("{message}\n\n{shown}\n{}{}", " ".repeat(column), "^".repeat(width)),
        )
    }

    /// An error about what the format lacks.
    pub fn omission(&self, message: impl Display) -> syn::Error {
        syn::Error::new(self.span(), message)
    }

    /// The one anchor of an optional group.
    pub fn anchor<'n>(
        &self,
        group: &Node,
        then: &'n [Node],
        otherwise: &[Node],
    ) -> syn::Result<&'n Node> {
        let mut anchors = then.iter().filter(|node| node.is_anchor);
        let first = anchors.next();
        let extra = anchors.next().or_else(|| otherwise.iter().find(|node| node.is_anchor));
        match (first, extra) {
            (Some(anchor), None) => Ok(anchor),
            (_, Some(extra)) => Err(self.error(
                &extra.range,
                "a group has one anchor, in its first branch: remove this `^`",
            )),
            (None, None) => Err(self.error(
                &group.range,
                "this group has no anchor: put `^` after the field whose presence prints it",
            )),
        }
    }

    pub fn refuse_anchors(&self, nodes: &[Node]) -> syn::Result<()> {
        match nodes.iter().find(|node| node.is_anchor) {
            Some(node) => Err(self.error(
                &node.range,
                "`^` only has meaning directly inside `( .. )?`: remove it, or add the group",
            )),
            None => Ok(()),
        }
    }

    /// The `parse` and `print` of the Rust type that `custom<Name>` names.
    pub fn directive_functions(&self, node: &Node, name: &str) -> syn::Result<[TokenStream; 2]> {
        // The compiler's lexer reports other text by itself, or panics.
        let is_name = |part: &str| is_word(part.trim()) && !part.contains(['$', '.']);
        let path: syn::Path = Some(name)
            .filter(|name| name.trim().trim_start_matches("::").split("::").all(is_name))
            .and_then(|name| LitStr::new(name, self.span()).parse().ok())
            .ok_or_else(|| {
                self.error(&node.range, "`custom<..>` takes the name of a Rust type, in ASCII")
            })?;
        Ok([quote_spanned!(self.span()=> #path::parse), quote_spanned!(self.span()=> #path::print)])
    }
}
