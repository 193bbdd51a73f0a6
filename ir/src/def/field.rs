//! The fields of an op: the marker types that declare them, and their descriptors.

use std::marker::PhantomData;
use std::ops::Range;

use super::{AnyProperty, AttrCheck, PropertyFns, TypeCheck};
use crate::constraints::AnyType;
use crate::{Attribute, Context, Ir, Op};

/// Declares an operand whose type meets `C`. Wrap it in `Option`, `Vec` or `Vec<Vec<_>>` for others.
pub struct Operand<C: ?Sized = AnyType>(PhantomData<C>);

/// Declares a result whose type meets `C`. Wrap it in `Option` or `Vec` for others.
pub struct OpResult<C: ?Sized = AnyType>(PhantomData<C>);

/// Declares an inherent attribute that meets `C`. Wrap it in `Option` if it may be absent.
pub struct Attr<C: ?Sized>(PhantomData<C>);

/// Declares an inherent unit attribute, read and set as a `bool`.
pub struct Flag(());

/// Declares a successor block. Wrap it in `Vec` for any number.
pub struct Successor(());

/// Declares an attribute that the op's method of the same name computes.
pub struct Derived<T>(PhantomData<T>);

/// How many items a field stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Arity {
    /// Exactly one.
    Single,
    /// One or none.
    Optional,
    /// Any number.
    Variadic,
    /// Any number of lists, whose lengths an attribute holds.
    Nested,
}

impl Arity {
    pub(crate) const fn is_single(self) -> bool {
        matches!(self, Self::Single)
    }
}

/// How a list of operands or results is divided among fields of varying size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sizing {
    /// They share equally what the single fields leave.
    Equal,
    /// The op stores each field's size.
    Segments,
}

/// Describes a field of operands or results.
pub struct ValueField {
    /// The field's name.
    pub name: &'static str,
    /// The field's doc comment.
    pub doc: &'static str,
    /// How many values it stands for.
    pub arity: Arity,
    #[doc(hidden)]
    pub check: &'static TypeCheck,
    /// For a nested field, the slot with its lists' lengths.
    #[doc(hidden)]
    pub lengths_slot: u8,
}

crate::util::debug_fields!(ValueField: name, arity);

impl ValueField {
    /// What its types must be, in words.
    pub fn constraint(&self) -> String {
        (self.check.describe)()
    }
}

/// The part of `total` values that `fields[index]` has. `sizes` is empty unless they are stored.
///
/// The range is always within `total`, even for an op that would not verify.
#[inline]
pub(crate) fn field_range(
    fields: &[ValueField],
    sizes: &[u64],
    total: usize,
    index: usize,
) -> Range<usize> {
    let (start, len) = if sizes.is_empty() {
        let singles =
            |fields: &[ValueField]| fields.iter().filter(|field| field.arity.is_single()).count();
        let (fixed, fixed_before) = (singles(fields), singles(&fields[..index]));
        let share = total.saturating_sub(fixed).checked_div(fields.len() - fixed).unwrap_or(0);
        (
            fixed_before + (index - fixed_before) * share,
            if fields[index].arity.is_single() { 1 } else { share },
        )
    } else {
        (
            sizes[..index].iter().map(|size| *size as u32 as usize).sum(),
            sizes[index] as u32 as usize,
        )
    };
    start.min(total)..(start + len).min(total)
}

/// How many blocks a region may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BlockCount {
    /// The least.
    pub min: u32,
    /// The most.
    pub max: u32,
}

/// Describes a field of regions.
#[derive(Debug)]
#[non_exhaustive]
pub struct RegionField {
    /// The field's name.
    pub name: &'static str,
    /// The field's doc comment.
    pub doc: &'static str,
    /// How many regions it stands for. Only the last field can vary.
    pub arity: Arity,
    /// How many blocks each may have.
    pub blocks: BlockCount,
}

impl RegionField {
    #[doc(hidden)]
    pub const fn new(
        name: &'static str,
        doc: &'static str,
        arity: Arity,
        min: u32,
        max: u32,
    ) -> Self {
        Self { name, doc, arity, blocks: BlockCount { min, max } }
    }
}

/// Describes a field of successors.
#[derive(Debug)]
#[non_exhaustive]
pub struct SuccessorField {
    /// The field's name.
    pub name: &'static str,
    /// The field's doc comment.
    pub doc: &'static str,
    /// How many blocks it stands for. Only the last field can vary.
    pub arity: Arity,
}

impl SuccessorField {
    #[doc(hidden)]
    pub const fn new(name: &'static str, doc: &'static str, arity: Arity) -> Self {
        Self { name, doc, arity }
    }
}

/// Describes an inherent attribute or a native property.
#[non_exhaustive]
pub struct Slot {
    /// Its name in IR.
    pub name: &'static str,
    /// The field's doc comment.
    pub doc: &'static str,
    /// How many fields of operands are declared before it.
    pub operands_before: u8,
    pub(crate) kind: SlotKind,
}

crate::util::debug_fields!(Slot: name);

#[doc(hidden)]
pub enum SlotKind {
    /// A default is stored when a required attribute is not given, and only read for an optional one.
    Attr {
        check: AttrCheck,
        optional: bool,
        default: Option<fn(&Context) -> Attribute>,
    },
    Property {
        fns: &'static PropertyFns,
        default: Option<fn() -> AnyProperty>,
    },
}

impl Slot {
    #[doc(hidden)]
    pub const fn new(
        name: &'static str,
        doc: &'static str,
        operands_before: u8,
        kind: SlotKind,
    ) -> Self {
        Self { name, doc, operands_before, kind }
    }

    /// Whether it is declared as an `Attr<C>`.
    pub fn is_attr<C: super::AttrConstraint + ?Sized>(&self) -> bool {
        matches!(self.kind, SlotKind::Attr { check, .. } if check.id == std::any::TypeId::of::<C>())
    }

    /// Whether it can hold `attr`, or the property that `attr` stands for.
    pub fn accepts(&self, attr: Attribute, cx: &Context) -> bool {
        match self.kind {
            SlotKind::Attr { check, .. } => (check.accepts)(attr, cx),
            SlotKind::Property { fns, .. } => (fns.from_attr)(attr, cx).is_ok(),
        }
    }

    /// The enum that it holds, if it is an attribute that holds one.
    pub fn enum_def(&self) -> Option<&'static super::EnumDef> {
        self.cases().map(|cases| cases.def)
    }

    /// The attribute for the value of [that enum](Self::enum_def) with this number, if there is one.
    pub fn enum_attr(&self, bits: u32, cx: &Context) -> Option<Attribute> {
        (self.cases()?.make)(bits, cx)
    }

    fn cases(&self) -> Option<super::EnumCheck> {
        let SlotKind::Attr { check, .. } = self.kind else { return None };
        check.cases
    }

    /// Whether it is a Rust value kept in the op, and no attribute.
    pub fn is_native(&self) -> bool {
        matches!(self.kind, SlotKind::Property { .. })
    }

    /// Whether an op must be given it.
    pub fn is_required(&self) -> bool {
        matches!(
            self.kind,
            SlotKind::Attr { optional: false, default: None, .. }
                | SlotKind::Property { default: None, .. }
        )
    }

    /// The value that it has when none is given.
    pub fn default(&self, cx: &Context) -> Option<Attribute> {
        match self.kind {
            SlotKind::Attr { default, .. } => default.map(|make| make(cx)),
            SlotKind::Property { fns, default } => default.map(|make| (fns.to_attr)(&*make(), cx)),
        }
    }

    /// What it must be, in words; for a native property, its Rust type.
    pub fn constraint(&self) -> String {
        match self.kind {
            SlotKind::Attr { check, .. } => (check.describe)(),
            SlotKind::Property { fns, .. } => (fns.type_name)().into(),
        }
    }
}

/// Describes a derived attribute.
#[non_exhaustive]
pub struct DerivedField {
    /// Its name in IR.
    pub name: &'static str,
    /// The field's doc comment.
    pub doc: &'static str,
    /// Absent if its Rust type has no attribute form.
    pub(crate) materialize: Option<fn(Op, &Ir) -> Attribute>,
}

crate::util::debug_fields!(DerivedField: name);

impl DerivedField {
    #[doc(hidden)]
    pub const fn new(
        name: &'static str,
        doc: &'static str,
        materialize: Option<fn(Op, &Ir) -> Attribute>,
    ) -> Self {
        Self { name, doc, materialize }
    }
}
