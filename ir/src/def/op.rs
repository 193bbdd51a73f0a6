//! Op descriptors.

use std::any::{Any, TypeId};
use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use super::format::{Format, FormatElement};
use super::infer::{Plan, Signature};
use super::{
    DerivedField, Dialect, DialectDef, InterfaceDef, KindCell, OpTrait, RegionField, Site, Sizing,
    Slot, SlotKind, SuccessorField, Target, TraitDef, ValueField,
};
use crate::builtin::StringAttr;
use crate::context::catalog;
use crate::{Attribute, Context, traits};

/// The names under which segment sizes appear as attributes: of operands, then of results.
const SIZES_NAMES: [&str; 2] = ["operandSegmentSizes", "resultSegmentSizes"];

/// Describes one kind of op. One engine verifies, parses and prints every op from this.
pub struct OpDef {
    pub(crate) dialect: &'static DialectDef,
    pub(crate) mnemonic: &'static str,
    pub(crate) rust_name: &'static str,
    pub(crate) doc: &'static str,
    pub(crate) signature: Signature,
    /// Of operands, then of results.
    pub(crate) sizing: [Sizing; 2],
    pub(crate) slots: &'static [Slot],
    pub(crate) regions: &'static [RegionField],
    pub(crate) successors: &'static [SuccessorField],
    pub(crate) derived: &'static [DerivedField],
    pub(crate) format: Option<Format>,
    /// A bit for each operand field, then result field, whose types the typed builder is given.
    pub(crate) built_types: u64,
    pub(crate) default_dialect: &'static str,
    pub(crate) facts: &'static [&'static (dyn Any + Sync)],
    pub(crate) site: Site,
    pub(crate) kind: &'static KindCell,
    pub(crate) digest: &'static OnceLock<Box<Digest>>,
}

/// The traits that the engine asks about for every op.
#[derive(Clone, Copy, Default)]
pub(crate) struct OpFlags {
    pub terminator: bool,
    pub isolated: bool,
    pub single_block: bool,
    pub no_terminator: bool,
    pub graph_regions: bool,
    pub symbol_table: bool,
    pub no_memory_effect: bool,
    pub commutative: bool,
    pub idempotent: bool,
    pub involution: bool,
    /// Where a constant op has its `value`.
    pub constant_slot: Option<u8>,
}

/// What follows from a descriptor, worked out when the op is first used.
pub struct Digest {
    pub(crate) name: String,
    pub(crate) flags: OpFlags,
    /// Each trait once, after those that it implies.
    pub(crate) traits: Vec<&'static TraitDef>,
    /// Those of them whose verifiers look beyond the op's types and inherent attributes.
    pub(crate) contextual_traits: Vec<&'static TraitDef>,
    pub(crate) has_natives: bool,
    /// The interfaces with verifiers, each after its super-interfaces.
    pub(crate) checked_interfaces: Vec<&'static InterfaceDef>,
    pub(crate) implicit_terminator: Option<fn() -> &'static OpDef>,
    /// Whether every operand and result field is single.
    pub(crate) is_fixed_size: bool,
    word_count: usize,
    pub(crate) format_elements: &'static [FormatElement],
    /// Whether some valid ops may have no custom form, because of its format's groups.
    pub(crate) format_ties_fields: bool,
    /// Slots and segment sizes, sorted by name.
    pub(crate) inherent: Vec<(&'static str, Inherent)>,
    pub(crate) parse_plan: Plan,
    pub(crate) build_plan: Plan,
}

/// What an inherent name stands for.
#[derive(Clone, Copy)]
pub(crate) enum Inherent {
    Slot(usize),
    /// The segment sizes of operands (0) or results (1).
    Sizes(usize),
}

impl OpDef {
    pub(crate) const OLD_SIZES_NAMES: [&str; 2] = ["operand_segment_sizes", "result_segment_sizes"];

    /// Its full name, such as `arith.addi`.
    pub fn name(&self) -> String {
        format!("{}.{}", self.dialect.name, self.mnemonic)
    }

    /// Its name after the dialect's prefix.
    pub fn mnemonic(&self) -> &'static str {
        self.mnemonic
    }

    /// The name of its struct, such as `AddIOp`.
    pub fn rust_name(&self) -> &'static str {
        self.rust_name
    }

    /// Its dialect.
    pub fn dialect(&self) -> Dialect {
        Dialect(self.dialect)
    }

    /// Its doc comment.
    pub fn doc(&self) -> &'static str {
        self.doc
    }

    /// Its operand fields.
    pub fn operands(&self) -> &'static [ValueField] {
        self.signature.operands
    }

    /// Its result fields.
    pub fn results(&self) -> &'static [ValueField] {
        self.signature.results
    }

    /// How its operands, and then its results, are shared among their fields.
    pub fn sizing(&self) -> [Sizing; 2] {
        self.sizing
    }

    /// The slot that holds the length of each list in an operand field, if that is a list of lists.
    pub fn lengths_of(&self, field: &ValueField) -> Option<&'static Slot> {
        self.slots
            .get(usize::from(field.lengths_slot))
            .filter(|_| field.arity == super::Arity::Nested)
    }

    /// Its inherent attributes and native properties.
    pub fn slots(&self) -> &'static [Slot] {
        self.slots
    }

    /// Its region fields.
    pub fn regions(&self) -> &'static [RegionField] {
        self.regions
    }

    /// Its successor fields.
    pub fn successors(&self) -> &'static [SuccessorField] {
        self.successors
    }

    /// Its derived attributes.
    pub fn derived(&self) -> &'static [DerivedField] {
        self.derived
    }

    /// Its declarative format, if it has one.
    pub fn format(&self) -> Option<&'static str> {
        self.format.as_ref().map(|format| format.source)
    }

    /// Its traits, with those that they imply.
    pub fn traits(&self) -> &[&'static TraitDef] {
        &self.digest().traits
    }

    /// Whether it has trait `T`.
    pub fn has_trait<T: OpTrait>(&self) -> bool {
        self.traits().iter().any(|def| def.id == TypeId::of::<T>())
    }

    /// The value of type `T` among its `facts(..)`. A member's comes before its family's.
    pub fn fact<T: Any>(&self) -> Option<&'static T> {
        self.facts.iter().rev().find_map(|fact| (*fact as &dyn Any).downcast_ref())
    }

    /// The names of the interfaces that linked code implements for it.
    pub fn interfaces(&self) -> impl Iterator<Item = &'static str> {
        catalog()
            .interfaces_of(Target::Op(self.kind.assigned()), |_| true)
            .into_iter()
            .map(|def| def.name)
    }

    #[inline]
    pub(crate) fn digest(&self) -> &Digest {
        self.digest.get_or_init(|| Digest::new(self))
    }

    /// Operand fields for side 0, result fields for side 1.
    #[inline]
    pub(crate) fn fields(&self, side: usize) -> &'static [ValueField] {
        [self.signature.operands, self.signature.results][side]
    }

    /// An op's words are its slots, then any operand segment sizes, then any result segment sizes.
    #[inline]
    pub(crate) fn size_words(&self, side: usize) -> Range<usize> {
        let count = |side: usize| {
            if self.sizing[side] == Sizing::Segments { self.fields(side).len() } else { 0 }
        };
        let start = self.slots.len() + if side == 1 { count(0) } else { 0 };
        start..start + count(side)
    }

    #[inline]
    pub(crate) fn word_count(&self) -> usize {
        self.digest().word_count
    }

    pub(crate) fn inherent(&self, name: &[u8]) -> Option<Inherent> {
        let renamed = Self::OLD_SIZES_NAMES.iter().position(|old| old.as_bytes() == name);
        let name = renamed.map_or(name, |side| SIZES_NAMES[side].as_bytes());
        self.digest()
            .inherent
            .iter()
            .find(|(known, _)| known.as_bytes() == name)
            .map(|(_, inherent)| *inherent)
    }
}

impl fmt::Debug for OpDef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

impl Digest {
    #[cold]
    fn new(def: &OpDef) -> Box<Self> {
        fn flatten(def: &'static TraitDef, all: &mut Vec<&'static TraitDef>) {
            def.implies.iter().for_each(|implied| flatten(implied, all));
            if all.iter().all(|known| known.id != def.id) {
                all.push(def);
            }
        }
        let mut all = Vec::new();
        def.signature.traits.iter().for_each(|listed| flatten(listed, &mut all));
        let has = |id| all.iter().any(|def| def.id == id);
        let flags = OpFlags {
            terminator: has(TypeId::of::<traits::Terminator>()),
            isolated: has(TypeId::of::<traits::IsolatedFromAbove>()),
            single_block: has(TypeId::of::<traits::SingleBlock>()),
            no_terminator: has(TypeId::of::<traits::NoTerminator>()),
            graph_regions: has(TypeId::of::<traits::GraphRegions>()),
            symbol_table: has(TypeId::of::<traits::HasSymbolTable>()),
            no_memory_effect: has(TypeId::of::<traits::NoMemoryEffect>()),
            commutative: has(TypeId::of::<traits::Commutative>()),
            idempotent: has(TypeId::of::<traits::Idempotent>()),
            involution: has(TypeId::of::<traits::Involution>()),
            constant_slot: (def.slots.iter().position(|slot| slot.name == "value"))
                .filter(|_| has(TypeId::of::<traits::ConstantLike>()))
                .map(|slot| slot as u8),
        };
        let slots =
            def.slots.iter().enumerate().map(|(index, slot)| (slot.name, Inherent::Slot(index)));
        let sizes = (0..2).filter(|side| def.sizing[*side] == Sizing::Segments);
        let mut inherent: Vec<_> =
            slots.chain(sizes.map(|side| (SIZES_NAMES[side], Inherent::Sizes(side)))).collect();
        inherent.sort_by_key(|(name, _)| *name);
        let format_elements = def.format.as_ref().map_or(&[][..], Format::decode);
        Box::new(Self {
            name: def.name(),
            flags,
            checked_interfaces: catalog().interfaces_of(Target::Op(def.kind.assigned()), |def| {
                def.verify_op.or(def.verify_regions).is_some()
            }),
            implicit_terminator: all.iter().find_map(|def| def.implicit_terminator),
            contextual_traits: all
                .iter()
                .copied()
                .filter(|def| !def.reads_only_signature)
                .collect(),
            has_natives: def.slots.iter().any(Slot::is_native),
            word_count: def.size_words(1).end,
            traits: all,
            is_fixed_size: def
                .operands()
                .iter()
                .chain(def.results())
                .all(|field| field.arity.is_single()),
            format_elements,
            format_ties_fields: format_elements.iter().any(FormatElement::ties_fields),
            inherent,
            parse_plan: def
                .signature
                .plan(def.format.as_ref().map_or(0, |format| format.written_types)),
            build_plan: def.signature.plan(def.built_types),
        })
    }
}

/// The attributes that one context has for a descriptor.
pub(crate) struct OpConstants {
    pub name: StringAttr,
    /// The words of an op that has been given nothing.
    pub initial_words: Box<[u64]>,
    /// By slot.
    pub defaults: Box<[Option<Attribute>]>,
}

impl OpConstants {
    pub fn new(def: &OpDef, cx: &Context) -> Self {
        let mut initial_words = vec![0; def.word_count()].into_boxed_slice();
        let mut defaults = vec![None; def.slots.len()].into_boxed_slice();
        for (index, slot) in def.slots.iter().enumerate() {
            if let SlotKind::Attr { optional, default: Some(make), .. } = slot.kind {
                let default = *defaults[index].insert(make(cx));
                initial_words[index] = if optional { 0 } else { default.0.bits() };
            }
        }
        Self { name: StringAttr::get(cx, &def.digest().name), initial_words, defaults }
    }
}
