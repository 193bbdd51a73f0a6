//! The rules for `arith`.

use isogloss::prelude::*;
use isogloss_arith::{
    self as arith, CmpFPredicate, CmpIPredicate, FastMath, Overflow, RoundingMode,
};
use isogloss_spirv::*;

use crate::driver::Rules;
use crate::emitter::Emitter;
use crate::integers::Upper::{self, Any, Sign, Zero};
use crate::integers::{signed_ceiling, signed_floor, signed_remainder, unsigned_ceiling};

pub(crate) fn rules(rules: &mut Rules) {
    rules.add(constant);
    rules.add(select);
    rules.add(bitcast);

    rules.add(|op: arith::AddIOp, e| wrapping(e.plain::<IAddOp>(Any)?, op.overflow(e), e));
    rules.add(|op: arith::SubIOp, e| wrapping(e.plain::<ISubOp>(Any)?, op.overflow(e), e));
    rules.add(|op: arith::MulIOp, e| wrapping(e.plain::<IMulOp>(Any)?, op.overflow(e), e));
    rules.add(|op: arith::ShLIOp, e| {
        wrapping(e.shift::<ShiftLeftLogicalOp>(Any)?, op.overflow(e), e)
    });
    rules.add(|_: arith::ShRSIOp, e| e.shift::<ShiftRightArithmeticOp>(Sign));
    rules.add(|_: arith::ShRUIOp, e| e.shift::<ShiftRightLogicalOp>(Zero));
    rules.add(|_: arith::DivSIOp, e| e.plain::<SDivOp>(Sign));
    rules.add(|_: arith::DivUIOp, e| e.plain::<UDivOp>(Zero));
    rules.add(|_: arith::RemSIOp, e| e.binary(Sign, signed_remainder));
    rules.add(|_: arith::RemUIOp, e| e.plain::<UModOp>(Zero));
    rules.add(|_: arith::CeilDivSIOp, e| e.binary(Sign, signed_ceiling));
    rules.add(|_: arith::CeilDivUIOp, e| e.binary(Zero, unsigned_ceiling));
    rules.add(|_: arith::FloorDivSIOp, e| e.binary(Sign, signed_floor));
    rules.add(|_: arith::AndIOp, e| bitwise::<BitwiseAndOp, LogicalAndOp>(e));
    rules.add(|_: arith::OrIOp, e| bitwise::<BitwiseOrOp, LogicalOrOp>(e));
    rules.add(|_: arith::XOrIOp, e| bitwise::<BitwiseXorOp, LogicalNotEqualOp>(e));
    rules.add(|_: arith::MaxSIOp, e| e.extreme::<GlSMaxOp, ClSMaxOp>(Sign));
    rules.add(|_: arith::MinSIOp, e| e.extreme::<GlSMinOp, ClSMinOp>(Sign));
    rules.add(|_: arith::MaxUIOp, e| e.extreme::<GlUMaxOp, ClUMaxOp>(Zero));
    rules.add(|_: arith::MinUIOp, e| e.extreme::<GlUMinOp, ClUMinOp>(Zero));
    rules.add(add_with_carry);
    rules.add(|_: arith::MulSIExtendedOp, e| halves::<SMulExtendedOp, IMulOp>(Sign, e));
    rules.add(|_: arith::MulUIExtendedOp, e| halves::<UMulExtendedOp, IMulOp>(Zero, e));
    rules.add(compare_integers);

    rules.add(|_: arith::AddFOp, e| e.float_op::<FAddOp, 2>());
    rules.add(|_: arith::SubFOp, e| e.float_op::<FSubOp, 2>());
    rules.add(|_: arith::MulFOp, e| e.float_op::<FMulOp, 2>());
    rules.add(|_: arith::DivFOp, e| e.float_op::<FDivOp, 2>());
    rules.add(|_: arith::RemFOp, e| e.float_op::<FRemOp, 2>());
    rules.add(|_: arith::NegFOp, e| e.floats::<1>().map(|x| e.apply::<FNegateOp>(&x)));
    rules.add(|_: arith::MaximumFOp, e| extremum::<GlFMaxOp, ClFmaxOp>(e, greater_zero));
    rules.add(|_: arith::MinimumFOp, e| extremum::<GlFMinOp, ClFminOp>(e, lesser_zero));
    rules.add(|_: arith::MaxNumFOp, e| extreme_number::<GlFMaxOp, ClFmaxOp>(e));
    rules.add(|_: arith::MinNumFOp, e| extreme_number::<GlFMinOp, ClFminOp>(e));
    rules.add(compare_floats);

    rules.add(|_: arith::ExtSIOp, e| e.integer_cast(Sign));
    rules.add(|_: arith::ExtUIOp, e| e.integer_cast(Zero));
    rules.add(|_: arith::TruncIOp, e| e.integer_cast(Any));
    rules.add(|_: arith::IndexCastOp, e| e.integer_cast(Sign));
    rules.add(|_: arith::IndexCastUIOp, e| e.integer_cast(Zero));
    rules.add(|_: arith::SIToFPOp, e| to_float::<ConvertSToFOp>(Sign, e));
    rules.add(|_: arith::UIToFPOp, e| to_float::<ConvertUToFOp>(Zero, e));
    rules.add(|_: arith::FPToSIOp, e| to_integer::<ConvertFToSOp>(e));
    rules.add(|_: arith::FPToUIOp, e| to_integer::<ConvertFToUOp>(e));
    rules.add(|_: arith::ExtFOp, e| resize_float(e));
    rules.add(truncate_float);
}

/// Folding `arith` can leave poison.
pub(crate) fn poison_rules(rules: &mut Rules) {
    rules.add(|_: isogloss_ub::PoisonOp, e| {
        Ok(e.emit::<UndefOp>(&[], e.variable_type(e.result_type())?))
    });
}

fn constant(op: arith::ConstantOp, e: &mut Emitter<'_, '_>) -> Result<Value> {
    let (value, old) = (op.value(e), e.result_type());
    let ty = e.lowered_type(old)?;
    let from = old.element_or_self(e);
    let to = e.lowering.scalar(from, e)?;
    let dense = value.cast::<DenseElementsAttr>();
    let numbers: Vec<Attribute> = match dense {
        Some(dense) if dense.is_splat(e) => dense.element(e, 0).into_iter().collect(),
        Some(dense) => (0..dense.len(e)).filter_map(|index| dense.element(e, index)).collect(),
        None => vec![value],
    };
    let bits = numbers.into_iter().map(|number| held_bits(number, to, e));
    let bits: Vec<_> = bits.collect::<Result<_>>()?;
    let value: Attribute = match (ty.cast::<ArrayType>(), to.cast::<FloatType>()) {
        (Some(array), _) => {
            let flat = RankedTensorType::get(e, &[array.count(e).into()], to, None);
            DenseElementsAttr::from_ints(e, flat, bits)?.into()
        }
        _ if ty != to => DenseElementsAttr::from_ints(e, ty, bits)?.into(),
        (_, Some(float)) => {
            FloatAttr::get(e, ApFloat::from_ap_int(float.format(), &bits[0])).into()
        }
        (_, None) => IntegerAttr::from_ap_int(e, ty, bits[0].clone()).into(),
    };
    Ok(ConstantOp::build(value, ty).insert(e).result(e))
}

/// The bits that stand for `number` in the scalar type `ty`.
fn held_bits(number: Attribute, ty: Type, cx: &Context) -> Result<ApInt> {
    let width = ty.bit_width().unwrap_or_default();
    if let Some(float) = number.cast::<FloatAttr>().map(|float| float.value(cx)) {
        let held =
            ty.cast::<FloatType>().map(FloatType::format).filter(|new| *new != float.format());
        let held = held.map_or(float, |format| float.convert(format));
        return Ok(held.to_ap_int().resize(width, false));
    }
    let Some(int) = number.cast::<IntegerAttr>().map(|int| int.value(cx)) else {
        bail!("SPIR-V has no constant for {number}")
    };
    let held = int.resize(width, true);
    let fits = [true, false].iter().any(|signed| held.resize(int.width(), *signed) == int);
    ensure!(fits, "{number} does not fit in {ty}");
    Ok(held)
}

fn select(op: arith::SelectOp, e: &mut Emitter<'_, '_>) -> Result<Value> {
    let ty = e.variable_type(e.result_type())?;
    let is_allowed = !ty.is::<ArrayType>() || e.lowering.env.version() >= Version::V1_4;
    ensure!(is_allowed, "choosing between arrays needs SPIR-V v1.4 or later");
    let condition = e.number(op.condition(e))?;
    let (yes, no) = (e.lowered(op.true_value(e))?, e.lowered(op.false_value(e))?);
    Ok(e.select(condition, yes, no))
}

fn bitcast(op: arith::BitcastOp, e: &mut Emitter<'_, '_>) -> Result<Value> {
    let (input, ty) = (e.number(op.input(e))?, e.lowered_type(e.result_type())?);
    let width = e.width(e.result_type());
    let is_widened = |ty: Type| ty.element_or_self(e).is::<FloatType>() && e.width(ty) != width;
    let has_other_bits = is_widened(ty) || is_widened(input.ty(e));
    ensure!(
        !has_other_bits && e.width(ty) == e.width(input.ty(e)),
        "the target lacks one of its types, so it has other bits"
    );
    Ok(if input.ty(e) == ty { input } else { e.emit::<BitcastOp>(&[input], ty) })
}

/// Passes on a promise not to overflow, unless spare bits could break it.
fn wrapping(result: Value, flags: Overflow, e: &mut Emitter<'_, '_>) -> Result<Value> {
    let width = e.width(e.result_type());
    let can_say = e.lowering.env.allows_extension(Extension::SPV_KHR_no_integer_wrap_decoration);
    let is_exact = width > 1 && width == e.width(result.ty(e));
    if let Some(op) = result.defining_op(e).filter(|_| can_say && is_exact) {
        for (flag, name) in [(Overflow::Nsw, "no_signed_wrap"), (Overflow::Nuw, "no_unsigned_wrap")]
        {
            if flags.contains(flag) {
                op.set_discardable_attr(e, name, Attribute::UNIT);
            }
        }
    }
    Ok(result)
}

/// Lowers the op to a `T`, if its operands are truths.
fn logical<T: DefinedOp>(e: &mut Emitter<'_, '_>) -> Option<Result<Value>> {
    let (lhs, rhs) = (e.op.operand(e, 0), e.op.operand(e, 1));
    (e.width(lhs.ty(e)) == 1).then(|| {
        let operands = [e.number(lhs)?, e.number(rhs)?];
        Ok(e.apply::<T>(&operands))
    })
}

fn bitwise<Bits: DefinedOp, Truths: DefinedOp>(e: &mut Emitter<'_, '_>) -> Result<Value> {
    logical::<Truths>(e).unwrap_or_else(|| e.plain::<Bits>(Any))
}

fn compare_integers(op: arith::CmpIOp, e: &mut Emitter<'_, '_>) -> Result<Value> {
    let direct = match op.predicate(e) {
        CmpIPredicate::Eq => logical::<LogicalEqualOp>(e),
        CmpIPredicate::Ne => logical::<LogicalNotEqualOp>(e),
        _ => None,
    };
    direct.unwrap_or_else(|| e.compare(op.predicate(e)))
}

/// The low and high half of a result: from `Wide`, or from `Plain` if spare bits have room for both.
fn wide<Wide: DefinedOp, Plain: DefinedOp>(
    upper: Upper,
    e: &mut Emitter<'_, '_>,
) -> Result<[Value; 2]> {
    let operands = e.integer_pair([upper; 2])?;
    let (ty, width) = (operands[0].ty(e), e.width(e.result_type()));
    if width == e.width(ty) {
        let pair = e.emit::<Wide>(&operands, *StructType::of(e, [ty, ty]));
        return Ok([0, 1]
            .map(|at| CompositeExtractOp::build(pair, i32_array(e, [at])).insert(e).result(e)));
    }
    ensure!(2 * width <= e.width(ty), "SPIR-V has no type for {}", e.result_type());
    let whole = e.apply::<Plain>(&operands);
    Ok([whole, e.apply_with::<ShiftRightLogicalOp>(whole, i64::from(width))])
}

fn halves<Wide: DefinedOp, Plain: DefinedOp>(
    upper: Upper,
    e: &mut Emitter<'_, '_>,
) -> Result<Vec<Value>> {
    wide::<Wide, Plain>(upper, e)?.into_iter().map(|half| e.integer_result(half)).collect()
}

fn add_with_carry(_: arith::AddUIExtendedOp, e: &mut Emitter<'_, '_>) -> Result<Vec<Value>> {
    let [sum, carry] = wide::<IAddCarryOp, IAddOp>(Zero, e)?;
    Ok(vec![e.integer_result(sum)?, e.test_with::<IEqualOp>(carry, 1)])
}

fn greater_zero(e: &mut Emitter<'_, '_>, lhs: Value, rhs: Value) -> Value {
    e.apply::<FAddOp>(&[lhs, rhs])
}

fn lesser_zero(e: &mut Emitter<'_, '_>, lhs: Value, rhs: Value) -> Value {
    let negated = e.apply::<FNegateOp>(&[lhs]);
    let greater = e.apply::<FSubOp>(&[negated, rhs]);
    e.apply::<FNegateOp>(&[greater])
}

/// A NaN wins, and -0 is less than 0. The instructions promise neither.
fn extremum<Gl: DefinedOp, Cl: DefinedOp>(
    e: &mut Emitter<'_, '_>,
    of_zeros: fn(&mut Emitter<'_, '_>, Value, Value) -> Value,
) -> Result<Value> {
    let [lhs, rhs] = e.floats()?;
    let mut result = e.either::<Gl, Cl>(&[lhs, rhs]);
    if !e.may_assume(FastMath::NoSignedZeros) {
        let are_zero = [lhs, rhs].map(|x| e.test_with::<FOrdEqualOp>(x, 0));
        let (both, zero) = (e.apply::<LogicalAndOp>(&are_zero), of_zeros(e, lhs, rhs));
        result = e.select(both, zero, result);
    }
    Ok(unless_nan(result, [lhs, rhs], [lhs, rhs], e))
}

/// A NaN loses, which only OpenCL's instructions promise.
fn extreme_number<Gl: DefinedOp, Cl: DefinedOp>(e: &mut Emitter<'_, '_>) -> Result<Value> {
    let [lhs, rhs] = e.floats()?;
    let result = e.either::<Gl, Cl>(&[lhs, rhs]);
    Ok(if e.is_for_kernels() { result } else { unless_nan(result, [lhs, rhs], [rhs, lhs], e) })
}

/// `result`, or where one of `operands` is a NaN, its counterpart in `instead`.
fn unless_nan(
    result: Value,
    operands: [Value; 2],
    instead: [Value; 2],
    e: &mut Emitter<'_, '_>,
) -> Value {
    if e.may_assume(FastMath::NoNans) {
        return result;
    }
    let are_nan = operands.map(|x| e.test::<IsNanOp>(&[x]));
    let result = e.select(are_nan[0], instead[0], result);
    e.select(are_nan[1], instead[1], result)
}

fn compare_floats(op: arith::CmpFOp, e: &mut Emitter<'_, '_>) -> Result<Value> {
    use CmpFPredicate::*;
    let (operands, predicate) = (e.floats::<2>()?, op.predicate(e));
    let ty = e.lowered_type(e.result_type())?;
    let test = match predicate {
        Oeq => Emitter::test::<FOrdEqualOp>,
        One => Emitter::test::<FOrdNotEqualOp>,
        Olt => Emitter::test::<FOrdLessThanOp>,
        Ole => Emitter::test::<FOrdLessThanEqualOp>,
        Ogt => Emitter::test::<FOrdGreaterThanOp>,
        Oge => Emitter::test::<FOrdGreaterThanEqualOp>,
        Ueq => Emitter::test::<FUnordEqualOp>,
        Une => Emitter::test::<FUnordNotEqualOp>,
        Ult => Emitter::test::<FUnordLessThanOp>,
        Ule => Emitter::test::<FUnordLessThanEqualOp>,
        Ugt => Emitter::test::<FUnordGreaterThanOp>,
        Uge => Emitter::test::<FUnordGreaterThanEqualOp>,
        Ord if e.is_for_kernels() => Emitter::test::<OrderedOp>,
        Uno if e.is_for_kernels() => Emitter::test::<UnorderedOp>,
        Ord | Uno if !e.may_assume(FastMath::NoNans) => {
            let are_nan = operands.map(|x| e.test::<IsNanOp>(&[x]));
            let any = e.apply::<LogicalOrOp>(&are_nan);
            return Ok(if predicate == Ord { e.apply::<LogicalNotOp>(&[any]) } else { any });
        }
        True | Ord => return Ok(e.constant(ty, 1)),
        False | Uno => return Ok(e.constant(ty, 0)),
    };
    Ok(test(e, &operands))
}

fn to_float<T: DefinedOp>(upper: Upper, e: &mut Emitter<'_, '_>) -> Result<Value> {
    let (input, ty) = (e.op.operand(e, 0), e.float_type(e.result_type())?);
    if e.width(input.ty(e)) == 1 {
        return e.number(input).map(|truth| e.count_truth(truth, ty, upper));
    }
    // All that an f16 can hold is exact in an f32, so only a bf16 could be rounded twice.
    let is_widened = e.result_type().element_or_self(e) == Type::BF16 && e.width(ty) == 32;
    ensure!(!is_widened || e.width(input.ty(e)) <= 24, "without bf16, it would be rounded twice");
    let input = e.integer(input, upper)?;
    let result = e.emit::<T>(&[input], ty);
    Ok(e.rounded(result))
}

fn to_integer<T: DefinedOp>(e: &mut Emitter<'_, '_>) -> Result<Value> {
    let (input, ty) = (e.floats::<1>()?, e.lowered_type(e.result_type())?);
    let result = e.emit::<T>(&input, if e.width(ty) == 1 { e.like(ty, Type::I32) } else { ty });
    e.integer_result(result)
}

fn resize_float(e: &mut Emitter<'_, '_>) -> Result<Value> {
    let ([input], ty) = (e.floats()?, e.float_type(e.result_type())?);
    Ok(if input.ty(e) == ty { input } else { e.emit::<FConvertOp>(&[input], ty) })
}

fn truncate_float(op: arith::TruncFOp, e: &mut Emitter<'_, '_>) -> Result<Value> {
    let result = resize_float(e)?;
    if e.width(result.ty(e)) != e.width(e.result_type()) {
        let is_nearest = op.rounding(e).is_none_or(|mode| mode == RoundingMode::ToNearestEven);
        let is_exact = is_nearest && e.width(op.input(e).ty(e)) == 32;
        ensure!(is_exact, "without {}, it cannot be rounded as it should", e.result_type());
        return Ok(e.rounded(result));
    }
    let mode = match op.rounding(e) {
        None => return Ok(result),
        Some(RoundingMode::ToNearestEven) => FPRoundingMode::RTE,
        Some(RoundingMode::Downward) => FPRoundingMode::RTN,
        Some(RoundingMode::Upward) => FPRoundingMode::RTP,
        Some(RoundingMode::TowardZero) => FPRoundingMode::RTZ,
        Some(mode) => bail!("SPIR-V cannot round {mode}"),
    };
    if let Some(conversion) = result.defining_op(e) {
        conversion.set_discardable_attr(e, "fp_rounding_mode", mode);
    }
    Ok(result)
}
