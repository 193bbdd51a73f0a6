//! The impls that every typed handle of an op has.

use crate::Op;
use crate::def::{DefinedOp, Handle, KindCell, OpDef, View};

/// The least that an op's handle must say. Every item here is compiled once for each op, so all
/// that can be is left to blanket impls.
pub trait OpHandle: Copy + std::ops::Deref<Target = Op> + Send + Sync + 'static {
    const HANDLE: &'static OpHandleDef<Self>;
    /// Apart, so that a mistake in the descriptor is not reported again at each `impl`.
    const CELL: &'static KindCell;
}

pub struct OpHandleDef<T> {
    pub def: &'static OpDef,
    pub new: fn(Op) -> T,
    pub dangling: T,
}

#[diagnostic::do_not_recommend]
impl<T: OpHandle> Handle for T {
    type Subject = Op;
    const PLACEHOLDER: &'static Self = &T::HANDLE.dangling;
    const KIND: &'static KindCell = T::CELL;

    #[inline]
    fn wrap(op: Op) -> Self {
        (T::HANDLE.new)(op)
    }
}

#[diagnostic::do_not_recommend]
impl<T: OpHandle> DefinedOp for T {
    #[inline]
    fn def() -> &'static OpDef {
        T::HANDLE.def
    }
}

#[diagnostic::do_not_recommend]
impl<T: OpHandle> View<Op> for T {
    #[inline]
    fn subject(&self) -> Op {
        **self
    }

    #[inline]
    fn __rebuild(&self, op: Op) -> Self {
        (T::HANDLE.new)(op)
    }
}

#[diagnostic::do_not_recommend]
impl<T: OpHandle> From<T> for Op {
    #[inline]
    fn from(handle: T) -> Self {
        *handle
    }
}

/// A plain function takes less time to check than `==`.
#[inline]
pub fn same_op(a: Op, b: Op) -> bool {
    a == b
}

pub fn debug_op(name: &str, op: Op, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
    f.debug_tuple(name).field(&op).finish()
}

/// Implements all that a typed op handle has. Derives would take longer to compile.
#[doc(hidden)]
#[macro_export]
macro_rules! __op_handle {
    ($name:ident, $text:literal, $def:ident, $cells:ident) => {
        impl $crate::__private::OpHandle for $name {
            const CELL: &'static $crate::def::KindCell = &$cells.kind;
            const HANDLE: &'static $crate::__private::OpHandleDef<Self> =
                &$crate::__private::OpHandleDef {
                    def: &$def,
                    new: Self,
                    dangling: Self($crate::Op::DANGLING),
                };
        }

        impl ::core::ops::Deref for $name {
            type Target = $crate::Op;

            #[inline]
            fn deref(&self) -> &$crate::Op {
                &self.0
            }
        }

        impl ::core::marker::Copy for $name {}

        impl ::core::clone::Clone for $name {
            #[inline]
            fn clone(&self) -> Self {
                *self
            }
        }

        impl ::core::cmp::Eq for $name {}

        impl ::core::cmp::PartialEq for $name {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                $crate::__private::same_op(self.0, other.0)
            }
        }

        impl ::core::hash::Hash for $name {
            #[inline]
            fn hash<__H: ::core::hash::Hasher>(&self, state: &mut __H) {
                ::core::hash::Hash::hash(&self.0, state)
            }
        }

        impl ::core::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                $crate::__private::debug_op($text, self.0, f)
            }
        }
    };
}
