//! The rules for `math`.

use std::f64::consts::{LOG2_E, LOG10_E};

use isogloss::prelude::*;
use isogloss_arith::FastMath;
use isogloss_math as math;
use isogloss_spirv::*;

use crate::driver::Rules;
use crate::emitter::Emitter;
use crate::integers::Upper;

pub(crate) fn rules(rules: &mut Rules) {
    rules.add(|_: math::AcosOp, e| extended::<GlAcosOp, ClAcosOp, 1>(e));
    rules.add(|_: math::AcoshOp, e| extended::<GlAcoshOp, ClAcoshOp, 1>(e));
    rules.add(|_: math::AsinOp, e| extended::<GlAsinOp, ClAsinOp, 1>(e));
    rules.add(|_: math::AsinhOp, e| extended::<GlAsinhOp, ClAsinhOp, 1>(e));
    rules.add(|_: math::AtanOp, e| extended::<GlAtanOp, ClAtanOp, 1>(e));
    rules.add(|_: math::AtanhOp, e| extended::<GlAtanhOp, ClAtanhOp, 1>(e));
    rules.add(|_: math::CosOp, e| extended::<GlCosOp, ClCosOp, 1>(e));
    rules.add(|_: math::CoshOp, e| extended::<GlCoshOp, ClCoshOp, 1>(e));
    rules.add(|_: math::ExpOp, e| extended::<GlExpOp, ClExpOp, 1>(e));
    rules.add(|_: math::FmaOp, e| extended::<GlFmaOp, ClFmaOp, 3>(e));
    rules.add(|_: math::LogOp, e| extended::<GlLogOp, ClLogOp, 1>(e));
    rules.add(|_: math::RsqrtOp, e| extended::<GlInverseSqrtOp, ClRsqrtOp, 1>(e));
    rules.add(|_: math::SinOp, e| extended::<GlSinOp, ClSinOp, 1>(e));
    rules.add(|_: math::SinhOp, e| extended::<GlSinhOp, ClSinhOp, 1>(e));
    rules.add(|_: math::SqrtOp, e| extended::<GlSqrtOp, ClSqrtOp, 1>(e));
    rules.add(|_: math::TanOp, e| extended::<GlTanOp, ClTanOp, 1>(e));
    rules.add(|_: math::TanhOp, e| extended::<GlTanhOp, ClTanhOp, 1>(e));
    rules.add(|_: math::Atan2Op, e| e.float_op::<ClAtan2Op, 2>());
    rules.add(|_: math::ErfOp, e| e.float_op::<ClErfOp, 1>());
    rules.add(|_: math::Exp2Op, e| inexact(e, exp2));
    rules.add(|_: math::ExpM1Op, e| inexact(e, exp_minus_one));
    rules.add(|_: math::Log1pOp, e| inexact(e, log_of_one_plus));
    rules.add(|_: math::Log2Op, e| inexact(e, log2));
    rules.add(|_: math::Log10Op, e| inexact(e, |e, x| scaled_log(e, x, LOG10_E)));
    rules.add(power);

    rules.add(|_: math::AbsFOp, e| exact(e, |e, x| e.abs(x)));
    rules.add(|_: math::CeilOp, e| exact(e, |e, x| e.either::<GlCeilOp, ClCeilOp>(&[x])));
    rules.add(|_: math::FloorOp, e| exact(e, floor));
    rules.add(|_: math::RoundEvenOp, e| exact(e, |e, x| e.either::<GlRoundEvenOp, ClRintOp>(&[x])));
    rules.add(|_: math::RoundOp, e| exact(e, round));
    rules.add(|_: math::TruncOp, e| exact(e, truncate));
    rules.add(|_: math::CopySignOp, e| e.floats().map(|[x, sign]| e.copy_sign(x, sign)));
    rules.add(|_: math::IsNaNOp, e| exact(e, |e, x| e.test::<IsNanOp>(&[x])));
    rules.add(|_: math::IsInfOp, e| exact(e, |e, x| e.test::<IsInfOp>(&[x])));
    rules.add(|_: math::IsFiniteOp, e| exact(e, is_finite));

    rules.add(|_: math::AbsIOp, e| {
        integer(e, Upper::Sign, |e, x| e.either::<GlSAbsOp, ClSAbsOp>(&[x]))
    });
    rules.add(|_: math::CtPopOp, e| count_bits(e, |e, x| e.apply::<BitCountOp>(&[x])));
    rules.add(|_: math::CountLeadingZerosOp, e| count_bits(e, leading_zeros));
    rules.add(|_: math::CountTrailingZerosOp, e| count_bits(e, trailing_zeros));
}

type Unary = fn(&mut Emitter<'_, '_>, Value) -> Value;

fn extended<Gl: DefinedOp, Cl: DefinedOp, const N: usize>(
    e: &mut Emitter<'_, '_>,
) -> Result<Value> {
    if e.is_for_kernels() { e.float_op::<Cl, N>() } else { e.float_op::<Gl, N>() }
}

/// Lowers an op whose result needs no more precision than its operand has.
fn exact(e: &mut Emitter<'_, '_>, compute: Unary) -> Result<Value> {
    e.floats().map(|[x]| compute(e, x))
}

fn inexact(e: &mut Emitter<'_, '_>, compute: Unary) -> Result<Value> {
    exact(e, compute).map(|result| e.rounded(result))
}

fn floor(e: &mut Emitter<'_, '_>, x: Value) -> Value {
    e.either::<GlFloorOp, ClFloorOp>(&[x])
}

fn truncate(e: &mut Emitter<'_, '_>, x: Value) -> Value {
    let (below, above) = (floor(e, x), e.either::<GlCeilOp, ClCeilOp>(&[x]));
    let is_negative = e.test_with::<FOrdLessThanOp>(x, 0);
    e.select(is_negative, above, below)
}

/// Ties go away from zero, which GLSL's `Round` does not promise.
fn round(e: &mut Emitter<'_, '_>, x: Value) -> Value {
    if e.is_for_kernels() {
        return e.apply::<ClRoundOp>(&[x]);
    }
    let [zero, one, half] = [0.0, 1.0, 0.5].map(|number| e.constant(x.ty(e), number));
    let size = e.abs(x);
    let whole = floor(e, size);
    let fraction = e.apply::<FSubOp>(&[size, whole]);
    let goes_up = e.test::<FOrdGreaterThanEqualOp>(&[fraction, half]);
    let step = e.select(goes_up, one, zero);
    let nearest = e.apply::<FAddOp>(&[whole, step]);
    e.copy_sign(nearest, x)
}

/// Only kernels have `IsFinite`.
fn is_finite(e: &mut Emitter<'_, '_>, x: Value) -> Value {
    if e.is_for_kernels() {
        return e.test::<IsFiniteOp>(&[x]);
    }
    let faults = [e.test::<IsNanOp>(&[x]), e.test::<IsInfOp>(&[x])];
    let has_any = e.apply::<LogicalOrOp>(&faults);
    e.apply::<LogicalNotOp>(&[has_any])
}

fn exp2(e: &mut Emitter<'_, '_>, x: Value) -> Value {
    if !e.is_for_kernels() {
        return e.apply::<GlExp2Op>(&[x]);
    }
    let two = e.constant(x.ty(e), 2);
    e.apply::<ClPowOp>(&[two, x])
}

fn log2(e: &mut Emitter<'_, '_>, x: Value) -> Value {
    if e.is_for_kernels() { scaled_log(e, x, LOG2_E) } else { e.apply::<GlLog2Op>(&[x]) }
}

fn scaled_log(e: &mut Emitter<'_, '_>, x: Value, scale: f64) -> Value {
    let scale = e.constant(x.ty(e), scale);
    let natural = e.either::<GlLogOp, ClLogOp>(&[x]);
    e.apply::<FMulOp>(&[natural, scale])
}

fn exp_minus_one(e: &mut Emitter<'_, '_>, x: Value) -> Value {
    let power = e.either::<GlExpOp, ClExpOp>(&[x]);
    let far = e.apply_with::<FSubOp>(power, 1);
    near_zero(e, x, far, |e, x| {
        let terms = if e.width(x.ty(e)) == 64 { 15 } else { 9 };
        let factorial = |n: i32| (1..=n).map(f64::from).product::<f64>();
        let sum = polynomial(e, x, (1..=terms).map(|n| factorial(n).recip()));
        e.apply::<FMulOp>(&[x, sum])
    })
}

fn log_of_one_plus(e: &mut Emitter<'_, '_>, x: Value) -> Value {
    let one = e.constant(x.ty(e), 1);
    let sum = e.apply::<FAddOp>(&[one, x]);
    let far = e.either::<GlLogOp, ClLogOp>(&[sum]);
    // Twice the series of atanh(x / (2 + x)).
    near_zero(e, x, far, |e, x| {
        let terms = if e.width(x.ty(e)) == 64 { 17 } else { 8 };
        let divisor = e.apply_with::<FAddOp>(x, 2);
        let ratio = e.apply::<FDivOp>(&[x, divisor]);
        let square = e.apply::<FMulOp>(&[ratio, ratio]);
        let sum = polynomial(e, square, (0..terms).map(|n| 2.0 / f64::from(2 * n + 1)));
        let scale = e.apply::<FDivOp>(&[sum, divisor]);
        e.apply::<FMulOp>(&[x, scale])
    })
}

/// `far`, but a `series` where `x` is so small that adding or taking 1 would lose its digits.
fn near_zero(e: &mut Emitter<'_, '_>, x: Value, far: Value, series: Unary) -> Value {
    if e.may_assume(FastMath::ApproximateFunctions) {
        return far;
    }
    let (near, size) = (series(e, x), e.abs(x));
    let is_near = e.test_with::<FOrdLessThanOp>(size, 0.5);
    e.select(is_near, near, far)
}

/// The `coefficients` begin with the constant one.
fn polynomial(
    e: &mut Emitter<'_, '_>,
    x: Value,
    mut coefficients: impl DoubleEndedIterator<Item = f64>,
) -> Value {
    let highest = e.constant(x.ty(e), coefficients.next_back().unwrap_or_default());
    coefficients.rfold(highest, |sum, coefficient| {
        let product = e.apply::<FMulOp>(&[sum, x]);
        e.apply_with::<FAddOp>(product, coefficient)
    })
}

/// GLSL's `Pow` is undefined for a base that is negative or zero.
fn power(_: math::PowFOp, e: &mut Emitter<'_, '_>) -> Result<Value> {
    if e.is_for_kernels() {
        return e.float_op::<ClPowOp, 2>();
    }
    let [x, y] = e.floats()?;
    let [zero, one, infinity, nan] =
        [0.0, 1.0, f64::INFINITY, f64::NAN].map(|n| e.constant(x.ty(e), n));
    let base = e.abs(x);
    let size = e.apply::<GlPowOp>(&[base, y]);

    let grows =
        [e.test::<FOrdGreaterThanOp>(&[base, one]), e.test::<FOrdGreaterThanOp>(&[y, zero])];
    let grows = e.apply::<LogicalEqualOp>(&grows);
    let limit = e.select(grows, infinity, zero);
    let is_extreme = [e.test::<FOrdEqualOp>(&[x, zero]), e.test::<IsInfOp>(&[x])];
    let is_extreme = e.apply::<LogicalOrOp>(&is_extreme);
    let size = e.select(is_extreme, limit, size);
    let is_unit = e.test::<FOrdEqualOp>(&[base, one]);
    let size = e.select(is_unit, one, size);

    let half = e.apply_with::<FMulOp>(y, 0.5);
    let [has_fraction, is_uneven] = [y, half].map(|number| {
        let whole = floor(e, number);
        e.test::<FOrdNotEqualOp>(&[whole, number])
    });
    let is_odd = e.apply::<LogicalNotEqualOp>(&[has_fraction, is_uneven]);
    // The reciprocal shows the sign of a zero.
    let reciprocal = e.apply::<FDivOp>(&[one, x]);
    let signs = [x, reciprocal].map(|number| e.test::<FOrdLessThanOp>(&[number, zero]));
    let has_sign = e.apply::<LogicalOrOp>(&signs);
    let (flips, negated) =
        (e.apply::<LogicalAndOp>(&[has_sign, is_odd]), e.apply::<FNegateOp>(&[size]));
    let result = e.select(flips, negated, size);

    let is_ordinary = e.apply::<LogicalNotOp>(&[is_extreme]);
    let is_negative = e.apply::<LogicalAndOp>(&[signs[0], is_ordinary]);
    let is_complex = e.apply::<LogicalAndOp>(&[is_negative, has_fraction]);
    let is_undefined = [x, y].into_iter().fold(is_complex, |any, operand| {
        let is_nan = e.test::<IsNanOp>(&[operand]);
        e.apply::<LogicalOrOp>(&[any, is_nan])
    });
    let result = e.select(is_undefined, nan, result);
    let is_one = [e.test::<FOrdEqualOp>(&[x, one]), e.test::<FOrdEqualOp>(&[y, zero])];
    let is_one = e.apply::<LogicalOrOp>(&is_one);
    let result = e.select(is_one, one, result);
    Ok(e.rounded(result))
}

fn integer(e: &mut Emitter<'_, '_>, upper: Upper, compute: Unary) -> Result<Value> {
    let operand = e.integer(e.op.operand(e, 0), upper)?;
    let result = compute(e, operand);
    e.integer_result(result)
}

/// Vulkan counts the bits of 32-bit integers alone.
fn count_bits(e: &mut Emitter<'_, '_>, count: Unary) -> Result<Value> {
    ensure!(e.width(e.result_type()) <= 32, "SPIR-V counts at most 32 bits");
    let operand = e.integer(e.op.operand(e, 0), Upper::Zero)?;
    let word = e.resize(operand, e.like(operand.ty(e), Type::I32), Upper::Zero);
    let result = count(e, word);
    e.integer_result(result)
}

fn leading_zeros(e: &mut Emitter<'_, '_>, word: Value) -> Value {
    let top = e.constant(word.ty(e), i64::from(e.width(e.result_type())) - 1);
    // That of 0 is -1.
    let highest = e.apply::<GlFindUMsbOp>(&[word]);
    e.apply::<ISubOp>(&[top, highest])
}

fn trailing_zeros(e: &mut Emitter<'_, '_>, word: Value) -> Value {
    let lowest = e.apply::<GlFindILsbOp>(&[word]);
    e.apply_with::<GlUMinOp>(lowest, i64::from(e.width(e.result_type())))
}
