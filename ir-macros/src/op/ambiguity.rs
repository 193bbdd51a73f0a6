//! Finds formats in which one element could swallow the start of the next.

use super::field::{Field, Sort};
use super::format::{Item, Lowering, Var};
use crate::format::{Kind, Node};

/// Constraints whose attributes are written with `: type` after them.
const TYPED_ATTRS: [&str; 6] =
    ["AnyAttr", "TypedAttr", "ElementsAttr", "IntegerAttr", "FloatAttr", "DenseElementsOf"];

fn is_word(node: &Node, wanted: &str) -> bool {
    matches!(&node.kind, Kind::Directive(word, _) | Kind::Literal(word) if word == wanted)
}

/// The elements that the text of `nodes` can begin with, or if that may be empty, `after`.
fn beginnings<'n>(nodes: &'n [Node], after: &[&'n Node]) -> Vec<&'n Node> {
    let Some((first, rest)) = nodes.split_first() else { return after.to_vec() };
    let mut found = match &first.kind {
        Kind::Space(_) | Kind::Newline => Vec::new(),
        Kind::Group { then, otherwise } if otherwise.is_empty() => beginnings(then, &[]),
        Kind::Group { then, otherwise } => {
            return [beginnings(then, &[]), beginnings(otherwise, &[])].concat();
        }
        Kind::OiList(clauses) => {
            clauses.iter().flat_map(|clause| beginnings(clause, &[])).collect()
        }
        Kind::Directive(word, _) if word.contains("-dict") => vec![first],
        _ => return vec![first],
    };
    found.extend(beginnings(rest, after));
    found
}

impl Lowering<'_> {
    /// `after` holds what can follow `nodes`.
    pub(super) fn check_ambiguity(&self, nodes: &[Node], after: &[&Node]) -> syn::Result<()> {
        for (index, node) in nodes.iter().enumerate() {
            let next = beginnings(&nodes[index + 1..], after);
            self.check_group_start(node, &nodes[index + 1..])?;
            match &node.kind {
                Kind::Group { then, otherwise } => [then, otherwise]
                    .into_iter()
                    .try_for_each(|branch| self.check_ambiguity(branch, &next))?,
                Kind::OiList(clauses) => {
                    clauses.iter().try_for_each(|clause| self.check_ambiguity(clause, &next))?
                }
                _ => next.into_iter().try_for_each(|next| self.check_pair(node, next))?,
            }
        }
        Ok(())
    }

    fn check_group_start(&self, node: &Node, rest: &[Node]) -> syn::Result<()> {
        fn first(nodes: &[Node]) -> Option<&Node> {
            nodes.iter().find(|node| !node.is_whitespace())
        }
        if let Kind::Group { then, otherwise } = &node.kind
            && otherwise.is_empty()
            && let Some((start, next)) = first(then).zip(first(rest))
            && matches!((&start.kind, &next.kind), (Kind::Literal(a), Kind::Literal(b)) if a == b)
        {
            return self.error(next, "this would be read as the start of the optional group before it: begin the group with another literal");
        }
        Ok(())
    }

    fn check_pair(&self, node: &Node, next: &Node) -> syn::Result<()> {
        let is_plain = |node: &Node, sort| {
            self.item(node).is_ok_and(|item| !item.is_type && item.var.sort() == sort)
        };
        let text = self.format.text_of(node);
        let fault = match self.item(node) {
            _ if is_word(node, "attr-dict") && (is_plain(next, Sort::Region) || is_word(next, "{")) => {
                "this `{` would be read as the start of `attr-dict`: write `attr-dict-with-keyword`, or move it".into()
            }
            Ok(item) if item.var.is_list() && is_word(next, ",") => {
                format!("the list `{text}` would take this comma for one of its own: put brackets around the list, or use another separator")
            }
            Ok(item) if item.var.is_list() && is_plain(node, Sort::Operand) && is_plain(next, Sort::Operand) => {
                format!("when `{text}` is empty, it would take this operand: put a literal between them")
            }
            Ok(Item { var: Var::Field(Field { inner_name, .. }), .. })
                if is_plain(node, Sort::Slot) && TYPED_ATTRS.contains(&inner_name.as_str()) && is_word(next, ":") =>
            {
                format!("the attribute `{text}` would take this colon for the start of its own type: put another literal between them")
            }
            _ => return Ok(()),
        };
        self.error(next, fault)
    }
}
