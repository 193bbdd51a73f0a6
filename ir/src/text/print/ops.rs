//! Ops: the generic form, and the dictionaries that custom forms share.

use smallvec::SmallVec;

use super::{Printer, RegionStyle};
use crate::def::Inherent;
use crate::interfaces::OpSyntax;
use crate::{Attribute, Op};

pub(super) type Entries<'a> = SmallVec<[(&'a [u8], Attribute); 4]>;

impl<'a> Printer<'a> {
    /// Writes an op, with its results and location.
    #[inline]
    pub(super) fn operation(&mut self, op: Op) {
        if self.collector.is_some() {
            return self.collect_from(op);
        }
        if !op.results(self).is_empty() {
            self.result_names(op);
            self.print(" = ");
        }
        if !self.custom_form(op) {
            self.generic_form(op);
        }
        if self.plan.options.prints_locations {
            self.print(" ");
            self.sees_deferred_aliases = true;
            self.in_loc(|p| match p.plan.options.has_pretty_locations {
                true => p.location_body(op.location(p)),
                false => p.location(op.location(p)),
            });
            self.sees_deferred_aliases = false;
        }
    }

    /// Writes the op's name and its own syntax, if it has one and that is wanted.
    #[inline]
    pub(super) fn custom_form(&mut self, op: Op) -> bool {
        let Some(def) = op.def(self).filter(|_| !self.plan.is_generic) else { return false };
        let syntax = if def.format.is_some() { None } else { self.cast::<dyn OpSyntax>(op) };
        let fits = |format| super::format::fits_format(self.ir, op, def, format);
        if !def.format.as_ref().map_or_else(|| syntax.is_some_and(|own| own.fits(self.ir)), fits) {
            return false;
        }
        let is_implied = self.default_dialect == def.dialect.name && !def.mnemonic.contains('.');
        self.print(if is_implied { def.mnemonic } else { &def.digest().name });
        match (&def.format, syntax) {
            (Some(format), _) => {
                self.format_elements(def.digest().format_elements, op, def, format)
            }
            (_, syntax) => syntax.into_iter().for_each(|syntax| syntax.print(self)),
        }
        true
    }

    /// Writes an op in the generic form, without the names of its results or its location.
    pub fn generic_form(&mut self, op: Op) {
        let ir = self.ir;
        self.string(op.name(ir).attr().bytes(ir));
        self.print(("(", op.operands(ir), ")"));
        if op.successors(ir).len() > 0 {
            self.print("[");
            self.list(op.successors(ir));
            self.print("]");
        }
        match op.def(ir) {
            Some(_) => self.property_dictionary(self.inherent_entries(op, |_, _| true)),
            None => op
                .properties(ir)
                .into_iter()
                .for_each(|properties| self.print((" <", properties, ">"))),
        }
        if op.regions(ir).len() > 0 {
            self.print(" (");
            self.list_with(op.regions(ir), |p, region| p.region(region, RegionStyle::GENERIC));
            self.print(")");
        }
        self.named_attrs(op.discardable_attrs(ir));
        self.print(" : ");
        self.functional_type(op.operands(ir).types(), op.results(ir).types());
    }

    /// The inherent attributes that the op has and `is_wanted` picks, sorted by name.
    #[inline]
    pub(super) fn inherent_entries(
        &self,
        op: Op,
        is_wanted: impl Fn(&str, Inherent) -> bool,
    ) -> Entries<'a> {
        let mut entries = Entries::new();
        if let Some(def) = op.def(self) {
            for (name, inherent) in
                def.digest().inherent.iter().filter(|(name, inherent)| is_wanted(name, *inherent))
            {
                entries.extend(
                    op.read_inherent(self, def, *inherent).map(|attr| (name.as_bytes(), attr)),
                );
            }
        }
        entries
    }

    pub(super) fn property_dictionary(&mut self, entries: Entries<'_>) {
        if !entries.is_empty() {
            self.print(" <");
            self.dictionary(entries);
            self.print(">");
        }
    }

    /// Writes these inherent attributes together with the op's discardable ones.
    #[inline]
    pub(super) fn merged_dictionary(
        &mut self,
        prefix: &str,
        mut entries: Entries<'a>,
        op: Op,
        left_out: &[&str],
    ) {
        let (ir, discardable) = (self.ir, op.discardable_attrs(self.ir));
        if !discardable.is_empty() {
            let named = discardable.iter().map(|attr| (attr.name.bytes(ir), attr.value));
            entries.extend(
                named.filter(|(name, _)| left_out.iter().all(|other| other.as_bytes() != *name)),
            );
            entries.sort_by_key(|(name, _)| *name);
        }
        if !entries.is_empty() {
            self.print(prefix);
            self.dictionary(entries);
        }
    }

    /// Writes ` {..}` with the op's attributes, but for segment sizes and those that are `left_out`
    /// because the syntax shows them. Writes nothing if none remain.
    pub fn attr_dict(&mut self, op: Op, left_out: &[&str]) {
        self.remaining_attrs(" ", op, left_out);
    }

    /// As [`Self::attr_dict`], after the word `attributes`.
    pub fn attr_dict_with_keyword(&mut self, op: Op, left_out: &[&str]) {
        self.remaining_attrs(" attributes ", op, left_out);
    }

    fn remaining_attrs(&mut self, prefix: &str, op: Op, left_out: &[&str]) {
        let entries = self.inherent_entries(op, |name, inherent| {
            matches!(inherent, Inherent::Slot(_)) && !left_out.contains(&name)
        });
        self.merged_dictionary(prefix, entries, op, left_out);
    }
}
