//! An op's fields by number: what generated accessors call.

use std::any::Any;
use std::ops::Range;

use super::{Ir, NONE, Op, Values};
use crate::Attribute;
use crate::builtin::DenseArrayAttr;
use crate::context::Raw;
use crate::def::field::field_range;
use crate::def::{AnyProperty, AttrConstraint, OpDef, SlotKind};

#[inline]
pub(crate) fn attr_in(word: u64) -> Option<Attribute> {
    Raw::from_bits(word).map(Attribute)
}

#[inline]
pub(crate) fn word_for(attr: Option<Attribute>) -> u64 {
    attr.map_or(0, |attr| attr.0.bits())
}

impl Ir {
    #[inline]
    pub(crate) fn words_of(&self, op: &super::data::OpData, def: &OpDef) -> &[u64] {
        if op.words == NONE { &[] } else { self.words.run(op.words, def.word_count() as u32) }
    }
}

impl Op {
    #[inline]
    #[track_caller]
    pub(crate) fn registered(self, ir: &Ir) -> &'static OpDef {
        self.def(ir).expect("only a registered op has fields")
    }

    /// An unregistered op has one word if it has properties.
    #[inline]
    #[track_caller]
    fn word_run(self, ir: &Ir) -> (u32, u32) {
        let data = self.data(ir);
        match data.words {
            NONE => (0, 0),
            first => (first, ir.def_of(data).map_or(1, OpDef::word_count) as u32),
        }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn words(self, ir: &Ir) -> &[u64] {
        let (first, count) = self.word_run(ir);
        ir.words.run(first, count)
    }

    #[track_caller]
    pub(super) fn words_mut(self, ir: &mut Ir) -> &mut [u64] {
        let (first, count) = self.word_run(ir);
        ir.note_modified(self.index);
        ir.words.run_mut(first, count)
    }

    #[inline]
    #[track_caller]
    fn word(self, ir: &Ir, slot: usize) -> u64 {
        ir.words[self.data(ir).words + slot as u32]
    }

    /// Its operands for side 0, its results for side 1.
    #[inline]
    #[track_caller]
    pub(crate) fn side(self, ir: &Ir, side: usize) -> Values<'_> {
        if side == 0 { self.operands(ir) } else { self.results(ir) }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn field_range(self, ir: &Ir, side: usize, field: usize) -> Range<usize> {
        let (def, total) = (self.registered(ir), self.side(ir, side).len());
        if def.digest().is_fixed_size {
            return field.min(total)..total.min(field + 1);
        }
        field_range(def.fields(side), &self.words(ir)[def.size_words(side)], total, field)
    }

    #[doc(hidden)]
    #[inline]
    #[track_caller]
    pub fn field_values(self, ir: &Ir, side: usize, field: usize) -> Values<'_> {
        self.side(ir, side).slice(self.field_range(ir, side, field))
    }

    #[doc(hidden)]
    #[track_caller]
    pub fn field_value(self, ir: &Ir, side: usize, field: usize) -> crate::Value {
        self.field_values(ir, side, field).at(0)
    }

    pub(crate) fn nested_lengths(self, ir: &Ir, field: usize) -> Vec<usize> {
        let slot = self.registered(ir).operands()[field].lengths_slot;
        let lengths = self
            .slot_attr(ir, slot.into())
            .and_then(|attr| attr.cast::<DenseArrayAttr>()?.values::<i32>(ir));
        lengths.into_iter().flatten().map(|length| length as u32 as usize).collect()
    }

    #[doc(hidden)]
    #[track_caller]
    pub fn nested_values(self, ir: &Ir, field: usize) -> Vec<Values<'_>> {
        let (all, mut end) = (self.field_values(ir, 0, field), 0);
        let next_list = |length: usize| {
            end += length;
            all.slice(end - length..end)
        };
        self.nested_lengths(ir, field).into_iter().map(next_list).collect()
    }

    #[doc(hidden)]
    #[inline]
    #[track_caller]
    pub fn slot_attr(self, ir: &Ir, slot: usize) -> Option<Attribute> {
        attr_in(self.word(ir, slot))
    }

    /// The value of an attribute that is present or has a default.
    #[doc(hidden)]
    #[inline]
    #[track_caller]
    pub fn slot_value<C: AttrConstraint + ?Sized>(self, ir: &Ir, slot: usize) -> C::Value {
        let attr = self
            .slot_attr(ir, slot)
            .or_else(|| ir.op_constants(self.registered(ir)).defaults[slot]);
        match attr.and_then(|attr| C::read(attr, ir)) {
            Some(value) => value,
            None => self.invalid_slot(ir, slot),
        }
    }

    #[doc(hidden)]
    #[inline]
    #[track_caller]
    pub fn optional_slot_value<C: AttrConstraint + ?Sized>(
        self,
        ir: &Ir,
        slot: usize,
    ) -> Option<C::Value> {
        self.slot_attr(ir, slot)?;
        Some(self.slot_value::<C>(ir, slot))
    }

    #[cold]
    #[track_caller]
    fn invalid_slot(self, ir: &Ir, slot: usize) -> ! {
        let name = self.registered(ir).slots[slot].name;
        panic!(
            "'{name}' of this '{}' is missing or of the wrong kind; verify ops before reading them",
            self.name(ir)
        )
    }

    #[doc(hidden)]
    #[track_caller]
    pub fn set_slot_attr(self, ir: &mut Ir, slot: usize, attr: Option<Attribute>) {
        if let Some(attr) = attr {
            ir.check_owns(attr.0);
        }
        self.words_mut(ir)[slot] = word_for(attr);
    }

    /// Whether a slot holds something, and that is not its default.
    #[inline]
    pub(crate) fn differs_from_default(self, ir: &Ir, def: &'static OpDef, slot: usize) -> bool {
        match def.slots[slot].kind {
            SlotKind::Attr { default: None, .. } => self.slot_attr(ir, slot).is_some(),
            SlotKind::Attr { .. } => self
                .slot_attr(ir, slot)
                .is_some_and(|attr| Some(attr) != ir.op_constants(def).defaults[slot]),
            SlotKind::Property { fns, default } => self
                .slot_any(ir, slot)
                .is_some_and(|value| default.is_none_or(|make| !(fns.same)(value, &*make()))),
        }
    }

    pub(crate) fn slot_any(self, ir: &Ir, slot: usize) -> Option<&dyn Any> {
        ir.columns.get(self.word(ir, slot))
    }

    #[doc(hidden)]
    #[track_caller]
    pub fn slot_property<T: 'static>(self, ir: &Ir, slot: usize) -> &T {
        match self.slot_any(ir, slot).and_then(<dyn Any>::downcast_ref) {
            Some(value) => value,
            None => self.invalid_slot(ir, slot),
        }
    }

    #[doc(hidden)]
    #[track_caller]
    pub fn slot_property_mut<T: 'static>(self, ir: &mut Ir, slot: usize) -> &mut T {
        self.slot_property::<T>(ir, slot);
        ir.note_modified(self.index);
        let word = self.word(ir, slot);
        ir.columns.get_mut(word).and_then(<dyn Any>::downcast_mut).expect("it was just read")
    }

    #[doc(hidden)]
    #[track_caller]
    pub fn set_slot_property(self, ir: &mut Ir, slot: usize, value: AnyProperty) {
        if let SlotKind::Property { fns, .. } = self.registered(ir).slots[slot].kind {
            ir.columns.remove(self.word(ir, slot));
            self.words_mut(ir)[slot] = ir.columns.insert(fns, value);
        }
    }
}
