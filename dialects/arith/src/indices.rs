//! Indices that are constants or values.

use isogloss::prelude::*;

use crate::{ConstantOp, MulIOp};

/// The index as a value. For a constant, an `arith.constant` is inserted.
pub fn index_value(index: impl Into<Mixed>, b: &mut Builder<'_>) -> Value {
    match index.into() {
        Mixed::Value(value) => value,
        Mixed::Constant(constant) => {
            ConstantOp::build(IntegerAttr::get(b, Type::INDEX, constant)).insert(b).result(b)
        }
    }
}

/// The product of indices. Constants are multiplied now, and `arith.muli` ops are inserted for the rest.
pub fn index_product(factors: &[Mixed], b: &mut Builder<'_>) -> Mixed {
    let constants = factors.iter().filter(|factor| factor.as_value().is_none());
    let constant =
        constants.fold(1i64, |product, factor| product.wrapping_mul(factor.static_size()));
    let values = factors.iter().filter_map(|factor| factor.as_value());
    match values.reduce(|product, factor| MulIOp::build(product, factor).insert(b).result(b)) {
        None => constant.into(),
        Some(product) if constant == 1 => product.into(),
        Some(product) => {
            MulIOp::build(product, index_value(constant, b)).insert(b).result(b).into()
        }
    }
}
