//! An op's attributes by name. Inherent ones belong to its definition; discardable ones do not.

use super::fields::{attr_in, word_for};
use super::{Ir, NONE, Op};
use crate::builtin::{DenseArrayAttr, DictionaryAttr, NamedAttr};
use crate::context::{Raw, kinds};
use crate::def::{AnyProperty, Handle, Inherent, OpDef, SlotKind};
use crate::{Attribute, Context, Diagnostic, EditIr, Result};

/// Stores an inherent attribute in an op's words. A native property is returned instead.
pub(super) fn store_inherent(
    def: &OpDef,
    inherent: Inherent,
    attr: Attribute,
    words: &mut [u64],
    cx: &Context,
) -> Result<Option<(usize, AnyProperty)>> {
    cx.check_owns(attr.0);
    match inherent {
        Inherent::Slot(slot) => match def.slots[slot].kind {
            SlotKind::Attr { .. } => words[slot] = word_for(Some(attr)),
            SlotKind::Property { fns, .. } => {
                let named = |error: Diagnostic| {
                    error.about(format_args!("property '{}'", def.slots[slot].name))
                };
                return Ok(Some((slot, (fns.from_attr)(attr, cx).map_err(named)?)));
            }
        },
        Inherent::Sizes(side) => {
            let words = &mut words[def.size_words(side)];
            let sizes = attr.cast::<DenseArrayAttr>().and_then(|array| array.values::<i32>(cx));
            let Some(sizes) = sizes.filter(|sizes| sizes.len() == words.len()) else {
                crate::bail!(
                    "segment sizes must be an array<i32> of {} numbers, found {attr}",
                    words.len()
                );
            };
            words.iter_mut().zip(sizes).for_each(|(word, size)| *word = (size as u32).into());
        }
    }
    Ok(None)
}

impl Op {
    /// The inherent attribute of this name, or else the discardable one.
    #[track_caller]
    pub fn attr(self, ir: &Ir, name: impl AsRef<[u8]>) -> Option<Attribute> {
        self.inherent_attr(ir, name.as_ref()).or_else(|| self.discardable_attr(ir, name))
    }

    /// Its inherent and discardable attributes together, sorted by name.
    #[track_caller]
    pub fn attrs(self, ir: &Ir) -> Vec<NamedAttr> {
        let mut all = self.inherent_attrs(ir);
        all.extend(self.discardable_attrs(ir));
        all.sort_by_key(|attr| attr.name.bytes(ir));
        all
    }

    /// An inherent attribute. Native properties and segment sizes come in their attribute form,
    /// and an unregistered op's from its dictionary of properties.
    #[track_caller]
    pub fn inherent_attr(self, ir: &Ir, name: impl AsRef<[u8]>) -> Option<Attribute> {
        match self.def(ir) {
            Some(def) => self.read_inherent(ir, def, def.inherent(name.as_ref())?),
            None => self.properties(ir)?.cast::<DictionaryAttr>()?.lookup(ir, name),
        }
    }

    /// The inherent attributes that it has, sorted by name.
    #[track_caller]
    pub fn inherent_attrs(self, ir: &Ir) -> Vec<NamedAttr> {
        let Some(def) = self.def(ir) else {
            let dict = self.properties(ir).and_then(Attribute::cast::<DictionaryAttr>);
            return dict.map_or(Vec::new(), |dict| dict.entries(ir).to_vec());
        };
        let read = |(name, inherent): &(&str, _)| {
            Some(NamedAttr::new(ir, name, self.read_inherent(ir, def, *inherent)?))
        };
        def.digest().inherent.iter().filter_map(read).collect()
    }

    pub(crate) fn read_inherent(
        self,
        ir: &Ir,
        def: &OpDef,
        inherent: Inherent,
    ) -> Option<Attribute> {
        match inherent {
            Inherent::Slot(slot) => match def.slots[slot].kind {
                SlotKind::Attr { .. } => self.slot_attr(ir, slot),
                SlotKind::Property { fns, .. } => Some((fns.to_attr)(self.slot_any(ir, slot)?, ir)),
            },
            Inherent::Sizes(side) => {
                let sizes = &self.words(ir)[def.size_words(side)];
                Some(DenseArrayAttr::of(ir, sizes.iter().map(|size| *size as i32)).into())
            }
        }
    }

    /// Sets an inherent attribute, a native property or segment sizes.
    ///
    /// # Errors
    /// If a registered op has nothing of this name, or a native value cannot be read from `attr`.
    /// Other constraints are the verifier's to check.
    #[track_caller]
    pub fn set_inherent_attr(
        self,
        ir: &mut impl EditIr,
        name: impl AsRef<[u8]>,
        attr: impl Into<Attribute>,
    ) -> Result<()> {
        let ir = ir.ir_mut();
        let (name, attr) = (name.as_ref(), attr.into());
        let Some(def) = self.def(ir) else {
            return self.edit_properties(ir, |dict, cx| dict.with(cx, name, attr));
        };
        let inherent = self.inherent_named(ir, def, name)?;
        let cx = ir.context().clone();
        let stored = store_inherent(def, inherent, attr, self.words_mut(ir), &cx);
        if let Some((slot, value)) = stored.map_err(|error| self.blame(ir, error))? {
            self.set_slot_property(ir, slot, value);
        }
        Ok(())
    }

    /// Removes an inherent attribute, or returns it to its default.
    ///
    /// # Errors
    /// If a registered op has nothing of this name, or it is native and has no default.
    #[track_caller]
    pub fn remove_inherent_attr(self, ir: &mut impl EditIr, name: impl AsRef<[u8]>) -> Result<()> {
        let ir = ir.ir_mut();
        let name = name.as_ref();
        let Some(def) = self.def(ir) else {
            return self.edit_properties(ir, |dict, cx| dict.without(cx, name));
        };
        let slot = match self.inherent_named(ir, def, name)? {
            Inherent::Slot(slot) => Some((slot, &def.slots[slot].kind)),
            Inherent::Sizes(_) => None,
        };
        match slot {
            Some((slot, SlotKind::Attr { .. })) => {
                self.set_slot_attr(ir, slot, attr_in(ir.op_constants(def).initial_words[slot]));
            }
            Some((slot, SlotKind::Property { default: Some(make), .. })) => {
                self.set_slot_property(ir, slot, make())
            }
            _ => {
                return Err(
                    self.error(ir, format_args!("'{}' cannot be removed", name.escape_ascii()))
                );
            }
        }
        Ok(())
    }

    fn inherent_named(self, ir: &Ir, def: &OpDef, name: &[u8]) -> Result<Inherent> {
        def.inherent(name).ok_or_else(|| {
            self.error(ir, format_args!("it has no inherent attribute '{}'", name.escape_ascii()))
        })
    }

    /// What the generic form shows between `<` and `>`.
    #[track_caller]
    pub fn properties(self, ir: &Ir) -> Option<Attribute> {
        if self.def(ir).is_none() {
            return attr_in(*self.words(ir).first()?);
        }
        let attrs = self.inherent_attrs(ir);
        (!attrs.is_empty()).then(|| DictionaryAttr::get(ir, attrs).into())
    }

    fn edit_properties(
        self,
        ir: &mut Ir,
        edit: impl FnOnce(DictionaryAttr, &Context) -> DictionaryAttr,
    ) -> Result<()> {
        let dict = match self.properties(ir) {
            Some(attr) => {
                attr.cast().ok_or_else(|| self.error(ir, "its properties are not a dictionary"))?
            }
            None => DictionaryAttr::get(ir, []),
        };
        if self.data(ir).words == NONE {
            self.data_mut(ir).words = ir.words.allocate(1);
        }
        let edited = edit(dict, ir);
        self.set_slot_attr(ir, 0, (!edited.entries(ir).is_empty()).then_some(edited.into()));
        Ok(())
    }

    #[inline]
    #[track_caller]
    pub(crate) fn discardable_dict(self, ir: &Ir) -> Option<DictionaryAttr> {
        let index = self.data(ir).attrs;
        (index != NONE)
            .then(|| DictionaryAttr::wrap(Attribute(Raw::interned(ir, kinds::DICTIONARY, index))))
    }

    /// Its discardable attributes, sorted by name.
    #[inline]
    #[track_caller]
    pub fn discardable_attrs(self, ir: &Ir) -> &[NamedAttr] {
        self.discardable_dict(ir).map_or(&[], |dict| dict.entries(ir))
    }

    /// One discardable attribute.
    #[track_caller]
    pub fn discardable_attr(self, ir: &Ir, name: impl AsRef<[u8]>) -> Option<Attribute> {
        self.discardable_dict(ir)?.lookup(ir, name)
    }

    /// Replaces all its discardable attributes.
    #[track_caller]
    pub fn set_discardable_attrs(self, ir: &mut impl EditIr, attrs: DictionaryAttr) {
        let ir = ir.ir_mut();
        self.data_mut(ir).attrs =
            if attrs.entries(ir).is_empty() { NONE } else { attrs.raw().payload() };
        ir.note_modified(self.index);
    }

    /// Adds or replaces a discardable attribute. The verifier refuses the name of an inherent one.
    #[track_caller]
    pub fn set_discardable_attr(
        self,
        ir: &mut impl EditIr,
        name: impl AsRef<[u8]>,
        attr: impl Into<Attribute>,
    ) {
        let ir = ir.ir_mut();
        let dict = self.discardable_dict(ir).unwrap_or_else(|| DictionaryAttr::get(ir, []));
        self.set_discardable_attrs(ir, dict.with(ir, name, attr));
    }

    /// Removes a discardable attribute, and returns it.
    #[track_caller]
    pub fn remove_discardable_attr(
        self,
        ir: &mut impl EditIr,
        name: impl AsRef<[u8]>,
    ) -> Option<Attribute> {
        let ir = ir.ir_mut();
        let dict = self.discardable_dict(ir)?;
        let removed = dict.lookup(ir, name.as_ref())?;
        self.set_discardable_attrs(ir, dict.without(ir, name));
        Some(removed)
    }
}
