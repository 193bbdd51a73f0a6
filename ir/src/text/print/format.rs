//! Writes an op by its declarative format.

use super::{Printer, RegionStyle};
use crate::def::format::{Format, FormatElement, Var};
use crate::def::{Arity, Inherent, OpDef, SlotKind};
use crate::traits::SameOperandsAndResultType;
use crate::{Ir, Op, Values};

#[inline]
fn values_of(ir: &Ir, op: Op, var: Var) -> Values<'_> {
    match var {
        Var::Operands(field) => op.field_values(ir, 0, field.into()),
        Var::Results(field) => op.field_values(ir, 1, field.into()),
        Var::AllOperands => op.operands(ir),
        _ => op.results(ir),
    }
}

/// The part of an op's regions or successors that a variable names. Only the last field varies.
fn part<T>(items: impl Iterator<Item = T>, field: Option<(u8, Arity)>) -> impl Iterator<Item = T> {
    let (first, arity) = field.unwrap_or((0, Arity::Variadic));
    items.skip(first.into()).take(if arity.is_single() { 1 } else { usize::MAX })
}

fn region_field(def: &OpDef, var: Var) -> Option<(u8, Arity)> {
    if let Var::Regions(field) = var {
        Some((field, def.regions[usize::from(field)].arity))
    } else {
        None
    }
}

fn successor_field(def: &OpDef, var: Var) -> Option<(u8, Arity)> {
    if let Var::Successors(field) = var {
        Some((field, def.successors[usize::from(field)].arity))
    } else {
        None
    }
}

#[inline]
fn is_present(ir: &Ir, op: Op, def: &'static OpDef, var: Var) -> bool {
    match var {
        Var::Slot(slot) => op.differs_from_default(ir, def, slot.into()),
        Var::Operands(field) if def.operands()[usize::from(field)].arity == Arity::Nested => {
            !op.nested_lengths(ir, field.into()).is_empty()
        }
        Var::Regions(field) if def.regions[usize::from(field)].arity.is_single() => {
            !op.region(ir, field.into()).is_empty(ir)
        }
        Var::Regions(_) | Var::AllRegions => {
            part(op.regions(ir), region_field(def, var)).next().is_some()
        }
        Var::Successors(_) | Var::AllSuccessors => {
            part(op.successors(ir), successor_field(def, var)).next().is_some()
        }
        _ => !values_of(ir, op, var).is_empty(),
    }
}

/// Whether the format can say all that the op holds. It cannot if a field that is present is in a
/// branch that is left out, or if a branch that is written needs an attribute that is absent.
#[inline]
pub(super) fn fits_format(ir: &Ir, op: Op, def: &'static OpDef, format: &Format) -> bool {
    (!def.digest().format_ties_fields || fits(ir, op, def, def.digest().format_elements, true))
        && !loses_type(ir, op, def, format)
}

/// Whether the format writes one type for operands whose shapes are only compatible.
#[inline]
fn loses_type(ir: &Ir, op: Op, def: &OpDef, format: &Format) -> bool {
    let mut types = op.operands(ir).types();
    types.next().is_some_and(|first| !first.is_scalar() && types.any(|ty| ty != first))
        && def.has_trait::<SameOperandsAndResultType>()
        && (format.written_types.trailing_ones() as usize) < def.operands().len()
}

fn fits(
    ir: &Ir,
    op: Op,
    def: &'static OpDef,
    elements: &[FormatElement],
    is_written: bool,
) -> bool {
    elements.iter().all(|element| match element {
        FormatElement::Optional { anchors, then, otherwise } => {
            let is_taken = anchors.iter().any(|var| is_present(ir, op, def, *var));
            fits(ir, op, def, then, is_written && is_taken)
                && fits(ir, op, def, otherwise, is_written && !is_taken)
        }
        FormatElement::OiList(clauses) => fits(ir, op, def, clauses, is_written),
        _ => element.variables().all(|var| match var {
            _ if !is_written => !is_present(ir, op, def, var),
            Var::Slot(slot) => {
                def.slots[usize::from(slot)].is_native() || shown_attr(ir, op, def, slot).is_some()
            }
            _ => true,
        }),
    })
}

/// Whether a dictionary must show it, because no other part of the format does.
#[inline]
fn is_unwritten(ir: &Ir, op: Op, def: &'static OpDef, format: &Format, inherent: Inherent) -> bool {
    match inherent {
        Inherent::Slot(slot) => {
            format.written_slots >> slot & 1 == 0 && op.differs_from_default(ir, def, slot)
        }
        Inherent::Sizes(side) => !format.written_sizes[side],
    }
}

impl Printer<'_> {
    /// What `attr-dict` stands for, as the argument of a custom directive.
    #[doc(hidden)]
    pub fn unwritten_attrs(&self, op: Op) -> Vec<crate::builtin::NamedAttr> {
        let (ir, def) = (self.ir, op.registered(self.ir));
        let is_left = |inherent| {
            def.format.as_ref().is_some_and(|format| {
                !format.has_prop_dict && is_unwritten(ir, op, def, format, inherent)
            })
        };
        op.attrs(ir)
            .into_iter()
            .filter(|attr| def.inherent(attr.name.bytes(ir)).is_none_or(is_left))
            .collect()
    }

    pub(super) fn format_elements(
        &mut self,
        elements: &[FormatElement],
        op: Op,
        def: &'static OpDef,
        format: &Format,
    ) {
        let ir = self.ir;
        let is_unwritten = |_: &str, inherent| is_unwritten(ir, op, def, format, inherent);
        for element in elements {
            match element {
                FormatElement::Literal { text, .. } => self.print(text),
                FormatElement::Space => self.out.push(b' '),
                FormatElement::Newline => self.newline(),
                FormatElement::Var(var) => self.variable(*var, op, def),
                FormatElement::Qualified(slot) => {
                    shown_attr(ir, op, def, *slot).into_iter().for_each(|attr| self.print(attr))
                }
                FormatElement::Implied(_) => {}
                FormatElement::Types { of, qualified } => self.types_of(*of, *qualified, op, def),
                FormatElement::FunctionalType(inputs, results) => {
                    self.functional_type(
                        values_of(ir, op, *inputs).types(),
                        values_of(ir, op, *results).types(),
                    );
                }
                FormatElement::AttrDict { keyword } => {
                    let entries = self.inherent_entries(op, |name, inherent| {
                        !format.has_prop_dict && is_unwritten(name, inherent)
                    });
                    self.merged_dictionary(
                        if *keyword { " attributes " } else { " " },
                        entries,
                        op,
                        &[],
                    );
                }
                FormatElement::PropDict => {
                    self.property_dictionary(self.inherent_entries(op, is_unwritten))
                }
                FormatElement::Optional { anchors, then, otherwise } => {
                    let group = if anchors.iter().any(|var| is_present(ir, op, def, *var)) {
                        then
                    } else {
                        otherwise
                    };
                    if !group.is_empty() {
                        self.format_elements(group, op, def, format);
                    }
                }
                FormatElement::OiList(clauses) => self.format_elements(clauses, op, def, format),
                FormatElement::Custom { print, .. } => print(self, op),
            }
        }
    }

    #[inline]
    fn variable(&mut self, var: Var, op: Op, def: &'static OpDef) {
        let ir = self.ir;
        match var {
            Var::Operands(field) if def.digest().is_fixed_size => {
                self.print(op.operand(ir, field.into()))
            }
            Var::Operands(field) if def.operands()[usize::from(field)].arity == Arity::Nested => {
                self.list(
                    op.nested_values(ir, field.into()).into_iter().map(|list| ("(", list, ")")),
                );
            }
            Var::Slot(slot) => match &def.slots[usize::from(slot)].kind {
                SlotKind::Attr { check, .. } => shown_attr(ir, op, def, slot)
                    .into_iter()
                    .for_each(|attr| (check.print)(attr, self)),
                SlotKind::Property { fns, .. } => op
                    .slot_any(ir, slot.into())
                    .into_iter()
                    .for_each(|value| (fns.print)(value, self)),
            },
            Var::Regions(_) | Var::AllRegions => {
                let is_implicit = def.digest().implicit_terminator.is_some();
                let style = if is_implicit {
                    RegionStyle::FULL.without_bare_terminator()
                } else {
                    RegionStyle::FULL
                };
                self.list_with(part(op.regions(ir), region_field(def, var)), |p, region| {
                    p.region(region, style)
                });
            }
            Var::Successors(_) | Var::AllSuccessors => {
                self.list(part(op.successors(ir), successor_field(def, var)))
            }
            _ => self.print(values_of(ir, op, var)),
        }
    }

    #[inline]
    fn types_of(&mut self, var: Var, qualified: bool, op: Op, def: &OpDef) {
        let (ir, field) = (self.ir, def.value_field(var));
        match (var, field.map_or(Arity::Variadic, |field| field.arity)) {
            (Var::Operands(field), Arity::Nested) => {
                self.list_with(op.nested_values(ir, field.into()), |p, list| {
                    p.print("(");
                    p.list(list.types());
                    p.print(")");
                })
            }
            (_, Arity::Single | Arity::Optional)
                if !qualified && field.is_some_and(|field| field.check.kind.is_some()) =>
            {
                values_of(ir, op, var).types().for_each(|ty| self.print_stripped(ty.into()));
            }
            _ => self.list(values_of(ir, op, var).types()),
        }
    }
}

fn shown_attr(ir: &Ir, op: Op, def: &'static OpDef, slot: u8) -> Option<crate::Attribute> {
    op.slot_attr(ir, slot.into()).or_else(|| ir.op_constants(def).defaults[usize::from(slot)])
}
