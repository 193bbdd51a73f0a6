//! Calls, what they call, and inlining one into the other.

use super::FunctionLike;
use crate::builtin::{Builtin, SymbolRefAttr, UnrealizedConversionCastOp};
use crate::{Block, Ir, Op, OpState, Region, Type, Value, Values, implement, interface};

/// What a call names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CallTarget {
    /// A symbol.
    Symbol(SymbolRefAttr),
    /// A value, which may be the result of a [`Callable`].
    Value(Value),
}

/// An op that runs a function or a [`Callable`], and whose results are what that returns.
#[interface(Op)]
pub trait CallLike {
    /// What it calls.
    fn call_target(&self, ir: &Ir) -> CallTarget;

    /// What it passes. By default, all its operands but a [`CallTarget::Value`] that comes first.
    fn call_arguments<'a>(&self, ir: &'a Ir) -> Values<'a> {
        let operands = self.subject().operands(ir);
        let is_first = operands.get(0).map(CallTarget::Value) == Some(self.call_target(ir));
        operands.slice(usize::from(is_first)..)
    }
}

/// An op that can be called, though it is no [`FunctionLike`]: a closure, say.
///
/// Its region takes the arguments, and returns with [`ReturnLike`](crate::traits::ReturnLike) ops.
#[interface(Op)]
pub trait Callable {
    /// The region that a call runs, which is empty if it is defined elsewhere.
    fn callable_region(&self, ir: &Ir) -> Region;
}

impl Op {
    /// The region that calling it runs, if it is a [`Callable`] or a [`FunctionLike`] that has a body.
    pub fn called_region(self, ir: &Ir) -> Option<Region> {
        let region = match ir.cast::<dyn Callable>(self) {
            Some(callable) => callable.callable_region(ir),
            None => ir.cast::<dyn FunctionLike>(self)?.function_body(ir),
        };
        (!self.is_loaded(ir) || !region.is_empty(ir)).then_some(region)
    }
}

/// Lets a dialect's ops take part in inlining. An empty `impl` allows all of it.
#[interface(Dialect)]
pub trait Inlining {
    /// Whether `call`, of this dialect, may be replaced by the body of `callee`.
    fn can_inline_call(&self, _call: Op, _callee: Op, _ir: &Ir) -> bool {
        true
    }

    /// Whether `op`, of this dialect and in a callee at any depth, may move with the rest to `target`.
    fn can_inline_op(&self, _op: Op, _target: Region, _ir: &Ir) -> bool {
        true
    }

    /// Whether `target`, a region of an op of this dialect, may take in the ops of `body`.
    fn can_inline_into(&self, _target: Region, _body: Region, _ir: &Ir) -> bool {
        true
    }

    /// Describes a branch that passes `values` to `block`, to replace a return of this dialect.
    /// Without one, only bodies of one block are inlined.
    fn branch_for_return(&self, _block: Block, _values: &[Value], _ir: &Ir) -> Option<OpState> {
        None
    }

    /// Describes an op whose result is `value` as a `ty`, where the types of a call of this dialect
    /// differ from its callee's. Without one, such a call is not inlined.
    fn cast_for_call(&self, _value: Value, _ty: Type, _ir: &Ir) -> Option<OpState> {
        None
    }
}

#[implement]
impl Inlining for Builtin {
    fn can_inline_op(&self, op: Op, _: Region, ir: &Ir) -> bool {
        op.is::<UnrealizedConversionCastOp>(ir)
    }
}
