//! Which of an op's types follow from which others.
//!
//! Fields are numbered operands first, then results. The search is `const`, so that the compiler
//! can refuse a format or builder that would leave a type unknown. It makes few calls, which are slow
//! in the compiler's interpreter.

#![allow(missing_docs, reason = "only generated code sees these")]

use super::{Arity, EqualTypes, TraitDef, ValueField};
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
    pub traits: &'static [&'static TraitDef],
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

    const fn field_sets(&self) -> FieldSets {
        let (mut bit, mut singles, mut rest) = (1, 0, self.operands);
        while let [field, later @ ..] = rest {
            if let Arity::Single = field.arity {
                singles |= bit;
            }
            bit <<= 1;
            rest = later;
        }
        let operands = bit - 1;
        rest = self.results;
        while let [field, later @ ..] = rest {
            if let Arity::Single = field.arity {
                singles |= bit;
            }
            bit <<= 1;
            rest = later;
        }
        let (all, mut equal, mut rest) = (bit - 1, 0, self.traits);
        while let [listed, later @ ..] = rest {
            match listed.equal_types {
                EqualTypes::None => {}
                EqualTypes::Operands => equal |= operands,
                EqualTypes::OperandsAndResults => equal = all,
            }
            rest = later;
        }
        FieldSets { all, singles, counted: operands | singles, equal }
    }

    const fn source_of(&self, sets: &FieldSets, field: u8, known: u64) -> Option<Source> {
        let (is_counted, sources) = (sets.counted >> field & 1 == 1, known & sets.singles);
        let mut rest = self.rules;
        while let [rule, later @ ..] = rest {
            match *rule {
                TypeRule::Same(a, b) if is_counted && a == field && sources >> b & 1 == 1 => {
                    return Some(Source::SameAs(b));
                }
                TypeRule::Same(a, b) if is_counted && b == field && sources >> a & 1 == 1 => {
                    return Some(Source::SameAs(a));
                }
                TypeRule::OfAttr { field: target, .. } if is_counted && target == field => {
                    return Some(Source::Rule(*rule));
                }
                TypeRule::Computed { field: target, from, .. }
                | TypeRule::ComputedList { field: target, from, .. }
                    if target == field && sources >> from & 1 == 1 =>
                {
                    return Some(Source::Rule(*rule));
                }
                _ => rest = later,
            }
        }
        if !is_counted {
            return None;
        }
        if sets.equal >> field & 1 == 1 && sources & sets.equal != 0 {
            return Some(Source::SameAs((sources & sets.equal).trailing_zeros() as u8));
        }
        match self.field(field as usize).check.only {
            Some(make) => Some(Source::Fixed(make)),
            None => None,
        }
    }

    const fn next_step(&self, sets: &FieldSets, known: u64) -> Option<Step> {
        let (mut field, mut unknown) = (0, sets.all & !known);
        while unknown != 0 {
            if unknown & 1 == 1
                && let Some(source) = self.source_of(sets, field, known)
            {
                return Some(Step { field, source });
            }
            field += 1;
            unknown >>= 1;
        }
        None
    }

    /// The first field whose types do not follow from those of the `known` fields.
    pub(crate) const fn first_unknown(&self, mut known: u64) -> Option<usize> {
        let sets = self.field_sets();
        while sets.all & !known != 0 {
            match self.next_step(&sets, known) {
                Some(step) => known |= 1 << step.field,
                None => return Some(known.trailing_ones() as usize),
            }
        }
        None
    }

    /// The steps that give all the types that follow from those of the `known` fields.
    pub(crate) fn plan(&self, mut known: u64) -> Plan {
        let sets = self.field_sets();
        let next = || self.next_step(&sets, known).inspect(|step| known |= 1 << step.field);
        Plan { steps: std::iter::from_fn(next).collect(), is_complete: sets.all & !known == 0 }
    }
}

/// Each has a bit for each field.
struct FieldSets {
    all: u64,
    singles: u64,
    /// Those whose number of values is known. For results, nothing but a list of types tells it.
    counted: u64,
    /// Those that traits give one type.
    equal: u64,
}

pub(crate) struct Plan {
    pub steps: Vec<Step>,
    /// If not, the op's `InferTypes` gives the results.
    pub is_complete: bool,
}
