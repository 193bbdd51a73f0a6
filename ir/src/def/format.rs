//! An op's declarative format, as the macro hands it to the parser and the printer.

#![allow(missing_docs, reason = "only generated code sees these")]

use crate::text::{ParsedOp, Parser, Printer};
use crate::{Op, Result};

/// A format. The macro has checked it, and worked out its spacing.
pub struct Format {
    /// As the user wrote it.
    pub source: &'static str,
    /// Its elements, as `format_code` reads them.
    pub code: &'static str,
    pub directives: &'static [CustomDirective],
    /// A bit for each slot that is written outside the dictionaries.
    pub written_slots: u64,
    /// A bit for each operand field, then result field, whose types are written.
    pub written_types: u64,
    /// Whether the sizes of operand segments, and of result segments, show in the syntax.
    pub written_sizes: [bool; 2],
    pub has_prop_dict: bool,
}

/// The glue of a `custom<..>` directive.
pub struct CustomDirective {
    pub parse: fn(&mut Parser<'_>, &mut ParsedOp) -> Result<()>,
    pub print: fn(&mut Printer<'_>, Op),
}

/// What a variable or directive names. The numbers index the op's fields of that sort.
#[derive(Clone, Copy, PartialEq)]
pub enum Var {
    Operands(u8),
    AllOperands,
    Results(u8),
    AllResults,
    Slot(u8),
    Regions(u8),
    AllRegions,
    Successors(u8),
    AllSuccessors,
}

pub enum FormatElement {
    /// `text` is `token` with any space that goes before it.
    Literal {
        token: &'static str,
        text: &'static str,
    },
    Space,
    Newline,
    Var(Var),
    /// An attribute in its full form.
    Qualified(u8),
    /// A flag that the group around it stands for.
    Implied(u8),
    Types {
        of: Var,
        qualified: bool,
    },
    FunctionalType(Var, Var),
    AttrDict {
        keyword: bool,
    },
    PropDict,
    /// `then` is printed if any of `anchors` is present.
    Optional {
        anchors: &'static [Var],
        then: &'static [FormatElement],
        otherwise: &'static [FormatElement],
    },
    /// `Optional` groups that may come in any order.
    OiList(&'static [FormatElement]),
    Custom {
        parse: fn(&mut Parser<'_>, &mut ParsedOp) -> Result<()>,
        print: fn(&mut Printer<'_>, Op),
    },
}

impl FormatElement {
    /// What it writes, leaving aside groups and custom directives.
    pub(crate) fn variables(&self) -> impl Iterator<Item = Var> {
        let (first, second) = match *self {
            Self::Var(var) | Self::Types { of: var, .. } => (Some(var), None),
            Self::Qualified(slot) | Self::Implied(slot) => (Some(Var::Slot(slot)), None),
            Self::FunctionalType(inputs, results) => (Some(inputs), Some(results)),
            _ => (None, None),
        };
        first.into_iter().chain(second)
    }

    /// Whether it has a group in which one field decides if another is written.
    pub(crate) fn ties_fields(&self) -> bool {
        match self {
            Self::Optional { anchors, then, otherwise } => {
                then.iter().chain(*otherwise).any(|element| {
                    matches!(element, Self::Optional { .. } | Self::OiList(_))
                        || element.variables().any(|var| **anchors != [var])
                })
            }
            Self::OiList(clauses) => clauses.iter().any(Self::ties_fields),
            _ => false,
        }
    }
}

impl super::OpDef {
    #[inline]
    pub(crate) fn value_field(&self, var: Var) -> Option<&'static super::ValueField> {
        match var {
            Var::Operands(field) => Some(&self.operands()[usize::from(field)]),
            Var::Results(field) => Some(&self.results()[usize::from(field)]),
            _ => None,
        }
    }
}
