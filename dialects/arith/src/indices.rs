//! Indices that are constants or values.

use isogloss::prelude::*;

use crate::ConstantOp;

/// The index as a value. For a constant, an `arith.constant` is inserted.
pub fn index_value(b: &mut Builder<'_>, index: impl Into<Mixed>) -> Value {
    match index.into() {
        Mixed::Value(value) => value,
        Mixed::Constant(constant) => {
            ConstantOp::build(IntegerAttr::get(b, Type::INDEX, constant)).insert(b).result(b)
        }
    }
}
