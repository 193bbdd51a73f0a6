//! The guises in which patterns and passes take an op.

use std::marker::PhantomData;
use std::ops::Deref;

use super::{DefinedOp, Dyn, Interface, OpDef, OpTrait};
use crate::{Ir, Op};

/// What a pattern can be rooted at, or a pass run on: a declared op, `Dyn<dyn Interface>`,
/// [`WithTrait<Trait>`], or [`Op`] for any.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not stand for an op",
    note = "take a declared op, `Dyn<dyn SomeInterface>`, `WithTrait<SomeTrait>` or `Op`"
)]
pub trait OpView: Sized {
    /// The one kind of op, if there is only one.
    #[doc(hidden)]
    fn only_def() -> Option<&'static OpDef> {
        None
    }

    #[doc(hidden)]
    fn could_match(def: Option<&'static OpDef>, has_attached_models: bool) -> bool;

    #[doc(hidden)]
    fn matched(op: Op, ir: &Ir) -> Option<Self>;
}

impl OpView for Op {
    fn could_match(_: Option<&'static OpDef>, _: bool) -> bool {
        true
    }

    fn matched(op: Op, _: &Ir) -> Option<Self> {
        Some(op)
    }
}

#[diagnostic::do_not_recommend]
impl<T: DefinedOp> OpView for T {
    fn only_def() -> Option<&'static OpDef> {
        Some(T::def())
    }

    fn could_match(def: Option<&'static OpDef>, _: bool) -> bool {
        def == Some(T::def())
    }

    fn matched(op: Op, ir: &Ir) -> Option<Self> {
        op.cast(ir)
    }
}

impl<I: Interface<Subject = Op> + ?Sized> OpView for Dyn<I> {
    fn could_match(def: Option<&'static OpDef>, has_attached_models: bool) -> bool {
        has_attached_models || I::TABLE.could_answer_for(def)
    }

    fn matched(op: Op, ir: &Ir) -> Option<Self> {
        ir.cast(op)
    }
}

/// An op that has trait `T`. It dereferences to the [`Op`].
pub struct WithTrait<T>(Op, PhantomData<fn() -> T>);

impl<T> Clone for WithTrait<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for WithTrait<T> {}

impl<T> std::fmt::Debug for WithTrait<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl<T> Deref for WithTrait<T> {
    type Target = Op;

    fn deref(&self) -> &Op {
        &self.0
    }
}

impl<T: OpTrait> OpView for WithTrait<T> {
    fn could_match(def: Option<&'static OpDef>, _: bool) -> bool {
        def.is_some_and(OpDef::has_trait::<T>)
    }

    fn matched(op: Op, ir: &Ir) -> Option<Self> {
        op.has_trait::<T>(ir).then_some(Self(op, PhantomData))
    }
}
