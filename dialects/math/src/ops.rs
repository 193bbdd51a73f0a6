use isogloss::prelude::*;
use isogloss_arith::FastMath;

use crate::Math;

#[op_family(dialect = Math, traits(Pure, Elementwise, SameOperandsAndResultType),
            format = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
struct FloatUnary {
    operand: Operand<FloatLike>,
    #[attr(default)]
    fastmath: Attr<FastMath>,
    result: OpResult<FloatLike>,
}

/// The float without its sign.
#[op(family = FloatUnary, name = "absf")]
pub struct AbsFOp;

/// The inverse cosine.
#[op(family = FloatUnary, name = "acos")]
pub struct AcosOp;

/// The inverse hyperbolic cosine.
#[op(family = FloatUnary, name = "acosh")]
pub struct AcoshOp;

/// The inverse sine.
#[op(family = FloatUnary, name = "asin")]
pub struct AsinOp;

/// The inverse hyperbolic sine.
#[op(family = FloatUnary, name = "asinh")]
pub struct AsinhOp;

/// The inverse tangent.
#[op(family = FloatUnary, name = "atan")]
pub struct AtanOp;

/// The inverse hyperbolic tangent.
#[op(family = FloatUnary, name = "atanh")]
pub struct AtanhOp;

/// The cube root.
#[op(family = FloatUnary, name = "cbrt")]
pub struct CbrtOp;

/// Rounds up to a whole number.
#[op(family = FloatUnary, name = "ceil")]
pub struct CeilOp;

/// The cosine.
#[op(family = FloatUnary, name = "cos")]
pub struct CosOp;

/// The hyperbolic cosine.
#[op(family = FloatUnary, name = "cosh")]
pub struct CoshOp;

/// The error function.
#[op(family = FloatUnary, name = "erf")]
pub struct ErfOp;

/// `1 - erf(x)`, precise where `erf(x)` is near 1.
#[op(family = FloatUnary, name = "erfc")]
pub struct ErfcOp;

/// `e` to this power.
#[op(family = FloatUnary, name = "exp")]
pub struct ExpOp;

/// 2 to this power.
#[op(family = FloatUnary, name = "exp2")]
pub struct Exp2Op;

/// `exp(x) - 1`, precise near 0.
#[op(family = FloatUnary, name = "expm1")]
pub struct ExpM1Op;

/// Rounds down to a whole number.
#[op(family = FloatUnary, name = "floor")]
pub struct FloorOp;

/// The natural logarithm.
#[op(family = FloatUnary, name = "log")]
pub struct LogOp;

/// The logarithm to base 10.
#[op(family = FloatUnary, name = "log10")]
pub struct Log10Op;

/// `log(1 + x)`, precise near 0.
#[op(family = FloatUnary, name = "log1p")]
pub struct Log1pOp;

/// The logarithm to base 2.
#[op(family = FloatUnary, name = "log2")]
pub struct Log2Op;

/// The nearest whole number; a tie goes away from zero.
#[op(family = FloatUnary, name = "round")]
pub struct RoundOp;

/// The nearest whole number; a tie goes to the even one.
#[op(family = FloatUnary, name = "roundeven")]
pub struct RoundEvenOp;

/// `1 / sqrt(x)`.
#[op(family = FloatUnary, name = "rsqrt")]
pub struct RsqrtOp;

/// The sine.
#[op(family = FloatUnary, name = "sin")]
pub struct SinOp;

/// The hyperbolic sine.
#[op(family = FloatUnary, name = "sinh")]
pub struct SinhOp;

/// The square root.
#[op(family = FloatUnary, name = "sqrt")]
pub struct SqrtOp;

/// The tangent.
#[op(family = FloatUnary, name = "tan")]
pub struct TanOp;

/// The hyperbolic tangent.
#[op(family = FloatUnary, name = "tanh")]
pub struct TanhOp;

/// Rounds toward zero to a whole number.
#[op(family = FloatUnary, name = "trunc")]
pub struct TruncOp;

#[op_family(dialect = Math, traits(Pure, Elementwise, SameOperandsAndResultType),
            format = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
struct FloatBinary {
    lhs: Operand<FloatLike>,
    rhs: Operand<FloatLike>,
    #[attr(default)]
    fastmath: Attr<FastMath>,
    result: OpResult<FloatLike>,
}

/// The angle of the point `(rhs, lhs)`.
#[op(family = FloatBinary, name = "atan2")]
pub struct Atan2Op;

/// `lhs` with the sign of `rhs`.
#[op(family = FloatBinary, name = "copysign")]
pub struct CopySignOp;

/// `lhs` to the power `rhs`.
#[op(family = FloatBinary, name = "powf")]
pub struct PowFOp;

#[op_family(dialect = Math, traits(Pure, Elementwise), format = "$operand attr-dict `:` type($operand)")]
struct FloatTest {
    operand: Operand<FloatLike>,
    #[attr(default)]
    fastmath: Attr<FastMath>,
    #[ty(bool_like(operand))]
    result: OpResult<BoolLike>,
}

/// Whether a float is neither infinite nor a NaN.
#[op(family = FloatTest, name = "isfinite")]
pub struct IsFiniteOp;

/// Whether a float is infinite.
#[op(family = FloatTest, name = "isinf")]
pub struct IsInfOp;

/// Whether a float is a NaN.
#[op(family = FloatTest, name = "isnan")]
pub struct IsNaNOp;

/// Whether a float is finite, and neither zero nor subnormal.
#[op(family = FloatTest, name = "isnormal")]
pub struct IsNormalOp;

#[op_family(dialect = Math, traits(Pure, Elementwise, SameOperandsAndResultType),
            format = "$operand attr-dict `:` type($result)")]
struct IntegerUnary {
    operand: Operand<SignlessIntegerOrIndexLike>,
    result: OpResult<SignlessIntegerOrIndexLike>,
}

/// The magnitude of a signed integer.
#[op(family = IntegerUnary, name = "absi")]
pub struct AbsIOp;

/// The number of zero bits above the highest one.
#[op(family = IntegerUnary, name = "ctlz")]
pub struct CountLeadingZerosOp;

/// The number of zero bits below the lowest one.
#[op(family = IntegerUnary, name = "cttz")]
pub struct CountTrailingZerosOp;

/// The number of bits that are set.
#[op(family = IntegerUnary, name = "ctpop")]
pub struct CtPopOp;

/// A signed integer to the power of another.
#[op(dialect = Math, name = "ipowi", traits(Pure, Elementwise, SameOperandsAndResultType),
     format = "$lhs `,` $rhs attr-dict `:` type($result)")]
pub struct IPowIOp {
    lhs: Operand<SignlessIntegerOrIndexLike>,
    rhs: Operand<SignlessIntegerOrIndexLike>,
    result: OpResult<SignlessIntegerOrIndexLike>,
}

/// A float to the power of a signed integer.
#[op(dialect = Math, name = "fpowi", traits(Pure, Elementwise, SameOperandsAndResultShape),
     format = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)")]
pub struct FPowIOp {
    lhs: Operand<FloatLike>,
    rhs: Operand<SignlessIntegerOrIndexLike>,
    #[attr(default)]
    fastmath: Attr<FastMath>,
    #[ty(lhs)]
    result: OpResult<FloatLike>,
}

/// `a * b + c`, rounded once.
#[op(dialect = Math, name = "fma", traits(Pure, Elementwise, SameOperandsAndResultType),
     format = "$a `,` $b `,` $c (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
pub struct FmaOp {
    a: Operand<FloatLike>,
    b: Operand<FloatLike>,
    c: Operand<FloatLike>,
    #[attr(default)]
    fastmath: Attr<FastMath>,
    result: OpResult<FloatLike>,
}

/// The float between `min` and `max` that is nearest to `value`.
#[op(dialect = Math, name = "clampf", traits(Pure, Elementwise, SameOperandsAndResultType),
     format = "$value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
pub struct ClampFOp {
    value: Operand<FloatLike>,
    min: Operand<FloatLike>,
    max: Operand<FloatLike>,
    #[attr(default)]
    fastmath: Attr<FastMath>,
    result: OpResult<FloatLike>,
}

/// The sine and the cosine, together.
#[op(dialect = Math, name = "sincos", traits(Pure, Elementwise),
     format = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($operand)")]
pub struct SincosOp {
    operand: Operand<FloatLike>,
    #[attr(default)]
    fastmath: Attr<FastMath>,
    #[ty(operand)]
    sin: OpResult<FloatLike>,
    #[ty(operand)]
    cos: OpResult<FloatLike>,
}

#[implement]
impl ValueNames for SincosOp {
    fn name_values(&self, ir: &Ir, names: &mut ValueNamer<'_>) {
        names.name(self.sin(ir), "sin");
        names.name(self.cos(ir), "cos");
    }
}
