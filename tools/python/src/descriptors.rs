//! The descriptors of ops, from which Python makes its classes.

use isogloss::def::{Arity, OpDef, Sizing, Slot, ValueField};
use isogloss::{Context, OpName, Registry};

use crate::bridge::prelude::*;
use crate::contexts::linked;

/// A name, a doc comment, an arity, and for a list of lists, the attribute that holds their lengths.
type Field = (&'static str, &'static str, &'static str, Option<&'static str>);

/// A name, whether it is a set of flags, and the cases.
type Cases = (&'static str, bool, Vec<(&'static str, u32)>);

#[derive(IntoPyObject)]
struct SlotDescription {
    name: &'static str,
    doc: &'static str,
    constraint: String,
    is_required: bool,
    operands_before: u8,
    cases: Option<Cases>,
}

#[derive(IntoPyObject)]
struct OpDescription {
    name: String,
    class_name: &'static str,
    doc: &'static str,
    operands: Vec<Field>,
    results: Vec<Field>,
    regions: Vec<Field>,
    successors: Vec<Field>,
    slots: Vec<SlotDescription>,
    has_segments: [bool; 2],
    infers_results: bool,
}

fn arity(arity: Arity) -> &'static str {
    match arity {
        Arity::Single => "single",
        Arity::Optional => "optional",
        _ => "variadic",
    }
}

fn describe_slot(slot: &Slot) -> SlotDescription {
    SlotDescription {
        name: slot.name,
        doc: slot.doc,
        constraint: slot.constraint(),
        is_required: slot.is_required(),
        operands_before: slot.operands_before,
        cases: slot.enum_def().map(|def| {
            let cases = def.cases.iter().map(|case| (case.spelling, case.value));
            (def.name, def.separator.is_some(), cases.collect())
        }),
    }
}

fn describe(def: &OpDef, cx: &Context) -> OpDescription {
    let value = |field: &ValueField| {
        (field.name, field.doc, arity(field.arity), def.lengths_of(field).map(|slot| slot.name))
    };
    OpDescription {
        name: def.name(),
        class_name: def.rust_name(),
        doc: def.doc(),
        operands: def.operands().iter().map(value).collect(),
        results: def.results().iter().map(value).collect(),
        regions: def.regions().iter().map(|it| (it.name, it.doc, arity(it.arity), None)).collect(),
        successors: def
            .successors()
            .iter()
            .map(|it| (it.name, it.doc, arity(it.arity), None))
            .collect(),
        slots: def.slots().iter().map(describe_slot).collect(),
        has_segments: def.sizing().map(|sizing| sizing == Sizing::Segments),
        infers_results: def.infers_result_types(cx),
    }
}

fn slot(s: &Scope, op: &str, name: &str) -> Result<&'static Slot> {
    let def = require(OpName::get(s, op).def(s), "the op's dialect is not registered")?;
    require(def.slots().iter().find(|slot| slot.name == name), "the op has no such attribute")
}

plain! {
    fn describe_dialect(name: &str) -> (&'static str, Vec<OpDescription>) {
        let (dialect, mut registry) = (linked(name).or_raise()?, Registry::empty());
        registry.insert(dialect);
        let cx = Context::with_registry(&registry).map_err(Error::from).or_raise()?;
        Ok((dialect.doc(), dialect.ops().iter().map(|def| describe(def, &cx)).collect()))
    }
}

scoped! { s, "Invalid attribute";
    fn slot_accepts(attr: Attribute, op: String, name: String) -> bool { slot(s, &op, &name)?.accepts(attr, s) }
    fn slot_enum_attr(context: Cx, op: String, name: String, bits: u32) -> Option<Attribute> {
        slot(s, &op, &name)?.enum_attr(bits, s)
    }
}
