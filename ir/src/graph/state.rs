//! The description of an op that is yet to be created.

use smallvec::SmallVec;

use super::attrs::store_inherent;
use super::fields::{attr_in, word_for};
use super::{Block, OpName, Region, Value, ValueList};
use crate::builtin::{DenseArrayAttr, DictionaryAttr, NamedAttr, StringAttr};
use crate::context::Raw;
use crate::def::field::field_range;
use crate::def::{AnyProperty, OpDef, Sizing};
use crate::{Attribute, Context, Result, Type, bail};

#[derive(Clone, Copy)]
pub(crate) enum StateName {
    Registered(&'static OpDef),
    Unregistered(StringAttr),
}

/// All that [`Ir::create_op`](crate::Ir::create_op) needs to make an op of any name.
///
/// A declared op's own builder is shorter, and checked by the compiler.
///
/// ```
/// # use isogloss::prelude::*;
/// let cx = Context::new();
/// let mut ir = Ir::new(&cx);
/// let mut state = OpState::new(&cx, OpName::get(&cx, "ext.answer"));
/// state.add_results([Type::I32]);
/// state.add_attr(&cx, "value", IntegerAttr::get(&cx, Type::I32, 42))?;
/// let op = ir.create_op(state, Location::UNKNOWN);
/// assert_eq!(op.display(&ir).to_string(), r#"%0 = "ext.answer"() {value = 42 : i32} : () -> i32"#);
/// # Ok::<(), Diagnostic>(())
/// ```
pub struct OpState {
    pub(crate) name: StateName,
    pub(crate) operands: ValueList,
    pub(crate) results: SmallVec<[Type; 2]>,
    pub(crate) successors: SmallVec<[Block; 2]>,
    pub(crate) regions: SmallVec<[Region; 2]>,
    /// As an op holds them, but that native properties are in `natives`.
    pub(crate) words: SmallVec<[u64; 4]>,
    pub(crate) natives: Vec<(usize, AnyProperty)>,
    pub(crate) discardable: Vec<NamedAttr>,
    /// Whether some result types are left to be inferred.
    pub(crate) infers_results: bool,
}

crate::util::debug_fields!(OpState: operands, results, successors, regions);

impl OpState {
    /// An op with nothing but a name and its default attributes.
    pub fn new(cx: &Context, name: OpName) -> Self {
        match name.def(cx) {
            Some(def) => Self::registered(cx, def),
            None => Self::unregistered(name),
        }
    }

    pub(crate) fn unregistered(name: OpName) -> Self {
        Self::named(StateName::Unregistered(name.0), SmallVec::new())
    }

    /// As [`Self::new`], for the op that `def` describes. Its dialect loads, if it has not.
    #[inline]
    pub fn registered(cx: &Context, def: &'static OpDef) -> Self {
        let mut words = SmallVec::new();
        cx.op_constants(def).initial_words.iter().for_each(|word| words.push(*word));
        Self::named(StateName::Registered(def), words)
    }

    #[inline]
    pub(crate) fn named(name: StateName, words: SmallVec<[u64; 4]>) -> Self {
        Self {
            name,
            operands: SmallVec::new(),
            results: SmallVec::new(),
            successors: SmallVec::new(),
            regions: SmallVec::new(),
            words,
            natives: Vec::new(),
            discardable: Vec::new(),
            infers_results: false,
        }
    }

    /// Starts afresh, which is quicker than making another.
    #[inline]
    pub(crate) fn reset(&mut self, name: StateName, words: &[u64]) {
        self.name = name;
        self.operands.clear();
        self.results.clear();
        self.successors.clear();
        self.regions.clear();
        self.words.clear();
        words.iter().for_each(|word| self.words.push(*word));
        self.natives.clear();
        self.discardable.clear();
        self.infers_results = false;
    }

    #[inline]
    pub(crate) fn def(&self) -> Option<&'static OpDef> {
        match self.name {
            StateName::Registered(def) => Some(def),
            StateName::Unregistered(_) => None,
        }
    }

    /// The operands so far.
    pub fn operands(&self) -> &[Value] {
        &self.operands
    }

    /// The regions so far.
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// The attribute of this name, inherent or discardable.
    pub fn attr(&self, cx: &Context, name: &str) -> Option<Attribute> {
        use crate::def::{Inherent, SlotKind};
        let Some((def, inherent)) =
            self.def().and_then(|def| Some((def, def.inherent(name.as_bytes())?)))
        else {
            return self
                .discardable
                .iter()
                .rfind(|attr| attr.name.bytes(cx) == name.as_bytes())
                .map(|attr| attr.value);
        };
        match inherent {
            Inherent::Slot(slot) => match def.slots[slot].kind {
                SlotKind::Attr { .. } => self.slot_attr(slot),
                SlotKind::Property { fns, .. } => {
                    match self.natives.iter().find(|(given, _)| *given == slot) {
                        Some((_, value)) => Some((fns.to_attr)(&**value, cx)),
                        None => def.slots[slot].default(cx),
                    }
                }
            },
            Inherent::Sizes(side) => Some(
                DenseArrayAttr::of(
                    cx,
                    self.words[def.size_words(side)].iter().map(|size| *size as i32),
                )
                .into(),
            ),
        }
    }

    /// Appends operands.
    pub fn add_operands(&mut self, values: impl IntoIterator<Item = Value>) {
        self.operands.extend(values);
    }

    /// Appends results of these types.
    pub fn add_results(&mut self, types: impl IntoIterator<Item = Type>) {
        self.results.extend(types);
    }

    /// Appends successors.
    pub fn add_successors(&mut self, blocks: impl IntoIterator<Item = Block>) {
        self.successors.extend(blocks);
    }

    /// Appends regions, which must belong to no op yet.
    pub fn add_regions(&mut self, regions: impl IntoIterator<Item = Region>) {
        self.regions.extend(regions);
    }

    /// Sets an attribute: inherent if the op declares one of this name, and else discardable.
    ///
    /// # Errors
    /// If a native property or segment sizes cannot be read from `attr`.
    pub fn add_attr(
        &mut self,
        cx: &Context,
        name: impl AsRef<[u8]>,
        attr: impl Into<Attribute>,
    ) -> Result<()> {
        self.add_attrs(cx, [NamedAttr::new(cx, name, attr)])
    }

    /// Sets several attributes, as [`Self::add_attr`] does.
    #[inline]
    pub fn add_attrs(
        &mut self,
        cx: &Context,
        attrs: impl IntoIterator<Item = NamedAttr>,
    ) -> Result<()> {
        for attr in attrs {
            if !self.set_inherent(cx, attr)? {
                self.discardable.push(attr);
            }
        }
        Ok(())
    }

    /// [`Self::add_attrs`], for the end of a hand-written parser.
    #[inline]
    pub fn with_attrs(
        mut self,
        cx: &Context,
        attrs: impl IntoIterator<Item = NamedAttr>,
    ) -> Result<Self> {
        self.add_attrs(cx, attrs)?;
        Ok(self)
    }

    fn set_inherent(&mut self, cx: &Context, attr: NamedAttr) -> Result<bool> {
        let Some((def, inherent)) =
            self.def().and_then(|def| Some((def, def.inherent(attr.name.bytes(cx))?)))
        else {
            return Ok(false);
        };
        if let Some((slot, value)) = store_inherent(def, inherent, attr.value, &mut self.words, cx)?
        {
            self.set_slot_property(slot, value);
        }
        Ok(true)
    }

    /// Sets what the generic form shows between `<` and `>`, and returns the entries that a
    /// registered op has no place for. An unregistered op takes any attribute.
    pub fn set_properties(
        &mut self,
        cx: &Context,
        properties: Attribute,
    ) -> Result<Vec<NamedAttr>> {
        let Some(def) = self.def() else {
            cx.check_owns(properties.0);
            self.words = SmallVec::from_slice(&[word_for(Some(properties))]);
            return Ok(Vec::new());
        };
        crate::ensure!(def.word_count() > 0, "it has no properties, but was given {properties}");
        let Some(dict) = properties.cast::<DictionaryAttr>() else {
            bail!("its properties must be a dictionary, found {properties}");
        };
        let mut unknown = Vec::new();
        for attr in dict.entries(cx) {
            if !self.set_inherent(cx, *attr)? {
                unknown.push(*attr);
            }
        }
        Ok(unknown)
    }

    #[inline]
    pub(crate) fn slot_attr(&self, slot: usize) -> Option<Attribute> {
        attr_in(self.words[slot])
    }

    pub(crate) fn field_range(
        &self,
        def: &OpDef,
        side: usize,
        field: usize,
    ) -> std::ops::Range<usize> {
        let total = [self.operands.len(), self.results.len()][side];
        field_range(def.fields(side), &self.words[def.size_words(side)], total, field)
    }

    #[inline]
    pub(crate) fn record_size(&mut self, side: usize, field: usize, size: usize) {
        if let Some(def) = self.def().filter(|def| def.sizing[side] == Sizing::Segments) {
            self.words[def.size_words(side)][field] = size as u64;
        }
    }

    #[inline]
    pub(crate) fn append_results(&mut self, field: usize, types: &[Type]) {
        self.results.extend_from_slice(types);
        self.record_size(1, field, types.len());
    }

    /// Without stored sizes, uneven groups would be divided otherwise than they were given.
    #[inline]
    fn assert_equal_size(&self, side: usize, field: usize, size: usize) {
        let Some(def) = self.def().filter(|def| def.sizing[side] == Sizing::Equal) else { return };
        let fields = &def.fields(side)[..=field];
        if !fields[field].arity.is_single() {
            let singles = fields.iter().filter(|field| field.arity.is_single()).count();
            let so_far = [self.operands.len(), self.results.len()][side];
            let is_even = so_far - singles == size * (field - singles);
            assert!(is_even, "the groups of values of '{}' must be of one size", def.name());
        }
    }
}

/// For generated builders, which give the fields in order.
#[doc(hidden)]
impl OpState {
    #[inline]
    pub(crate) fn push_operands(&mut self, field: usize, values: &[Value]) {
        self.assert_equal_size(0, field, values.len());
        self.operands.extend_from_slice(values);
        self.record_size(0, field, values.len());
    }

    pub(crate) fn push_nested_operands(
        &mut self,
        cx: &Context,
        field: usize,
        lists: &[Vec<Value>],
    ) {
        self.push_operands(field, &lists.concat());
        self.set_nested_lengths(cx, field, lists.iter().map(Vec::len));
    }

    pub(crate) fn set_nested_lengths(
        &mut self,
        cx: &Context,
        field: usize,
        lengths: impl Iterator<Item = usize>,
    ) {
        let slot =
            self.def().expect("only a registered op has fields").operands()[field].lengths_slot;
        self.set_slot_attr(
            slot.into(),
            Some(DenseArrayAttr::of(cx, lengths.map(|length| length as i32)).into()),
        );
    }

    #[inline]
    pub(crate) fn push_results(&mut self, field: usize, types: &[Type]) {
        if !self.infers_results {
            self.assert_equal_size(1, field, types.len());
        }
        self.append_results(field, types);
    }

    #[inline]
    pub(crate) fn push_inferred_result(&mut self, field: usize) {
        self.append_results(field, &[Type(Raw::PENDING)]);
        self.infers_results = true;
    }

    /// `None` stands for an empty region, which is made with the op.
    pub(crate) fn push_region(&mut self, region: Option<Region>) {
        self.regions.push(region.unwrap_or(Region::DANGLING));
    }

    /// `None` leaves the default.
    #[inline]
    pub fn set_slot_attr(&mut self, slot: usize, attr: Option<Attribute>) {
        if attr.is_some() {
            self.words[slot] = word_for(attr);
        }
    }

    pub fn set_slot_property(&mut self, slot: usize, value: AnyProperty) {
        self.natives.retain(|(given, _)| *given != slot);
        self.natives.push((slot, value));
    }
}
