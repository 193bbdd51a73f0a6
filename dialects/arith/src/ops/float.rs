//! Arithmetic on floats.

use isogloss::prelude::*;

use crate::{Arith, FastMath};

#[op_family(dialect = Arith, traits(Pure, Elementwise, SameOperandsAndResultType),
            format = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
struct Binary {
    lhs: Operand<FloatLike>,
    rhs: Operand<FloatLike>,
    #[attr(default)]
    fastmath: Attr<FastMath>,
    result: OpResult<FloatLike>,
}

/// The sum.
#[op(family = Binary, name = "addf", traits(Commutative))]
pub struct AddFOp;

/// The difference.
#[op(family = Binary, name = "subf")]
pub struct SubFOp;

/// The product.
#[op(family = Binary, name = "mulf", traits(Commutative))]
pub struct MulFOp;

/// The quotient.
#[op(family = Binary, name = "divf")]
pub struct DivFOp;

/// The remainder of division toward zero, which has the sign of `lhs`.
#[op(family = Binary, name = "remf")]
pub struct RemFOp;

/// The greater, where `-0.0` is less than `0.0`. A NaN operand gives a NaN.
#[op(family = Binary, name = "maximumf", traits(Commutative))]
pub struct MaximumFOp;

/// The lesser, where `-0.0` is less than `0.0`. A NaN operand gives a NaN.
#[op(family = Binary, name = "minimumf", traits(Commutative))]
pub struct MinimumFOp;

/// The greater. If one operand is a NaN, the other.
#[op(family = Binary, name = "maxnumf", traits(Commutative))]
pub struct MaxNumFOp;

/// The lesser. If one operand is a NaN, the other.
#[op(family = Binary, name = "minnumf", traits(Commutative))]
pub struct MinNumFOp;

/// Flips the sign.
#[op(dialect = Arith, name = "negf", traits(Pure, Elementwise, SameOperandsAndResultType),
     format = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
pub struct NegFOp {
    operand: Operand<FloatLike>,
    #[attr(default)]
    fastmath: Attr<FastMath>,
    result: OpResult<FloatLike>,
}
