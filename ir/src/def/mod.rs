//! What the macros expand to: descriptors, constraints, traits and interfaces.
//!
//! Descriptors can be read at run time, starting from a [`Dialect`].

pub(crate) mod check;
mod constraint;
mod dialect;
mod elements;
mod enums;
pub(crate) mod field;
pub(crate) mod format;
mod format_code;
mod handle;
pub(crate) mod infer;
mod interface;
mod kind;
mod op;
mod op_trait;
mod property;
mod property_impls;
mod view;

use std::fmt;
use std::sync::atomic::{AtomicU16, Ordering};

pub use constraint::{AttrCheck, AttrConstraint, TypeCheck, TypeConstraint};
pub use dialect::{Dialect, DialectDef};
pub use elements::{Element, ElementFns, SubElements};
pub use enums::{Enum, EnumCase, EnumCheck, EnumDef};
pub use field::{
    Arity, Attr, BlockCount, Derived, DerivedField, Flag, OpResult, Operand, RegionField, Sizing,
    Slot, SlotKind, Successor, SuccessorField, ValueField,
};
pub use handle::{DefinedDialect, DefinedOp, Handle, Subject, Target, View};
pub(crate) use interface::AttachedModels;
pub use interface::{
    Dyn, ImplementedBy, Inherits, Interface, InterfaceDef, InterfaceTable, ModelDef,
};
pub use kind::{Category, KindDef, ParamDef};
pub use op::OpDef;
pub(crate) use op::{Digest, Inherent, OpConstants, OpFlags};
pub use op_trait::{EqualTypes, Needs, OpTrait, TraitDef};
pub(crate) use property::AnyProperty;
pub use property::{
    FromAttr, Identity, Property, PropertyFns, ToAttr, property_dictionary, property_entry,
};
pub use view::{OpView, WithTrait};

use crate::context::Kind;

/// Where in Rust source something was declared.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Site {
    file: &'static str,
    line: u32,
}

impl Site {
    pub const fn new(file: &'static str, line: u32) -> Self {
        Self { file, line }
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// A descriptor's kind: 0 until the first context is built.
#[doc(hidden)]
pub struct KindCell(AtomicU16);

impl KindCell {
    pub const fn new(kind: Kind) -> Self {
        Self(AtomicU16::new(kind))
    }

    #[inline]
    pub fn get(&self) -> Kind {
        self.0.load(Ordering::Relaxed)
    }

    /// The kind, for code that may run before any context exists.
    #[inline]
    pub fn assigned(&self) -> Kind {
        if self.get() == 0 {
            crate::context::catalog();
        }
        self.get()
    }

    pub(crate) fn set(&self, kind: Kind) {
        self.0.store(kind, Ordering::Relaxed);
    }
}

/// Descriptors are statics, so one is equal only to itself.
macro_rules! equal_by_address {
    ($($def:ty),*) => {$(
        impl PartialEq for $def {
            fn eq(&self, other: &Self) -> bool {
                std::ptr::eq(self, other)
            }
        }

        impl Eq for $def {}

        impl std::hash::Hash for $def {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                std::ptr::hash(self, state);
            }
        }
    )*};
}

equal_by_address!(DialectDef, OpDef, KindDef, InterfaceDef);
