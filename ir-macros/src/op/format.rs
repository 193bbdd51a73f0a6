//! Checks an op's format against its fields, and turns it into data for the engine: the code that
//! `isogloss::def::format_code` describes and reads.

use std::fmt;

use proc_macro2::TokenStream;
use quote::quote;
use syn::LitStr;

use super::declaration::Declaration;
use super::field::{Arity, Field, Kind as FieldKind, Sort};
use crate::format::{Format, Kind, Node, Spacing};
use crate::support::{name_of, suggest};

const DIRECTIVES: [&str; 13] = [
    "attr-dict",
    "attr-dict-with-keyword",
    "prop-dict",
    "operands",
    "results",
    "regions",
    "successors",
    "type",
    "functional-type",
    "qualified",
    "ref",
    "custom",
    "oilist",
];

pub struct Lowered {
    pub tokens: TokenStream,
    pub written_types: u64,
}

/// What a variable or a directive such as `operands` names.
#[derive(Clone, Copy)]
pub(super) enum Var<'a> {
    Field(&'a Field),
    All(Sort),
}

impl Var<'_> {
    pub fn sort(self) -> Sort {
        match self {
            Self::Field(field) => field.sort(),
            Self::All(sort) => sort,
        }
    }

    pub fn is_list(self) -> bool {
        !matches!(self, Self::Field(Field { arity: Arity::Single | Arity::Optional, .. }))
    }

    fn is_required(self) -> bool {
        matches!(self, Self::Field(field) if field.is_required())
    }
}

/// The code of a field's number.
fn number(field: &Field) -> char {
    char::from(b'0' + field.index as u8)
}

/// Writes its code.
impl fmt::Display for Var<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sort = match self.sort() {
            Sort::Operand => 'o',
            Sort::Result => 'r',
            Sort::Region => 'g',
            Sort::Successor => 'b',
            Sort::Slot | Sort::Derived => 's',
        };
        match self {
            Self::Field(field) => write!(f, "{sort}{}", number(field)),
            Self::All(_) => write!(f, "{}", sort.to_ascii_uppercase()),
        }
    }
}

fn group_code(anchors: &[Var<'_>], then: &str, otherwise: &str) -> String {
    format!("({}^{then}:{otherwise})", anchors.iter().map(Var::to_string).collect::<String>())
}

/// A variable, or `type(..)` of one.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub var: Var<'a>,
    pub is_type: bool,
    pub is_qualified: bool,
}

pub(super) struct Lowering<'a> {
    pub op: &'a Declaration,
    pub format: &'a Format<'a>,
    spacing: Spacing,
    /// By a field's place in the declaration: whether it is written, and whether its type is.
    written: Vec<[bool; 2]>,
    /// Whether `operands`, and `type(results)`, are used.
    has_whole_list: [bool; 2],
    has_attr_dict: bool,
    has_prop_dict: bool,
    /// The glue of the custom directives, in order.
    directives: Vec<TokenStream>,
}

pub fn lower(op: &Declaration, literal: &LitStr) -> syn::Result<Lowered> {
    let format = Format::new(literal);
    let mut lowering = Lowering {
        op,
        format: &format,
        spacing: Spacing::new(),
        written: vec![[false; 2]; op.fields.len()],
        has_whole_list: [false; 2],
        has_attr_dict: false,
        has_prop_dict: false,
        directives: Vec::new(),
    };
    let nodes = format.parse()?;
    let code = lowering.sequence(&nodes, false)?;
    lowering.check_complete()?;
    lowering.check_ambiguity(&nodes, &[])?;
    let (mut written_slots, mut written_types) = (0u64, 0u64);
    for (field, [is_written, has_type]) in op.fields.iter().zip(&lowering.written) {
        let slot = if field.sort() == Sort::Slot {
            Some(field.index)
        } else {
            op.lengths_slot(field).filter(|_| !lowering.has_whole_list[0])
        };
        written_slots |= slot.map_or(0, |slot| u64::from(*is_written) << slot);
        written_types |= u64::from(*has_type) << op.value_index(field);
    }
    let (written_sizes, has_prop_dict) =
        (lowering.has_whole_list.map(|is_whole| !is_whole), lowering.has_prop_dict);
    let directives = &lowering.directives;
    let tokens = quote! {
        __p::Format {
            source: #literal,
            code: #code,
            directives: &[#(#directives),*],
            written_slots: #written_slots,
            written_types: #written_types,
            written_sizes: [#(#written_sizes),*],
            has_prop_dict: #has_prop_dict,
        }
    };
    Ok(Lowered { tokens, written_types })
}

impl<'a> Lowering<'a> {
    pub fn error<T>(&self, node: &Node, message: impl std::fmt::Display) -> syn::Result<T> {
        Err(self.format.error(&node.range, message))
    }

    pub fn item(&self, node: &Node) -> syn::Result<Item<'a>> {
        let plain = |var| Ok(Item { var, is_type: false, is_qualified: false });
        match &node.kind {
            Kind::Variable(name) => match self.op.named(name) {
                Some(field) if field.sort() == Sort::Derived => self.error(
                    node,
                    format!("`{name}` is computed, so it has no place in the syntax: remove it"),
                ),
                Some(field) => plain(Var::Field(field)),
                None => self
                    .error(node, format!("there is no field `{name}`: {}", self.op.suggest(name))),
            },
            Kind::Directive(word, arguments) => match (word.as_str(), &arguments[..]) {
                ("operands", _) => plain(Var::All(Sort::Operand)),
                ("results", _) => plain(Var::All(Sort::Result)),
                ("regions", _) => plain(Var::All(Sort::Region)),
                ("successors", _) => plain(Var::All(Sort::Successor)),
                ("type", [inner]) => self.type_of(inner),
                ("qualified", [inner]) => match self.item(inner)? {
                    item @ (Item { is_type: true, .. }
                    | Item {
                        var: Var::Field(Field { kind: FieldKind::Attr, .. }), ..
                    }) => Ok(Item { is_qualified: true, ..item }),
                    _ => self.error(inner, "`qualified` takes an attribute, or `type(..)`"),
                },
                ("type" | "qualified", _) => {
                    self.error(node, format!("`{word}` takes one argument, as in `{word}($field)`"))
                }
                ("ref", _) => self
                    .error(node, "`ref(..)` is only for the arguments of a `custom<..>` directive"),
                _ if DIRECTIVES.contains(&word.as_str()) => self.error(
                    node,
                    format!("`{word}` cannot be used here: name a field, as in `$field`"),
                ),
                _ if self.op.named(word).is_some() => {
                    self.error(node, format!("a field is written with a dollar sign: `${word}`"))
                }
                _ => self.error(
                    node,
                    format!(
                        "`{word}` is no directive, nor a keyword in backticks: {}",
                        suggest(word, DIRECTIVES)
                    ),
                ),
            },
            _ => self.error(node, "expected a field, as in `$field`"),
        }
    }

    fn type_of(&self, node: &Node) -> syn::Result<Item<'a>> {
        match self.item(node)? {
            item if !item.is_type && matches!(item.var.sort(), Sort::Operand | Sort::Result) => {
                Ok(Item { is_type: true, ..item })
            }
            _ => self.error(node, "only operands and results have a `type(..)`"),
        }
    }

    fn covered(&self, var: Var<'a>) -> Vec<usize> {
        let is_covered = |field: &Field| match var {
            Var::Field(named) => named.ident == field.ident,
            Var::All(sort) => field.sort() == sort,
        };
        (0..self.op.fields.len()).filter(|index| is_covered(&self.op.fields[*index])).collect()
    }

    pub fn is_bound(&self, item: Item<'a>) -> bool {
        self.covered(item.var)
            .into_iter()
            .all(|index| self.written[index][usize::from(item.is_type)])
    }

    /// Records that the format reads `item` here.
    pub fn bind(&mut self, node: &Node, item: Item<'a>, is_in_group: bool) -> syn::Result<()> {
        let text = self.format.text_of(node);
        if item.var.sort() == Sort::Result && !item.is_type {
            return self.error(
                node,
                format!("a result has no name in the syntax, only a type: write `type({text})`"),
            );
        }
        if is_in_group && item.var.is_required() {
            return self.error(node, "this is always there, so it cannot be in an optional group: move it out, or make the field optional");
        }
        for index in self.covered(item.var) {
            if std::mem::replace(&mut self.written[index][usize::from(item.is_type)], true) {
                let (what, name) = (
                    if item.is_type { "the type of " } else { "" },
                    name_of(&self.op.fields[index].ident),
                );
                return self
                    .error(node, format!("{what}`{name}` is in the format twice: remove one"));
            }
        }
        match item {
            Item { var: Var::All(Sort::Operand), is_type: false, .. } => {
                self.has_whole_list[0] = true
            }
            Item { var: Var::All(Sort::Result), .. } => self.has_whole_list[1] = true,
            _ => {}
        }
        Ok(())
    }

    pub fn bind_attr_dict(&mut self, node: &Node, is_in_group: bool) -> syn::Result<()> {
        if is_in_group {
            return self.error(node, "any op may have attributes, so their dictionary cannot be in an optional group: move it out");
        }
        if std::mem::replace(&mut self.has_attr_dict, true) {
            self.error(node, "the format has `attr-dict` twice: remove one")
        } else {
            Ok(())
        }
    }

    fn sequence(&mut self, nodes: &[Node], is_in_group: bool) -> syn::Result<String> {
        let mut elements = String::new();
        for node in nodes {
            let element = match &node.kind {
                Kind::Literal(token) => format!("`{}`", self.spacing.literal(token)),
                Kind::Space(is_space) => {
                    self.spacing.explicit(*is_space);
                    elements.extend(is_space.then_some(' '));
                    continue;
                }
                Kind::Newline => "\n".into(),
                Kind::Group { then, otherwise } => self.group(node, then, otherwise)?,
                Kind::OiList(clauses) => self.clauses(node, clauses)?,
                Kind::Directive(word, _)
                    if word.contains("-dict") && DIRECTIVES.contains(&word.as_str()) =>
                {
                    self.dictionary(node, word, is_in_group)?
                }
                _ => {
                    let (element, is_printed) = self.value(node, is_in_group)?;
                    elements.extend((is_printed && self.spacing.value()).then_some(' '));
                    element
                }
            };
            elements.push_str(&element);
        }
        Ok(elements)
    }

    fn dictionary(&mut self, node: &Node, word: &str, is_in_group: bool) -> syn::Result<String> {
        self.spacing.dictionary();
        if word != "prop-dict" {
            let code = if word == "attr-dict" { "a" } else { "A" };
            return self.bind_attr_dict(node, is_in_group).map(|()| code.into());
        }
        if is_in_group || std::mem::replace(&mut self.has_prop_dict, true) {
            return self.error(node, "`prop-dict` goes once, outside any optional group");
        }
        Ok("p".into())
    }

    /// The element for a variable or directive, and whether it prints anything.
    fn value(&mut self, node: &Node, is_in_group: bool) -> syn::Result<(String, bool)> {
        match &node.kind {
            Kind::Custom(name, arguments) => {
                let glue = self.custom(node, name, arguments, is_in_group)?;
                self.directives.push(glue);
                return Ok(("c".into(), true));
            }
            Kind::Directive(word, arguments) if word == "functional-type" => {
                let [inputs, results] = &arguments[..] else {
                    return self.error(node, "`functional-type` takes inputs and results, as in `functional-type(operands, results)`");
                };
                let mut side = |node: &Node| {
                    self.type_of(node)
                        .and_then(|item| self.bind(node, item, is_in_group).map(|()| item.var))
                };
                let (inputs, results) = (side(inputs)?, side(results)?);
                return Ok((format!("f{inputs}{results}"), true));
            }
            _ => {}
        }
        let item @ Item { var, is_qualified, .. } = self.item(node)?;
        self.bind(node, item, is_in_group)?;
        let field = match var {
            _ if item.is_type => {
                return Ok((format!("{}{var}", if is_qualified { 'T' } else { 't' }), true));
            }
            Var::Field(field) if field.sort() == Sort::Slot => field,
            _ => return Ok((format!("${var}"), true)),
        };
        let (slot, name, is_flag) =
            (number(field), name_of(&field.ident), matches!(field.kind, FieldKind::Flag));
        if !is_in_group && (is_flag || field.reads_as_option()) {
            return self.error(node, format!("`{name}` may be absent, so it must be in an optional group, as in `(`{name}` ${name}^)?`"));
        }
        Ok(match (is_flag, is_qualified) {
            (true, _) => (format!("i{slot}"), false),
            (_, true) => (format!("q{slot}"), true),
            _ => (format!("${var}"), true),
        })
    }

    /// The variables that an element reads.
    fn variables(&self, node: &Node) -> syn::Result<Vec<Var<'a>>> {
        match &node.kind {
            Kind::Literal(_) | Kind::Space(_) | Kind::Newline | Kind::OiList(_) => Ok(Vec::new()),
            Kind::Directive(word, _) if word == "ref" || word.contains("-dict") => Ok(Vec::new()),
            Kind::Directive(word, inner) | Kind::Custom(word, inner)
                if word == "functional-type" || matches!(node.kind, Kind::Custom(..)) =>
            {
                self.all_variables(inner)
            }
            Kind::Group { then, .. } => self.all_variables(then),
            _ => Ok(vec![self.item(node)?.var]),
        }
    }

    fn all_variables(&self, nodes: &[Node]) -> syn::Result<Vec<Var<'a>>> {
        Ok(nodes.iter().map(|node| self.variables(node)).collect::<syn::Result<Vec<_>>>()?.concat())
    }

    fn group(&mut self, node: &Node, then: &[Node], otherwise: &[Node]) -> syn::Result<String> {
        let anchor = self.format.anchor(node, then, otherwise)?;
        let anchors = self.variables(anchor)?;
        if anchors.is_empty()
            || anchors.iter().any(|var| var.is_required())
            || matches!(anchor.kind, Kind::Group { .. })
        {
            return self.error(anchor, "an anchor is a field that may be absent: an `Option`, a `Vec`, a `Flag`, a region, or one with a default");
        }
        let first = then.iter().find(|node| !node.is_whitespace()).unwrap_or(anchor);
        let shows_presence = match &first.kind {
            Kind::Literal(_) | Kind::Custom(..) => true,
            Kind::Group { .. } | Kind::OiList(_) => false,
            Kind::Directive(word, _) if word == "functional-type" || word.contains("-dict") => {
                false
            }
            _ => !matches!(self.item(first)?.var, Var::Field(Field { kind: FieldKind::Flag, .. })),
        };
        if !shows_presence {
            return self.error(first, "a parser could not tell from this whether the group is there: begin the group with a keyword");
        }
        let (then, otherwise) = (self.sequence(then, true)?, self.sequence(otherwise, true)?);
        Ok(group_code(&anchors, &then, &otherwise))
    }

    fn clauses(&mut self, node: &Node, clauses: &[Vec<Node>]) -> syn::Result<String> {
        let (mut keywords, mut groups) = (Vec::new(), String::new());
        for clause in clauses {
            self.format.refuse_anchors(clause)?;
            let (first, anchors) = (clause.first().unwrap_or(node), self.all_variables(clause)?);
            match &first.kind {
                Kind::Literal(keyword) if keywords.contains(&keyword) => {
                    return self
                        .error(first, "another clause begins so too: give each its own keyword");
                }
                Kind::Literal(_) if anchors.is_empty() => {
                    return self.error(
                        first,
                        "nothing would record this clause: add a field, such as a `Flag`",
                    );
                }
                Kind::Literal(keyword) => keywords.push(keyword),
                _ => {
                    return self.error(
                        first,
                        "each clause of an `oilist` begins with a keyword in backticks",
                    );
                }
            }
            let then = self.sequence(clause, true)?;
            groups.push_str(&group_code(&anchors, &then, ""));
        }
        Ok(format!("[{groups}]"))
    }

    fn check_complete(&self) -> syn::Result<()> {
        for (field, [is_written, _]) in self.op.fields.iter().zip(&self.written) {
            if !is_written && matches!(field.sort(), Sort::Operand | Sort::Region | Sort::Successor)
            {
                let name = name_of(&field.ident);
                return Err(self
                    .format
                    .omission(format!("`{name}` is missing from the format: add `${name}`")));
            }
        }
        if self.has_attr_dict {
            Ok(())
        } else {
            Err(self.format.omission("the format needs `attr-dict`, where any other attributes go"))
        }
    }
}
