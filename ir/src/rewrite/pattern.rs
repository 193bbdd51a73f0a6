//! What a pattern is, and what it can be rooted at.

use std::marker::PhantomData;
use std::ops::Deref;

use super::Rewriter;
use crate::def::{DefinedOp, Dyn, Interface, OpDef, OpTrait};
use crate::{Ir, Op};

/// A rewrite of one op. [`#[pattern]`](crate::pattern) implements it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a pattern",
    note = "put `#[pattern]` on the function, or on an `impl` with a `rewrite` method"
)]
pub trait Pattern: Send + Sync + 'static {
    /// Its name in traces and in `disable-patterns`.
    fn name(&self) -> &'static str;

    /// Of the patterns for one op, those with more are tried first.
    fn benefit(&self) -> u16;

    #[doc(hidden)]
    fn could_match(&self, def: Option<&'static OpDef>, has_attached_models: bool) -> bool;

    #[doc(hidden)]
    fn apply(&self, op: Op, r: &mut Rewriter<'_>) -> Option<()>;
}

/// What a pattern's first parameter can be: a declared op, `Dyn<dyn Interface>`,
/// [`WithTrait<Trait>`], or [`Op`] for any.
#[diagnostic::on_unimplemented(
    message = "a pattern cannot be rooted at `{Self}`",
    note = "take a declared op, `Dyn<dyn SomeInterface>`, `WithTrait<SomeTrait>` or `Op`"
)]
pub trait PatternRoot: Sized {
    #[doc(hidden)]
    fn could_match(def: Option<&'static OpDef>, has_attached_models: bool) -> bool;

    #[doc(hidden)]
    fn matched(op: Op, ir: &Ir) -> Option<Self>;
}

impl PatternRoot for Op {
    fn could_match(_: Option<&'static OpDef>, _: bool) -> bool {
        true
    }

    fn matched(op: Op, _: &Ir) -> Option<Self> {
        Some(op)
    }
}

#[diagnostic::do_not_recommend]
impl<T: DefinedOp> PatternRoot for T {
    fn could_match(def: Option<&'static OpDef>, _: bool) -> bool {
        def == Some(T::def())
    }

    fn matched(op: Op, ir: &Ir) -> Option<Self> {
        op.cast(ir)
    }
}

impl<I: Interface<Subject = Op> + ?Sized> PatternRoot for Dyn<I> {
    fn could_match(def: Option<&'static OpDef>, has_attached_models: bool) -> bool {
        has_attached_models || I::table().could_answer_for(def)
    }

    fn matched(op: Op, ir: &Ir) -> Option<Self> {
        ir.cast(op)
    }
}

/// An op that has trait `T`, as the root of a pattern. It dereferences to the [`Op`].
pub struct WithTrait<T>(Op, PhantomData<fn() -> T>);

impl<T> Clone for WithTrait<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for WithTrait<T> {}

impl<T> Deref for WithTrait<T> {
    type Target = Op;

    fn deref(&self) -> &Op {
        &self.0
    }
}

impl<T: OpTrait> PatternRoot for WithTrait<T> {
    fn could_match(def: Option<&'static OpDef>, _: bool) -> bool {
        def.is_some_and(OpDef::has_trait::<T>)
    }

    fn matched(op: Op, ir: &Ir) -> Option<Self> {
        op.has_trait::<T>(ir).then_some(Self(op, PhantomData))
    }
}
