//! Canonicalization patterns.

mod casts;
mod compare;
mod float;
mod integer;

use isogloss::prelude::*;

use crate::ConstantOp;

/// A constant of the type of `like`, with `number` in every element.
fn constant_like(like: Value, number: ApInt, b: &mut Builder<'_>) -> Option<Value> {
    let attr = Attribute::filled(b, like.ty(b), number)?;
    Some(ConstantOp::build(attr).insert(b).result(b))
}

/// The constant that a scalar integer is.
fn scalar_int(value: Value, ir: &Ir) -> Option<ApInt> {
    Some(value.constant(ir)?.cast::<IntegerAttr>()?.value(ir))
}
