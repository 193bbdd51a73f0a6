//! Folders. Those that are exact work in every format. The others call the host's library, and so
//! fold only `f32` and `f64`.

use isogloss::number::Rounding;
use isogloss::prelude::*;

use crate::*;

/// Implements `Fold` for ops whose operands, all of one kind of number, decide their result.
macro_rules! folders {
    ($number:ty; $($op:ident: |$($input:ident),*| $result:expr;)*) => {$(
        #[implement]
        impl Fold for $op {
            fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
                let operands = std::array::from_fn(|index| (**self).operand(f, index));
                f.map(operands, |[$($input),*]: [$number; _]| $result)
            }
        }
    )*};
}

/// Evaluates an expression of floats in their own format, if the host has it.
macro_rules! on_host {
    ($first:ident $(, $other:ident)?; $result:expr) => {
        match $first.format() {
            FloatFormat::F32 => {
                let ($first, $($other)?) = (single($first), $(single($other))?);
                Some(ApFloat::from($result))
            }
            FloatFormat::F64 => {
                let ($first, $($other)?) = ($first.to_f64(), $($other.to_f64())?);
                Some(ApFloat::from($result))
            }
            _ => None,
        }
    };
}

fn single(x: ApFloat) -> f32 {
    f32::from_bits(x.bits() as u32)
}

/// For the functions that Rust's own library lacks, or computes less precisely.
fn portable(x: ApFloat, function: fn(f64) -> f64) -> Option<ApFloat> {
    let is_native = matches!(x.format(), FloatFormat::F32 | FloatFormat::F64);
    is_native.then(|| ApFloat::from_f64(x.format(), function(x.to_f64())))
}

/// A logarithm or root of a negative number is left for the target to define.
fn in_domain(x: ApFloat, least: f64) -> Option<()> {
    (x.to_f64().total_cmp(&least).is_ge()).then_some(())
}

folders! {
    ApFloat;
    AbsFOp: |x| Some(x.with_sign(false));
    CopySignOp: |x, sign| Some(x.with_sign(sign.is_negative()));
    CeilOp: |x| Some(x.round(Rounding::Up));
    FloorOp: |x| Some(x.round(Rounding::Down));
    RoundOp: |x| Some(x.round(Rounding::NearestAway));
    RoundEvenOp: |x| Some(x.round(Rounding::NearestEven));
    TruncOp: |x| Some(x.round(Rounding::TowardZero));
    IsFiniteOp: |x| Some(x.is_finite());
    IsInfOp: |x| Some(x.is_infinite());
    IsNaNOp: |x| Some(x.is_nan());
    IsNormalOp: |x| Some(x.is_normal());
    AcosOp: |x| on_host!(x; x.acos());
    AsinOp: |x| on_host!(x; x.asin());
    AtanOp: |x| on_host!(x; x.atan());
    Atan2Op: |y, x| on_host!(y, x; y.atan2(x));
    CosOp: |x| on_host!(x; x.cos());
    CoshOp: |x| on_host!(x; x.cosh());
    SinOp: |x| on_host!(x; x.sin());
    SinhOp: |x| on_host!(x; x.sinh());
    TanOp: |x| on_host!(x; x.tan());
    TanhOp: |x| on_host!(x; x.tanh());
    ExpOp: |x| on_host!(x; x.exp());
    Exp2Op: |x| on_host!(x; x.exp2());
    ExpM1Op: |x| on_host!(x; x.exp_m1());
    PowFOp: |x, y| on_host!(x, y; x.powf(y));
    LogOp: |x| in_domain(x, 0.0).and(on_host!(x; x.ln()));
    Log2Op: |x| in_domain(x, 0.0).and(on_host!(x; x.log2()));
    Log10Op: |x| in_domain(x, 0.0).and(on_host!(x; x.log10()));
    Log1pOp: |x| in_domain(x, -1.0).and(on_host!(x; x.ln_1p()));
    SqrtOp: |x| in_domain(x, 0.0).and(on_host!(x; x.sqrt()));
    AcoshOp: |x| portable(x, libm::acosh);
    AsinhOp: |x| portable(x, libm::asinh);
    AtanhOp: |x| portable(x, libm::atanh);
    ErfOp: |x| portable(x, libm::erf);
    ErfcOp: |x| portable(x, libm::erfc);
}

folders! {
    ApInt;
    AbsIOp: |x| Some(if x.is_negative() { -x } else { x });
    CountLeadingZerosOp: |x| Some(ApInt::new(x.width(), x.leading_zeros().into()));
    CountTrailingZerosOp: |x| Some(ApInt::new(x.width(), x.trailing_zeros().into()));
    CtPopOp: |x| Some(ApInt::new(x.width(), x.count_ones().into()));
    IPowIOp: |base, exponent| power(base, &exponent);
}

/// A negative power is a quotient, rounded toward zero. Exponents past 64 bits are left alone.
fn power(base: ApInt, exponent: &ApInt) -> Option<ApInt> {
    let (exponent, one) = (exponent.to_i64()?, ApInt::new(base.width(), 1));
    if exponent < 0 {
        return match base.to_i64() {
            Some(0) => None,
            Some(-1 | 1) => Some(if exponent % 2 == 0 { one } else { base }),
            _ => Some(ApInt::new(base.width(), 0)),
        };
    }
    let bits = (0..i64::BITS - exponent.leading_zeros()).rev();
    Some(bits.fold(one, |power, bit| match (&power * &power, exponent >> bit & 1) {
        (square, 1) => &square * &base,
        (square, _) => square,
    }))
}

#[implement]
impl MakeConstant for Math {
    fn make_constant(&self, value: Attribute, ty: Type, b: &mut Builder<'_>) -> Option<Value> {
        isogloss_arith::Arith.make_constant(value, ty, b)
    }
}
