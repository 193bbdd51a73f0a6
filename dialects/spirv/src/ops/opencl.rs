use super::*;

/// The arc cosine.
#[op(family = FloatUnary, name = "CL.acos", facts(OpenCl::acos), requires(KERNEL))]
pub struct ClAcosOp;

/// The inverse hyperbolic cosine.
#[op(family = FloatUnary, name = "CL.acosh", facts(OpenCl::acosh), requires(KERNEL))]
pub struct ClAcoshOp;

/// The arc sine.
#[op(family = FloatUnary, name = "CL.asin", facts(OpenCl::asin), requires(KERNEL))]
pub struct ClAsinOp;

/// The inverse hyperbolic sine.
#[op(family = FloatUnary, name = "CL.asinh", facts(OpenCl::asinh), requires(KERNEL))]
pub struct ClAsinhOp;

/// The arc tangent.
#[op(family = FloatUnary, name = "CL.atan", facts(OpenCl::atan), requires(KERNEL))]
pub struct ClAtanOp;

/// The inverse hyperbolic tangent.
#[op(family = FloatUnary, name = "CL.atanh", facts(OpenCl::atanh), requires(KERNEL))]
pub struct ClAtanhOp;

/// Rounds up to a whole number.
#[op(family = FloatUnary, name = "CL.ceil", facts(OpenCl::ceil), requires(KERNEL))]
pub struct ClCeilOp;

/// The cosine.
#[op(family = FloatUnary, name = "CL.cos", facts(OpenCl::cos), requires(KERNEL))]
pub struct ClCosOp;

/// The hyperbolic cosine.
#[op(family = FloatUnary, name = "CL.cosh", facts(OpenCl::cosh), requires(KERNEL))]
pub struct ClCoshOp;

/// The error function.
#[op(family = FloatUnary, name = "CL.erf", facts(OpenCl::erf), requires(KERNEL))]
pub struct ClErfOp;

/// e to a power.
#[op(family = FloatUnary, name = "CL.exp", facts(OpenCl::exp), requires(KERNEL))]
pub struct ClExpOp;

/// A float without its sign.
#[op(family = FloatUnary, name = "CL.fabs", facts(OpenCl::fabs), requires(KERNEL))]
pub struct ClFabsOp;

/// Rounds down to a whole number.
#[op(family = FloatUnary, name = "CL.floor", facts(OpenCl::floor), requires(KERNEL))]
pub struct ClFloorOp;

/// The natural logarithm.
#[op(family = FloatUnary, name = "CL.log", facts(OpenCl::log), requires(KERNEL))]
pub struct ClLogOp;

/// Rounds to the nearest whole number, with ties to even.
#[op(family = FloatUnary, name = "CL.rint", facts(OpenCl::rint), requires(KERNEL))]
pub struct ClRintOp;

/// Rounds to the nearest whole number, with ties away from zero.
#[op(family = FloatUnary, name = "CL.round", facts(OpenCl::round), requires(KERNEL))]
pub struct ClRoundOp;

/// One over the square root.
#[op(family = FloatUnary, name = "CL.rsqrt", facts(OpenCl::rsqrt), requires(KERNEL))]
pub struct ClRsqrtOp;

/// The sine.
#[op(family = FloatUnary, name = "CL.sin", facts(OpenCl::sin), requires(KERNEL))]
pub struct ClSinOp;

/// The hyperbolic sine.
#[op(family = FloatUnary, name = "CL.sinh", facts(OpenCl::sinh), requires(KERNEL))]
pub struct ClSinhOp;

/// The square root.
#[op(family = FloatUnary, name = "CL.sqrt", facts(OpenCl::sqrt), requires(KERNEL))]
pub struct ClSqrtOp;

/// The tangent.
#[op(family = FloatUnary, name = "CL.tan", facts(OpenCl::tan), requires(KERNEL))]
pub struct ClTanOp;

/// The hyperbolic tangent.
#[op(family = FloatUnary, name = "CL.tanh", facts(OpenCl::tanh), requires(KERNEL))]
pub struct ClTanhOp;

/// The angle of the point whose y and x are given.
#[op(family = FloatPair, name = "CL.atan2", facts(OpenCl::atan2), requires(KERNEL))]
pub struct ClAtan2Op;

/// The greater float, ignoring a NaN.
#[op(family = FloatPair, name = "CL.fmax", facts(OpenCl::fmax), requires(KERNEL))]
pub struct ClFmaxOp;

/// The lesser float, ignoring a NaN.
#[op(family = FloatPair, name = "CL.fmin", facts(OpenCl::fmin), requires(KERNEL))]
pub struct ClFminOp;

/// A float to a power.
#[op(family = FloatPair, name = "CL.pow", facts(OpenCl::pow), requires(KERNEL))]
pub struct ClPowOp;

/// `x * y + z`, rounded once.
#[op(family = FloatTriple, name = "CL.fma", facts(OpenCl::fma), requires(KERNEL))]
pub struct ClFmaOp;

/// Goes the fraction `z` of the way from `x` to `y`.
#[op(family = FloatTriple, name = "CL.mix", facts(OpenCl::mix), requires(KERNEL))]
pub struct ClMixOp;

/// The magnitude of a signed integer.
#[op(family = IntegerUnary, name = "CL.s_abs", facts(OpenCl::s_abs), requires(KERNEL))]
pub struct ClSAbsOp;

/// The greater signed integer.
#[op(family = IntegerPair, name = "CL.s_max", facts(OpenCl::s_max), requires(KERNEL))]
pub struct ClSMaxOp;

/// The lesser signed integer.
#[op(family = IntegerPair, name = "CL.s_min", facts(OpenCl::s_min), requires(KERNEL))]
pub struct ClSMinOp;

/// The greater unsigned integer.
#[op(family = IntegerPair, name = "CL.u_max", facts(OpenCl::u_max), requires(KERNEL))]
pub struct ClUMaxOp;

/// The lesser unsigned integer.
#[op(family = IntegerPair, name = "CL.u_min", facts(OpenCl::u_min), requires(KERNEL))]
pub struct ClUMinOp;

/// Writes values as a format string says.
#[op(dialect = Spirv, name = "CL.printf", facts(OpenCl::printf), requires(KERNEL),
     format = "$format ($arguments^)? attr-dict
               `:` type($format) (`,` type($arguments)^)? `->` type($result)")]
pub struct ClPrintfOp {
    format: Operand<Pointer>,
    arguments: Vec<Operand<SpirvType>>,
    result: OpResult<Integer>,
}
