//! What a dialect can say about IR that is not its own.

use crate::builtin::NamedAttr;
use crate::{Attribute, Builder, Context, Ir, Op, Result, Type, Value, interface};

/// Gives short names to types and attributes, which are then defined at the top of the file.
///
/// Every loaded dialect is asked about all that is printed, but for builtin's scalar types and its
/// smallest attributes. The printer numbers equal names.
#[interface(Dialect)]
pub trait Aliases {
    /// The name for `attr`, without `#`.
    fn attr_alias(&self, _attr: Attribute, _cx: &Context) -> Option<String> {
        None
    }

    /// The name for `ty`, without `!`.
    fn type_alias(&self, _ty: Type, _cx: &Context) -> Option<String> {
        None
    }
}

/// Checks the attributes whose names have this dialect's prefix, wherever they are put.
#[interface(Dialect)]
pub trait VerifyDialectAttrs {
    /// Checks a discardable attribute of any op, which is otherwise valid.
    fn verify_op_attr(&self, _op: Op, _attr: NamedAttr, _ir: &Ir) -> Result<()> {
        Ok(())
    }

    /// Checks an attribute of a function's argument.
    fn verify_argument_attr(
        &self,
        _function: Op,
        _index: usize,
        _attr: NamedAttr,
        _ir: &Ir,
    ) -> Result<()> {
        Ok(())
    }

    /// Checks an attribute of a function's result.
    fn verify_result_attr(
        &self,
        _function: Op,
        _index: usize,
        _attr: NamedAttr,
        _ir: &Ir,
    ) -> Result<()> {
        Ok(())
    }
}

/// Turns attributes into values.
#[interface(Dialect)]
pub trait MakeConstant {
    /// Inserts an op whose result, of type `ty`, is `value`, if the dialect has one for it.
    fn make_constant(&self, value: Attribute, ty: Type, b: &mut Builder<'_>) -> Option<Value>;
}
