//! Reading and editing an op's operands. Every edit keeps its segment sizes right.

use std::ops::Range;

use super::{Ir, Op, Value, Values};
use crate::EditIr;
use crate::builtin::DenseArrayAttr;
use crate::def::{Arity, OpDef, Sizing};

impl Op {
    /// Its operands.
    #[inline]
    #[track_caller]
    pub fn operands(self, ir: &Ir) -> Values<'_> {
        let data = self.data(ir);
        Values::used(ir, ir.uses.run(data.first_operand, data.operand_count))
    }

    /// One operand.
    ///
    /// # Panics
    /// If there is none at `index`.
    #[inline]
    #[track_caller]
    pub fn operand(self, ir: &Ir, index: usize) -> Value {
        self.operands(ir).at(index)
    }

    /// Changes one operand.
    ///
    /// # Panics
    /// If there is none at `index`.
    #[track_caller]
    pub fn set_operand(self, ir: &mut impl EditIr, index: usize, value: Value) {
        let ir = ir.ir_mut();
        if self.operand(ir, index) != value {
            ir.retarget_use(self.data(ir).first_operand + index as u32, value.checked(ir));
        }
    }

    /// Makes one operand the newest use of its value, as if it had just been set.
    ///
    /// # Panics
    /// If there is none at `index`.
    #[track_caller]
    pub fn renew_operand(self, ir: &mut impl EditIr, index: usize) {
        let ir = ir.ir_mut();
        let value = self.operand(ir, index);
        ir.retarget_use(self.data(ir).first_operand + index as u32, value.index);
    }

    /// Replaces all its operands.
    ///
    /// # Panics
    /// If the op has segments and their number changes, since no one can say which segment did.
    #[track_caller]
    pub fn set_operands(self, ir: &mut impl EditIr, values: &[Value]) {
        let ir = ir.ir_mut();
        let count = self.operands(ir).len();
        let is_ambiguous = count != values.len() && self.def(ir).is_some_and(has_stored_sizes);
        assert!(
            !is_ambiguous,
            "this op has segments: use a field's setter, `insert_operands` or `erase_operands`"
        );
        self.splice_operands(ir, 0..count, values);
    }

    /// Replaces all its operands, and leaves any segment sizes for the caller to set.
    #[track_caller]
    pub fn set_operands_verbatim(self, ir: &mut impl EditIr, values: &[Value]) {
        let ir = ir.ir_mut();
        self.splice_operands(ir, 0..self.operands(ir).len(), values);
    }

    /// Inserts operands before `index`. They join the last variadic field that reaches there.
    ///
    /// # Panics
    /// If `index` is past the end, or the op has segments and none of them can grow there.
    #[track_caller]
    pub fn insert_operands(self, ir: &mut impl EditIr, index: usize, values: &[Value]) {
        let ir = ir.ir_mut();
        assert!(index <= self.operands(ir).len(), "there is no operand {index} to insert before");
        if let Some(def) = self.def(ir).filter(|def| has_stored_sizes(def) && !values.is_empty()) {
            let growing = (0..def.operands().len()).rev().find(|field| {
                let range = self.field_range(ir, 0, *field);
                let has_room = match def.operands()[*field].arity {
                    Arity::Single => false,
                    Arity::Optional => range.len() + values.len() <= 1,
                    Arity::Variadic => true,
                    Arity::Nested => !self.nested_lengths(ir, *field).is_empty(),
                };
                has_room && (range.start..=range.end).contains(&index)
            });
            let field = growing.expect("no field of this op can take more operands there");
            let range = self.field_range(ir, 0, field);
            let mut lengths = self.part_lengths(ir, def, field);
            let mut start = range.end;
            let part = lengths.iter_mut().rev().find(|length| {
                start -= **length;
                start <= index
            });
            *part.expect("the parts cover the field") += values.len();
            self.store_lengths(ir, def, field, &lengths);
        }
        self.splice_operands(ir, index..index, values);
    }

    /// Removes a range of operands.
    ///
    /// # Panics
    /// If the range is past the end.
    #[track_caller]
    pub fn erase_operands(self, ir: &mut impl EditIr, range: Range<usize>) {
        let ir = ir.ir_mut();
        assert!(
            range.start <= range.end && range.end <= self.operands(ir).len(),
            "there are no operands {range:?}"
        );
        if let Some(def) = self.def(ir).filter(|def| has_stored_sizes(def)) {
            // From the last, so that the fields still to come start where they did.
            for field in (0..def.operands().len()).rev() {
                let mut start = self.field_range(ir, 0, field).start;
                let mut lengths = self.part_lengths(ir, def, field);
                for length in &mut lengths {
                    let end = start + *length;
                    *length -= end.min(range.end).saturating_sub(start.max(range.start));
                    start = end;
                }
                self.store_lengths(ir, def, field, &lengths);
            }
        }
        self.splice_operands(ir, range, &[]);
    }

    #[doc(hidden)]
    #[track_caller]
    pub fn set_operand_field(self, ir: &mut Ir, field: usize, values: &[Value]) {
        self.replace_field(ir, field, values, &[values.len()]);
    }

    #[doc(hidden)]
    #[track_caller]
    pub fn set_nested_operand_field(self, ir: &mut Ir, field: usize, lists: &[Vec<Value>]) {
        self.replace_field(
            ir,
            field,
            &lists.concat(),
            &lists.iter().map(Vec::len).collect::<Vec<_>>(),
        );
    }

    #[track_caller]
    fn replace_field(self, ir: &mut Ir, field: usize, values: &[Value], lengths: &[usize]) {
        let (def, range) = (self.registered(ir), self.field_range(ir, 0, field));
        let varying = def.operands().iter().filter(|field| !field.arity.is_single());
        assert!(
            range.len() == values.len() || def.sizing[0] == Sizing::Segments || varying.count() < 2,
            "this op's groups of operands must be of one size: resize them all with `set_operands`"
        );
        self.store_lengths(ir, def, field, lengths);
        self.splice_operands(ir, range, values);
    }

    /// The lengths of a nested field's lists, or the one length of another field.
    fn part_lengths(self, ir: &Ir, def: &OpDef, field: usize) -> Vec<usize> {
        match def.operands()[field].arity {
            Arity::Nested => self.nested_lengths(ir, field),
            _ => vec![self.field_range(ir, 0, field).len()],
        }
    }

    fn store_lengths(self, ir: &mut Ir, def: &OpDef, field: usize, lengths: &[usize]) {
        if def.sizing[0] == Sizing::Segments {
            self.words_mut(ir)[def.size_words(0)][field] = lengths.iter().sum::<usize>() as u64;
        }
        if def.operands()[field].arity == Arity::Nested {
            let attr = DenseArrayAttr::of(ir, lengths.iter().map(|length| *length as i32));
            self.set_slot_attr(ir, def.operands()[field].lengths_slot.into(), Some(attr.into()));
        }
    }

    /// Operands outside `range` keep their places in their use lists.
    #[track_caller]
    fn splice_operands(self, ir: &mut Ir, range: Range<usize>, values: &[Value]) {
        for value in values {
            value.checked(ir);
        }
        let kept = range.len().min(values.len());
        for (offset, value) in values[..kept].iter().enumerate() {
            self.set_operand(ir, range.start + offset, *value);
        }
        let (start, end, added) = ((range.start + kept) as u32, range.end as u32, &values[kept..]);
        let (old_first, old_count) = (self.data(ir).first_operand, self.data(ir).operand_count);
        let count = old_count - (end - start) + added.len() as u32;
        let first = if added.is_empty() { old_first } else { ir.uses.allocate(count as usize) };
        (start..end).for_each(|index| ir.unlink_use(old_first + index));
        let new_end = start + added.len() as u32;
        let moves = (0..start).zip(0..).chain((end..old_count).zip(new_end..));
        for (from, to) in
            moves.map(|(from, to)| (old_first + from, first + to)).filter(|(from, to)| from != to)
        {
            ir.relocate_use(from, to);
        }
        for (slot, value) in (first + start..).zip(added) {
            ir.link_use(slot, value.index, self.index);
        }
        let reused = if added.is_empty() { count } else { 0 };
        (reused..old_count).for_each(|index| _ = ir.uses.remove(old_first + index));
        let data = self.data_mut(ir);
        (data.first_operand, data.operand_count) = (first, count);
        if count != old_count {
            ir.note_modified(self.index);
        }
    }
}

fn has_stored_sizes(def: &OpDef) -> bool {
    def.sizing[0] == Sizing::Segments
        || def.operands().iter().any(|field| field.arity == Arity::Nested)
}
