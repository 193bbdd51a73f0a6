//! What ops, types and enum cases ask of the target that they run on.

use std::any::Any;

use crate::def::SlotKind;
use crate::{Context, Ir, Op, interface};

/// Conditions on a target. The Rust type of each is its class, so any dialect can add classes.
///
/// ```
/// # use isogloss::prelude::*;
/// # #[dialect(name = "chip")]
/// # pub struct Chip;
/// /// The first generation that has something.
/// struct Since(u32);
///
/// #[enum_def]
/// pub enum Cache {
///     Off,
///     #[requires(Since(5))]
///     Streaming,
/// }
///
/// #[op(dialect = Chip, name = "flush", requires(Since(3)), format = "$cache attr-dict")]
/// pub struct FlushOp {
///     cache: Attr<Cache>,
/// }
///
/// let mut ir = Ir::new(&Context::new());
/// let flush = ir.parse_op("chip.flush streaming")?;
/// assert_eq!(flush.requirements(&ir).of::<Since>().map(|since| since.0).max(), Some(5));
/// # Ok::<(), Diagnostic>(())
/// ```
#[derive(Debug, Default)]
pub struct Requirements(Vec<Box<dyn Any + Send + Sync>>);

impl Requirements {
    /// Adds a condition.
    pub fn add(&mut self, condition: impl Any + Send + Sync) {
        self.0.push(Box::new(condition));
    }

    /// The conditions of one class, in the order that they were added.
    pub fn of<Class: Any>(&self) -> impl Iterator<Item = &Class> {
        self.0.iter().filter_map(|condition| condition.downcast_ref())
    }
}

/// An op that not every target has. `#[op(requires(..))]` implements it.
#[interface(Op)]
pub trait OpAvailability {
    /// Adds what the op itself asks for. [`Op::requirements`] adds what its attributes do.
    fn require(&self, ir: &Ir, all: &mut Requirements);
}

/// A type that not every target has. `#[type_def(requires(..))]` implements it.
#[interface(Type)]
pub trait TypeAvailability {
    /// Adds what the type asks for, apart from the types inside it.
    fn require(&self, cx: &Context, all: &mut Requirements);
}

/// An attribute that not every target has. `#[attr_def(requires(..))]` implements it, and so does
/// `#[requires(..)]` on a case of an enum.
#[interface(Attribute)]
pub trait AttrAvailability {
    /// Adds what the attribute asks for.
    fn require(&self, cx: &Context, all: &mut Requirements);
}

impl Op {
    /// What it and its inherent attributes ask of a target. Its types and the ops inside it are
    /// not asked.
    pub fn requirements(self, ir: &Ir) -> Requirements {
        let mut all = Requirements::default();
        if let Some(own) = ir.cast::<dyn OpAvailability>(self) {
            own.require(ir, &mut all);
        }
        for slot in self.def(ir).map_or(&[][..], |def| def.slots()) {
            match (&slot.kind, self.inherent_attr(ir, slot.name)) {
                (SlotKind::Attr { check, .. }, Some(attr)) => (check.require)(attr, &mut all, ir),
                (_, Some(attr)) => require_attr(attr, &mut all, ir),
                (_, None) => {}
            }
        }
        all
    }
}

pub(crate) fn require_attr(attr: crate::Attribute, all: &mut Requirements, cx: &Context) {
    if let Some(attr) = cx.cast::<dyn AttrAvailability>(attr) {
        attr.require(cx, all);
    }
}
