//! An op's attributes and properties, as each version holds them.

use super::Encoder;
use crate::builtin::{DictionaryAttr, NamedAttr};
use crate::bytecode::PropertiesEncoding;
use crate::bytecode::carried::encoded;
use crate::bytecode::format::version;
use crate::bytecode::layout::Part;
use crate::def::{Inherent, OpDef, SlotKind};
use crate::{Op, Result};

impl Encoder<'_> {
    /// The dictionary of attributes. Before properties existed, it held the inherent ones too.
    #[inline]
    pub(super) fn dictionary_of(&self, op: Op) -> Result<Option<DictionaryAttr>> {
        if self.version >= version::PROPERTIES {
            Ok(op.discardable_dict(self.ir))
        } else {
            self.merged_dictionary(op)
        }
    }

    fn merged_dictionary(&self, op: Op) -> Result<Option<DictionaryAttr>> {
        let ir = self.ir;
        let too_old = |what: String| {
            op.error(
                ir,
                format_args!(
                    "{what} cannot be written as bytecode version {}: it needs version {}",
                    self.version,
                    version::PROPERTIES
                ),
            )
        };
        let Some(def) = op.def(ir) else {
            return if op.properties(ir).is_some() {
                Err(too_old("an unregistered op with properties".into()))
            } else {
                Ok(op.discardable_dict(ir))
            };
        };
        let mut attrs = op.discardable_attrs(ir).to_vec();
        for (name, inherent) in &def.digest().inherent {
            match *inherent {
                Inherent::Slot(slot)
                    if def.slots[slot].is_native() && op.differs_from_default(ir, def, slot) =>
                {
                    return Err(too_old(format!("the native property '{name}'")));
                }
                Inherent::Slot(slot) if def.slots[slot].is_native() => {}
                _ => attrs.extend(
                    op.read_inherent(ir, def, *inherent).map(|attr| NamedAttr::new(ir, name, attr)),
                ),
            }
        }
        Ok((!attrs.is_empty()).then(|| DictionaryAttr::get(ir, attrs)))
    }

    /// Writes an op's properties to their table, and returns their number there, if it has any.
    #[inline]
    pub(super) fn properties_of(
        &mut self,
        op: Op,
        layout: &[Part],
        has_own_encoding: bool,
    ) -> Result<Option<usize>> {
        let (ir, start) = (self.ir, self.out.bytes.len());
        match op.def(ir) {
            _ if self.version < version::PROPERTIES => return Ok(None),
            Some(_) if has_own_encoding => {
                ir.cast::<dyn PropertiesEncoding>(op).into_iter().for_each(|own| own.encode(self))
            }
            Some(_) if layout.is_empty() => return Ok(None),
            Some(def) => layout.iter().try_for_each(|part| self.part(op, def, *part))?,
            None => {
                let Some(properties) = op.properties(ir) else { return Ok(None) };
                match encoded(properties.into(), ir) {
                    Some((entry, _)) if entry.is_properties => return Ok(Some(entry.index)),
                    _ => self.attr(properties),
                }
            }
        }
        let number =
            if self.is_counting { 0 } else { self.properties.number(&self.out.bytes[start..]) };
        self.out.bytes.truncate(start);
        Ok(Some(number))
    }

    #[inline]
    fn part(&mut self, op: Op, def: &OpDef, part: Part) -> Result<()> {
        let ir = self.ir;
        let missing =
            |slot: usize| op.error(ir, format_args!("it needs '{}'", def.slots[slot].name));
        match part {
            Part::Attr { slot, is_optional: true } => self.optional_attr(op.slot_attr(ir, slot)),
            Part::Attr { slot, .. } => {
                self.attr(op.slot_attr(ir, slot).ok_or_else(|| missing(slot))?)
            }
            Part::Native(slot) => {
                if let SlotKind::Property { fns, .. } = def.slots[slot].kind {
                    (fns.encode)(op.slot_any(ir, slot).ok_or_else(|| missing(slot))?, self);
                }
            }
            Part::SizesAttr(side) => op
                .read_inherent(ir, def, Inherent::Sizes(side))
                .into_iter()
                .for_each(|sizes| self.attr(sizes)),
            Part::SparseSizes(side) => self.sparse_array(&op.words(ir)[def.size_words(side)]),
        }
        Ok(())
    }

    fn sparse_array(&mut self, sizes: &[u64]) {
        let present = || (0u64..).zip(sizes).filter(|(_, size)| **size != 0);
        let count = present().count();
        if count > sizes.len() / 2 {
            self.uint((sizes.len() as u64) << 1);
            return sizes.iter().for_each(|size| self.uint(*size));
        }
        self.uint((count as u64) << 1 | 1);
        if let Some((last, _)) = present().last() {
            let index_bits = u64::BITS - last.leading_zeros();
            self.uint(index_bits.into());
            present().for_each(|(index, size)| self.uint(size << index_bits | index));
        }
    }
}
