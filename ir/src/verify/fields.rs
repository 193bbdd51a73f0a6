//! Checks an op against its declared fields.

use crate::def::infer::TypeRule;
use crate::def::{Arity, OpDef, Sizing, SlotKind, ValueField};
use crate::{Ir, Op, Result, Type, Values, bail, counted, ensure, listed};

const NOUNS: [&str; 2] = ["operand", "result"];

#[inline]
pub(super) fn verify(op: Op, def: &OpDef, ir: &Ir) -> Result<()> {
    verify_slots(op, def, ir)?;
    for side in 0..2 {
        let (fields, values) = (def.fields(side), op.side(ir, side));
        if def.digest().is_fixed_size && fields.len() == values.len() {
            fields
                .iter()
                .zip(values.types())
                .try_for_each(|(field, ty)| verify_type(field, side, ty, ir))?;
            continue;
        }
        verify_counts(op, def, side, ir)?;
        for (index, field) in fields.iter().enumerate() {
            op.field_values(ir, side, index)
                .types()
                .try_for_each(|ty| verify_type(field, side, ty, ir))?;
        }
    }
    verify_count("region", def.regions.iter().map(|field| field.arity), op.regions(ir).len())?;
    verify_count(
        "successor",
        def.successors.iter().map(|field| field.arity),
        op.successors(ir).len(),
    )?;
    for (index, region) in op.regions(ir).enumerate() {
        let field = &def.regions[index.min(def.regions.len() - 1)];
        let (least, most) = (field.blocks.min as usize, field.blocks.max as usize);
        ensure!(
            region.blocks(ir).take(least).count() == least,
            "region '{}' needs {}",
            field.name,
            counted(least, "block")
        );
        ensure!(
            region.blocks(ir).nth(most).is_none(),
            "region '{}' can have at most {}",
            field.name,
            counted(most, "block")
        );
    }
    def.signature.rules.iter().try_for_each(|rule| verify_rule(op, def, *rule, ir))
}

#[inline]
fn verify_type(field: &ValueField, side: usize, ty: Type, ir: &Ir) -> Result<()> {
    ensure!(
        (field.check.accepts)(ty, ir),
        "{} '{}' must be {}, but is {ty}",
        NOUNS[side],
        field.name,
        field.constraint()
    );
    Ok(())
}

#[inline]
fn verify_slots(op: Op, def: &OpDef, ir: &Ir) -> Result<()> {
    for (index, slot) in def.slots.iter().enumerate() {
        let SlotKind::Attr { check, optional, .. } = &slot.kind else {
            ensure!(op.slot_any(ir, index).is_some(), "it needs the property '{}'", slot.name);
            continue;
        };
        match op.slot_attr(ir, index) {
            Some(attr) => ensure!(
                (check.accepts)(attr, ir),
                "attribute '{}' must be {}, but is {attr}",
                slot.name,
                slot.constraint()
            ),
            None => ensure!(*optional, "it needs the attribute '{}'", slot.name),
        }
    }
    Ok(())
}

/// For fields that share equally what the single ones leave.
#[inline]
fn verify_count(noun: &str, arities: impl Iterator<Item = Arity>, count: usize) -> Result<()> {
    let (single, varying) = arities.fold((0, 0), |(single, varying), arity| match arity {
        Arity::Single => (single + 1, varying),
        _ => (single, varying + 1),
    });
    let at_least = if varying > 0 { "at least " } else { "" };
    ensure!(
        count == single || (varying > 0 && count > single),
        "it needs {at_least}{}, but has {count}",
        counted(single, noun)
    );
    ensure!(
        varying < 2 || (count - single).is_multiple_of(varying),
        "its {varying} groups of {noun}s must be of one size"
    );
    Ok(())
}

fn verify_counts(op: Op, def: &OpDef, side: usize, ir: &Ir) -> Result<()> {
    let (fields, noun, count) = (def.fields(side), NOUNS[side], op.side(ir, side).len());
    if def.sizing[side] == Sizing::Segments {
        let sizes = op.words(ir)[def.size_words(side)].iter().map(|size| i64::from(*size as i32));
        ensure!(
            sizes.clone().all(|size| size >= 0),
            "a segment of {noun}s cannot have a negative size"
        );
        let total: i64 = sizes.sum();
        ensure!(
            total == count as i64,
            "its segment sizes add up to {total}, but it has {}",
            counted(count, noun)
        );
    } else {
        verify_count(noun, fields.iter().map(|field| field.arity), count)?;
    }
    for (index, field) in fields.iter().enumerate() {
        let (name, size) = (field.name, op.field_range(ir, side, index).len());
        match field.arity {
            Arity::Single => ensure!(size == 1, "'{name}' must be one {noun}, but is {size}"),
            Arity::Optional => {
                ensure!(size <= 1, "'{name}' must be at most one {noun}, but is {size}")
            }
            Arity::Variadic => {}
            Arity::Nested => {
                let (lengths, total) = (
                    def.slots[usize::from(field.lengths_slot)].name,
                    op.nested_lengths(ir, index).iter().sum::<usize>(),
                );
                ensure!(
                    total == size,
                    "'{lengths}' must divide up the {} of '{name}'",
                    counted(size, noun)
                );
            }
        }
    }
    Ok(())
}

fn verify_rule(op: Op, def: &OpDef, rule: TypeRule, ir: &Ir) -> Result<()> {
    let name = |field: u8| def.signature.field(field.into()).name;
    let values = |field: u8| -> Values<'_> {
        match usize::from(field).checked_sub(def.operands().len()) {
            Some(result) => op.field_values(ir, 1, result),
            None => op.field_values(ir, 0, field.into()),
        }
    };
    let first_type = |field: u8| values(field).types().next();
    let (field, expected, source) = match rule {
        TypeRule::Same(field, other) => {
            let Some(ty) = first_type(other) else { return Ok(()) };
            (field, Some(ty), name(other))
        }
        TypeRule::OfAttr { field, slot } => {
            let Some(attr) = op.slot_attr(ir, slot.into()) else { return Ok(()) };
            (field, attr.ty(ir), def.slots[usize::from(slot)].name)
        }
        TypeRule::Computed { field, from, compute } => {
            let Some(ty) = first_type(from) else { return Ok(()) };
            (field, compute(ty, ir), name(from))
        }
        TypeRule::ComputedList { field, from, compute } => {
            let Some(ty) = first_type(from) else { return Ok(()) };
            match compute(ty, ir) {
                Some(types) if types.iter().copied().eq(values(field).types()) => return Ok(()),
                Some(types) => bail!(
                    "given '{}', '{}' must be {}, but is {}",
                    name(from),
                    name(field),
                    listed(types),
                    listed(values(field).types())
                ),
                None => (field, None, name(from)),
            }
        }
    };
    let Some(expected) = expected else {
        bail!("no type for '{}' follows from '{source}'", name(field))
    };
    match values(field).types().find(|ty| *ty != expected) {
        Some(ty) => bail!("given '{source}', '{}' must be {expected}, but is {ty}", name(field)),
        None => Ok(()),
    }
}
