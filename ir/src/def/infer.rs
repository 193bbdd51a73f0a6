//! Which of an op's types follow from which others.
//!
//! Fields are numbered operands first, then results. The search is `const`, so that the compiler
//! can refuse a format or builder that would leave a type unknown.

#![allow(missing_docs, reason = "only generated code sees these")]

use super::{EqualTypes, TraitDef, ValueField};
use crate::{Context, Type};

/// A relation declared with `#[ty(..)]`.
#[derive(Clone, Copy)]
pub enum TypeRule {
    Same(u8, u8),
    OfAttr { field: u8, slot: u8 },
    Computed { field: u8, from: u8, compute: fn(Type, &Context) -> Option<Type> },
    ComputedList { field: u8, from: u8, compute: fn(Type, &Context) -> Option<Vec<Type>> },
}

/// How one field gets its types.
#[derive(Clone, Copy)]
pub(crate) enum Source {
    Fixed(fn(&Context) -> Type),
    /// The first type of another field.
    SameAs(u8),
    Rule(TypeRule),
}

#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub field: u8,
    pub source: Source,
}

/// The parts of an op's descriptor that bear on its types.
#[derive(Clone, Copy)]
pub struct Signature {
    pub operands: &'static [ValueField],
    pub results: &'static [ValueField],
    pub rules: &'static [TypeRule],
    pub traits: &'static [TraitDef],
}

impl Signature {
    pub(crate) const fn len(&self) -> usize {
        self.operands.len() + self.results.len()
    }

    pub(crate) const fn field(&self, index: usize) -> &'static ValueField {
        if index < self.operands.len() {
            &self.operands[index]
        } else {
            &self.results[index - self.operands.len()]
        }
    }

    /// How many of the leading fields a trait gives one type.
    const fn equal_prefix(&self, traits: &[TraitDef]) -> usize {
        let (mut longest, mut index) = (0, 0);
        while index < traits.len() {
            let own = match traits[index].equal_types {
                EqualTypes::None => 0,
                EqualTypes::Operands => self.operands.len(),
                EqualTypes::OperandsAndResults => self.len(),
            };
            let implied = self.equal_prefix(traits[index].implies);
            let reach = if own > implied { own } else { implied };
            longest = if reach > longest { reach } else { longest };
            index += 1;
        }
        longest
    }

    const fn is_source(&self, field: u8, known: u64) -> bool {
        known >> field & 1 == 1 && self.field(field as usize).arity.is_single()
    }

    const fn source_of(&self, field: u8, known: u64) -> Option<Source> {
        // Nothing but a list of types says how many results there are.
        let count_known =
            (field as usize) < self.operands.len() || self.field(field as usize).arity.is_single();
        let mut index = 0;
        while index < self.rules.len() {
            let rule = self.rules[index];
            match rule {
                TypeRule::Same(a, b) if count_known && a == field && self.is_source(b, known) => {
                    return Some(Source::SameAs(b));
                }
                TypeRule::Same(a, b) if count_known && b == field && self.is_source(a, known) => {
                    return Some(Source::SameAs(a));
                }
                TypeRule::OfAttr { field: target, .. } if count_known && target == field => {
                    return Some(Source::Rule(rule));
                }
                TypeRule::Computed { field: target, from, .. }
                | TypeRule::ComputedList { field: target, from, .. }
                    if target == field && self.is_source(from, known) =>
                {
                    return Some(Source::Rule(rule));
                }
                _ => index += 1,
            }
        }
        if !count_known {
            return None;
        }
        let (equal, mut other) = (self.equal_prefix(self.traits) as u8, 0);
        while field < equal && other < equal {
            if self.is_source(other, known) {
                return Some(Source::SameAs(other));
            }
            other += 1;
        }
        match self.field(field as usize).check.only {
            Some(make) => Some(Source::Fixed(make)),
            None => None,
        }
    }

    const fn next_step(&self, known: u64) -> Option<Step> {
        let mut field = 0;
        while (field as usize) < self.len() {
            if known >> field & 1 == 0
                && let Some(source) = self.source_of(field, known)
            {
                return Some(Step { field, source });
            }
            field += 1;
        }
        None
    }

    /// The first field whose types do not follow from those of the `known` fields.
    pub(crate) const fn first_unknown(&self, mut known: u64) -> Option<usize> {
        while let Some(step) = self.next_step(known) {
            known |= 1 << step.field;
        }
        let first = known.trailing_ones() as usize;
        if first < self.len() { Some(first) } else { None }
    }

    /// The steps that give all the types that follow from those of the `known` fields.
    pub(crate) fn plan(&self, mut known: u64) -> Plan {
        let steps =
            std::iter::from_fn(|| self.next_step(known).inspect(|step| known |= 1 << step.field))
                .collect();
        Plan { steps, is_complete: known.trailing_ones() as usize >= self.len() }
    }
}

pub(crate) struct Plan {
    pub steps: Vec<Step>,
    /// If not, the op's `InferTypes` gives the results.
    pub is_complete: bool,
}
