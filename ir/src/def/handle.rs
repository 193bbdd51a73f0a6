//! What ties a declared Rust type to the op, type, attribute or dialect that it stands for.

use super::{Dialect, KindCell, OpDef};
use crate::context::Kind;
use crate::{Attribute, Ir, Op, Type};

/// What a model implements an interface for.
#[doc(hidden)]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Target {
    Op(Kind),
    /// A type or an attribute.
    Kind(Kind),
    Dialect(Kind),
    /// Any op of this dialect that has no model of its own.
    Fallback(Kind),
}

mod sealed {
    pub trait Sealed {}
    impl Sealed for crate::Op {}
    impl Sealed for crate::Type {}
    impl Sealed for crate::Attribute {}
    impl Sealed for crate::def::Dialect {}
}

/// What an interface can be about: [`Op`], [`Type`], [`Attribute`] or [`Dialect`].
pub trait Subject: sealed::Sealed + Copy + Send + Sync + 'static {
    #[doc(hidden)]
    fn target(kind: Kind) -> Target;

    /// Only an op needs `ir`. An unregistered one has kind 0.
    #[doc(hidden)]
    fn kind_in(self, ir: Option<&Ir>) -> Kind;

    #[doc(hidden)]
    fn as_op(self) -> Option<Op> {
        None
    }
}

impl Subject for Op {
    fn target(kind: Kind) -> Target {
        Target::Op(kind)
    }

    #[inline]
    #[track_caller]
    fn kind_in(self, ir: Option<&Ir>) -> Kind {
        self.kind(ir.expect("cast an op through its `Ir`, not through the `Context`"))
    }

    #[inline]
    fn as_op(self) -> Option<Op> {
        Some(self)
    }
}

macro_rules! subject_with_own_kind {
    ($($subject:ty: $target:ident, |$this:ident| $kind:expr;)*) => {$(
        impl Subject for $subject {
            fn target(kind: Kind) -> Target {
                Target::$target(kind)
            }

            #[inline]
            fn kind_in(self, _: Option<&Ir>) -> Kind {
                let $this = self;
                $kind
            }
        }
    )*};
}

subject_with_own_kind! {
    Type: Kind, |ty| ty.0.kind();
    Attribute: Kind, |attr| attr.0.kind();
    Dialect: Dialect, |dialect| dialect.0.kind.assigned();
}

/// Anything that stands for an op, type, attribute or dialect. Every interface extends it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot implement an interface of `{S}`",
    note = "an interface declared with `#[interface(Op)]` is for ops, `#[interface(Type)]` for types, and so on: change that, or the implementer",
    note = "the rules of a type go in `VerifyType`, and those of an attribute in `VerifyAttr`"
)]
pub trait View<S> {
    /// The untyped handle.
    fn subject(&self) -> S;

    /// Turns the placeholder in an interface's table into a handle for the subject at hand.
    #[doc(hidden)]
    fn __rebuild(&self, subject: S) -> Self
    where
        Self: Sized;
}

/// A declared op, type, attribute, dialect or model. The macros implement it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a declared op, type, attribute or dialect",
    note = "declare it with `#[op]`, `#[type_def]`, `#[attr_def]`, `#[dialect]` or `#[model]`"
)]
pub trait Handle: View<Self::Subject> + Copy + Send + Sync + 'static {
    /// Its untyped handle.
    type Subject: Subject;

    /// Carries the vtable of an interface, and is never read.
    #[doc(hidden)]
    const PLACEHOLDER: &'static Self;

    /// For a fallback model, the ops that it answers for.
    #[doc(hidden)]
    const APPLIES: Option<fn(Op, &Ir) -> bool> = None;

    #[doc(hidden)]
    const KIND: &'static KindCell;

    /// What a model with that kind is for.
    #[doc(hidden)]
    const TARGET: fn(Kind) -> Target = Self::Subject::target;

    #[doc(hidden)]
    #[inline]
    fn kind() -> Kind {
        Self::KIND.get()
    }

    #[doc(hidden)]
    fn wrap(subject: Self::Subject) -> Self;
}

/// An op declared with `#[op]`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an op",
    note = "name a struct declared with `#[op]`"
)]
pub trait DefinedOp: Handle<Subject = Op> {
    /// Its descriptor.
    fn def() -> &'static OpDef;
}

/// A dialect declared with `#[dialect]`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a dialect",
    note = "name a struct declared with `#[dialect]`"
)]
pub trait DefinedDialect: Handle<Subject = Dialect> {
    #[doc(hidden)]
    const DEF: &'static super::DialectDef;
}
