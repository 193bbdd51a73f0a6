//! Interfaces: finding the model that implements one for an op, type, attribute or dialect.

use std::any::Any;
use std::ops::Deref;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{OnceLock, PoisonError, RwLock, RwLockReadGuard};

use super::{Handle, KindCell, Site, Subject, Target, View};
use crate::context::{Kind, Raw, catalog};
use crate::util::HashMap;
use crate::{Context, Ir, Op, OpName, Result, bail};

type VerifyOp = fn(Op, &Ir) -> Result<()>;

#[doc(hidden)]
pub struct InterfaceDef {
    pub name: &'static str,
    pub supers: &'static [fn() -> &'static InterfaceDef],
    pub verify_op: Option<VerifyOp>,
    pub verify_regions: Option<VerifyOp>,
    pub verify_kind: Option<fn(Raw, &Context) -> Result<()>>,
}

impl InterfaceDef {
    pub const fn of<I: Interface + ?Sized>() -> &'static Self {
        &I::TABLE.def
    }

    /// Greater than that of each super-interface.
    pub(crate) fn depth(&self) -> usize {
        self.supers.iter().map(|def| def().depth() + 1).max().unwrap_or(0)
    }
}

/// The `dyn` type of a trait declared with `#[interface]`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an interface",
    note = "put `#[interface(Op)]`, `#[interface(Type)]`, `#[interface(Attribute)]` or `#[interface(Dialect)]` on the trait"
)]
pub trait Interface: Sync + 'static {
    /// What it is about.
    type Subject: Subject;

    /// A value with the interface's methods that take no `self`.
    type Statics;

    #[doc(hidden)]
    const TABLE: &'static InterfaceTable<Self>;

    #[doc(hidden)]
    fn statics(model: &'static Self) -> Self::Statics;
}

/// Holds for the `dyn` type of an interface that `T` implements.
#[diagnostic::on_unimplemented(
    message = "`{T}` does not implement the interface `{Self}`",
    note = "write an `impl` of the interface for `{T}`, under `#[implement]`; the trait itself needs `#[interface(..)]`"
)]
pub trait ImplementedBy<T>: Interface {
    #[doc(hidden)]
    const MODEL: &'static Self;
}

/// Lets a model take a super-interface from another implementer; see `#[model(inherits(..))]`.
#[doc(hidden)]
pub trait Inherits<I: ?Sized> {
    type From: Handle;
}

/// One implementation of an interface. A process that starts reads thousands, and runs no code of theirs.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct ModelDef {
    pub(crate) interface: &'static InterfaceDef,
    kind: &'static KindCell,
    target: fn(Kind) -> Target,
    /// Stores the model in an `Option<&'static I>`.
    store: fn(&mut dyn Any),
    applies: Option<fn(Op, &Ir) -> bool>,
    pub(crate) site: Site,
}

impl ModelDef {
    pub const fn new<I: ImplementedBy<T> + ?Sized, T: Handle>(site: Site) -> Self {
        let store = |slot: &mut dyn Any| {
            *slot.downcast_mut().expect("a slot of this interface") = Some(I::MODEL)
        };
        Self {
            interface: InterfaceDef::of::<I>(),
            kind: T::KIND,
            target: T::TARGET,
            store,
            applies: T::APPLIES,
            site,
        }
    }

    pub(crate) fn target(&self) -> Target {
        (self.target)(self.kind.get())
    }

    fn model<I: Interface + ?Sized>(&self) -> Option<&'static I> {
        let mut slot = None;
        (self.store)(&mut slot);
        slot
    }
}

#[doc(hidden)]
pub struct InterfaceTable<I: ?Sized + 'static> {
    def: InterfaceDef,
    linked: OnceLock<Linked<I>>,
}

struct Linked<I: ?Sized + 'static> {
    by_kind: Vec<Option<&'static I>>,
    has_fallbacks: bool,
}

impl<I: Interface + ?Sized> InterfaceTable<I> {
    pub const fn new(def: InterfaceDef) -> Self {
        Self { def, linked: OnceLock::new() }
    }

    #[inline]
    fn linked(&self) -> &Linked<I> {
        self.linked.get_or_init(|| {
            let mut linked = Linked { by_kind: Vec::new(), has_fallbacks: false };
            for (target, def) in catalog().models_of(&self.def) {
                let (Target::Op(kind) | Target::Kind(kind) | Target::Dialect(kind)) = target else {
                    linked.has_fallbacks = true;
                    continue;
                };
                linked.by_kind.resize(linked.by_kind.len().max(usize::from(kind) + 1), None);
                linked.by_kind[usize::from(kind)] = def.model();
            }
            linked
        })
    }

    /// Whether a linked model or fallback may answer for ops of this kind.
    pub(crate) fn could_answer_for(&self, op: Option<&super::OpDef>) -> bool {
        let Some(op) = op else { return self.linked().has_fallbacks };
        let targets = [Target::Op(op.kind.get()), Target::Fallback(op.dialect.kind.get())];
        targets.into_iter().any(|target| catalog().model(&self.def, target).is_some())
    }

    #[inline]
    fn find(&self, cx: &Context, kind: Kind, op: Option<(Op, &Ir)>) -> Option<&'static I> {
        let linked = self.linked();
        match linked.by_kind.get(usize::from(kind)) {
            Some(Some(model)) => Some(*model),
            _ if linked.has_fallbacks || cx.attached().any() => {
                self.def.find_elsewhere(cx, I::Subject::target(kind), op)?.model()
            }
            _ => None,
        }
    }
}

impl InterfaceDef {
    /// Looks among the models attached to `cx`, then for a fallback of the op's dialect.
    #[inline(never)]
    fn find_elsewhere(
        &self,
        cx: &Context,
        target: Target,
        op: Option<(Op, &Ir)>,
    ) -> Option<ModelDef> {
        cx.model(self, target).or_else(|| {
            let (op, ir) = op?;
            let fallback = cx.model(self, Target::Fallback(op.dialect(ir)?.0.kind.get()))?;
            fallback.applies.is_none_or(|applies| applies(op, ir)).then_some(fallback)
        })
    }
}

/// An op, type, attribute or dialect seen through interface `I`, which this value implements.
///
/// It comes from [`Ir::cast`] or [`Context::cast`], and dereferences to its subject.
pub struct Dyn<I: Interface + ?Sized> {
    subject: I::Subject,
    model: &'static I,
}

impl<I: Interface + ?Sized> Dyn<I> {
    /// The interface's methods that take no `self`.
    pub fn statics(self) -> I::Statics {
        I::statics(self.model)
    }

    #[doc(hidden)]
    #[inline]
    pub fn parts(this: &Self) -> (&'static I, I::Subject) {
        (this.model, this.subject)
    }
}

impl<I: Interface + ?Sized> Clone for Dyn<I> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<I: Interface + ?Sized> Copy for Dyn<I> {}

impl<I: Interface<Subject: std::fmt::Debug> + ?Sized> std::fmt::Debug for Dyn<I> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.subject.fmt(f)
    }
}

impl<I: Interface + ?Sized> Deref for Dyn<I> {
    type Target = I::Subject;

    #[inline]
    fn deref(&self) -> &I::Subject {
        &self.subject
    }
}

impl<I: Interface + ?Sized> View<I::Subject> for Dyn<I> {
    #[inline]
    fn subject(&self) -> I::Subject {
        self.subject
    }

    #[inline]
    fn __rebuild(&self, subject: I::Subject) -> Self {
        Self { subject, model: self.model }
    }
}

/// The models that [`Context::attach`] added.
#[derive(Default)]
pub(crate) struct AttachedModels {
    any: AtomicBool,
    by_target: RwLock<HashMap<Target, Vec<ModelDef>>>,
}

impl AttachedModels {
    #[inline]
    pub fn any(&self) -> bool {
        self.any.load(Ordering::Relaxed)
    }

    fn read(&self) -> RwLockReadGuard<'_, HashMap<Target, Vec<ModelDef>>> {
        self.by_target.read().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub fn interfaces_of(&self, target: Target) -> Vec<&'static InterfaceDef> {
        if !self.any() {
            return Vec::new();
        }
        self.read().get(&target).into_iter().flatten().map(|model| model.interface).collect()
    }
}

impl Context {
    /// Sees a type, attribute or dialect through interface `I`, if it implements that.
    ///
    /// ```
    /// # use isogloss::prelude::*;
    /// #[interface(Type)]
    /// trait StorageSize {
    ///     fn bytes(&self) -> u32;
    /// }
    ///
    /// #[implement]
    /// impl StorageSize for IntegerType {
    ///     fn bytes(&self) -> u32 {
    ///         self.width().div_ceil(8)
    ///     }
    /// }
    ///
    /// let cx = Context::new();
    /// assert_eq!(cx.cast::<dyn StorageSize>(Type::I32).unwrap().bytes(), 4);
    /// assert!(cx.cast::<dyn StorageSize>(Type::F32).is_none());
    /// ```
    ///
    /// # Panics
    /// If `I` is an interface of ops, which need [`Ir::cast`].
    #[inline]
    #[track_caller]
    pub fn cast<I: Interface + ?Sized>(&self, subject: impl Into<I::Subject>) -> Option<Dyn<I>> {
        let subject = subject.into();
        I::TABLE.find(self, subject.kind_in(None), None).map(|model| Dyn { subject, model })
    }

    /// The methods of `I` that take no `self`, for ops of this name.
    pub fn statics<I: Interface<Subject = Op> + ?Sized>(&self, name: OpName) -> Option<I::Statics> {
        self.statics_of_kind::<I>(name.def(self)?.kind.get())
    }

    #[inline]
    pub(crate) fn statics_of_kind<I: Interface + ?Sized>(&self, kind: Kind) -> Option<I::Statics> {
        I::TABLE.find(self, kind, None).map(I::statics)
    }

    /// Adds the model `M`, written under `#[implement(manual)]`, to this context alone.
    ///
    /// # Errors
    /// If its target has the interface already, or lacks a super-interface.
    #[track_caller]
    pub fn attach<I: ImplementedBy<M> + ?Sized, M: Handle>(&self) -> Result<()> {
        let caller = std::panic::Location::caller();
        self.attach_model(ModelDef::new::<I, M>(Site::new(caller.file(), caller.line())))
    }

    fn attach_model(&self, model: ModelDef) -> Result<()> {
        let (interface, target) = (model.interface, model.target());
        if let Some(missing) =
            interface.supers.iter().find(|def| self.model(def(), target).is_none())
        {
            let (_, target) = self.catalog().describe(target);
            bail!(
                "`{}` extends `{}`, so attach that to {target} first",
                interface.name,
                missing().name
            );
        }
        let mut by_target =
            self.attached().by_target.write().unwrap_or_else(PoisonError::into_inner);
        let models = by_target.entry(target).or_default();
        let attached = models.iter().find(|other| other.interface == interface);
        if let Some(rival) = self.catalog().model(interface, target).or(attached) {
            bail!("{}", self.catalog().describe_rivals(rival, &model));
        }
        models.push(model);
        self.attached().any.store(true, Ordering::Relaxed);
        Ok(())
    }

    fn model(&self, interface: &InterfaceDef, target: Target) -> Option<ModelDef> {
        self.catalog().model(interface, target).copied().or_else(|| {
            self.attached()
                .read()
                .get(&target)?
                .iter()
                .find(|model| model.interface == interface)
                .copied()
        })
    }
}

impl Ir {
    /// Sees an op, type, attribute or dialect through interface `I`, if it implements that.
    ///
    /// Linked models come first, then those attached to the context, then the fallback of the
    /// op's dialect.
    #[inline]
    #[track_caller]
    pub fn cast<I: Interface + ?Sized>(&self, subject: impl Into<I::Subject>) -> Option<Dyn<I>> {
        let subject = subject.into();
        let op = subject.as_op().map(|op| (op, self));
        I::TABLE.find(self, subject.kind_in(Some(self)), op).map(|model| Dyn { subject, model })
    }
}
