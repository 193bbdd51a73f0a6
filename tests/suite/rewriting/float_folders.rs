//! Float folders, against the machine's own arithmetic.

use isogloss::number::Rounding;
use isogloss::prelude::*;

use super::fold;
use crate::support::{Random, lenient_ir};

/// Often a special value, or one near `other`, where results cancel and tie.
fn random_float(format: FloatFormat, other: u128, random: &mut Random) -> ApFloat {
    let specials = [0.0, -0.0, 1.0, -1.5, 0.5, 2.5, f64::INFINITY, f64::NEG_INFINITY, f64::NAN];
    let special = ApFloat::from_f64(format, random.pick(&specials)).bits();
    let (any, sign) = (random.wide_bits(), 1 << (format.width() - 1));
    let near = (other ^ any >> (128 - format.precision() - 1)) ^ (any & sign);
    ApFloat::from_bits(format, random.pick(&[any, any, special, near, any >> 125]))
}

#[track_caller]
fn assert_same(actual: ApFloat, wanted: ApFloat, what: impl std::fmt::Debug) {
    let agree = actual == wanted || (actual.is_nan() && wanted.is_nan());
    assert!(agree, "{what:?} gives {actual:?}, not {wanted:?}");
}

fn folded(name: &str, operands: &[ApFloat], ir: &mut Ir) -> ApFloat {
    let attrs: Vec<Attribute> = operands.iter().map(|x| FloatAttr::get(ir, *x).into()).collect();
    let results = fold(name, &attrs, &[], &[FloatType::new(operands[0].format()).into()], ir);
    results.unwrap()[0].uniform_float(ir).unwrap()
}

/// An `f64` has over twice the digits of these formats, so rounding its result again is exact.
#[test]
fn arithmetic_matches_the_machine_in_every_format_that_it_covers() {
    let (mut ir, mut random) = (lenient_ir(), Random(21));
    let is_covered = |format: &&FloatFormat| format.width() <= 64 && format.is_signed();
    for format in FloatFormat::ALL.iter().filter(is_covered) {
        for _ in 0..if format.width() < 16 { 100 } else { 600 } {
            let a = random_float(*format, 0, &mut random);
            let b = random_float(*format, a.bits(), &mut random);
            let (x, y) = (a.to_f64(), b.to_f64());
            let has_nan = ApFloat::nan(*format).is_nan();
            for (name, exact) in [
                ("addf", x + y),
                ("subf", x - y),
                ("mulf", x * y),
                ("divf", x / y),
                ("remf", x % y),
            ] {
                if has_nan || !exact.is_nan() {
                    let result = folded(&format!("arith.{name}"), &[a, b], &mut ir);
                    assert_same(result, ApFloat::from_f64(*format, exact), (name, a, b));
                }
            }
            assert_eq!(a.compare(b), x.partial_cmp(&y), "{a:?} {b:?}");
            for (name, exact) in [
                ("math.ceil", x.ceil()),
                ("math.floor", x.floor()),
                ("math.round", x.round()),
                ("math.roundeven", x.round_ties_even()),
                ("math.trunc", x.trunc()),
                ("math.absf", x.abs()),
                ("arith.negf", -x),
            ] {
                assert_same(
                    folded(name, &[a], &mut ir),
                    ApFloat::from_f64(*format, exact),
                    (name, a),
                );
            }
        }
    }
}

#[test]
fn fused_products_and_integer_conversions_match_the_machine() {
    let mut random = Random(22);
    for _ in 0..3000 {
        let [a, b] = [(); 2].map(|()| random_float(FloatFormat::F64, 0x3FF << 52, &mut random));
        let c = random_float(FloatFormat::F64, (a * b).bits(), &mut random);
        let fused = a.to_f64().mul_add(b.to_f64(), c.to_f64());
        assert_same(a.mul_add(b, c), fused.into(), (a, b, c));

        let bits = random.wide_bits() >> random.below(128);
        let int = ApInt::from_le_bytes(128, &bits.to_le_bytes());
        assert_eq!(ApFloat::from_int(FloatFormat::F32, &int, false), (bits as f32).into());
        assert_eq!(ApFloat::from_int(FloatFormat::F64, &int, true), (bits as i128 as f64).into());

        let x = (random.bits() as i64 >> random.below(64)) as f64 / 8.0;
        let fitting = i32::try_from(x as i64).ok().map(|whole| ApInt::new(32, whole.into()));
        assert_eq!(ApFloat::from(x).to_int(32, true), fitting, "{x}");
    }
}

/// No machine type checks these formats, but results that an `f64` holds exactly must agree.
#[test]
fn wide_formats_are_exact_and_round_once() {
    for format in [FloatFormat::F80, FloatFormat::F128] {
        let wide = |x: f64| ApFloat::from_f64(format, x);
        let last_digit = wide(0.5f64.powi(format.precision() as i32 - 1));
        assert_eq!((wide(1.0) + last_digit) - wide(1.0), last_digit);
        assert_eq!(wide(1.0) + last_digit * wide(0.5), wide(1.0));
        assert_eq!(wide(1.0) + last_digit * wide(1.5), wide(1.0) + last_digit * wide(2.0));
        assert_eq!((wide(1.0) / wide(3.0)).to_f64(), 1.0 / 3.0);
        let huge = wide(2f64.powi(1000));
        assert_eq!(wide(1e300) * huge / huge % wide(7.0), wide(1e300 % 7.0));
    }
}

#[test]
fn zeros_and_nans_keep_their_signs_and_payloads() {
    let mut ir = lenient_ir();
    let bits = |bits| ApFloat::from_bits(FloatFormat::F32, bits);
    let (zero, negative_zero, signaling, one) =
        (bits(0), bits(1 << 31), bits(0xFF80_0001), 1f32.into());
    assert_eq!(folded("arith.minimumf", &[zero, negative_zero], &mut ir), negative_zero);
    assert_eq!(folded("arith.maximumf", &[negative_zero, zero], &mut ir), zero);
    assert_eq!(folded("arith.addf", &[one, signaling], &mut ir), bits(0xFFC0_0001));
    assert_eq!(folded("arith.maxnumf", &[signaling, one], &mut ir), one);
    assert_eq!(folded("arith.divf", &[zero, zero], &mut ir), bits(0x7FC0_0000));
}

#[test]
fn directed_rounding_brackets_the_value() {
    let mut random = Random(23);
    for _ in 0..2000 {
        let x = random_float(FloatFormat::F32, 0, &mut random);
        let [down, up, inward] = [Rounding::Down, Rounding::Up, Rounding::TowardZero]
            .map(|rounding| x.convert_rounding(FloatFormat::F16, rounding));
        if !x.is_nan() {
            assert!(down.to_f64() <= x.to_f64() && x.to_f64() <= up.to_f64(), "{x:?}");
            assert!(down.bits().abs_diff(up.bits()) <= 1, "{x:?}");
            assert_eq!(inward, if x.is_negative() { up } else { down });
        }
    }
}

#[test]
fn a_format_fits_another_exactly_when_all_its_values_do() {
    for narrow in FloatFormat::ALL.iter().filter(|format| format.width() <= 8) {
        for other in FloatFormat::ALL {
            let survives = |x: ApFloat| match x.is_nan() {
                true => x.convert(*other).is_nan(),
                false => x.convert_exactly(*other).is_some(),
            };
            let all_do =
                (0..1 << narrow.width()).all(|bits| survives(ApFloat::from_bits(*narrow, bits)));
            assert_eq!(narrow.fits_in(*other), all_do, "{narrow:?} in {other:?}");
        }
    }
    assert!(FloatFormat::BF16.fits_in(FloatFormat::TF32));
    assert!(!FloatFormat::F128.fits_in(FloatFormat::F80));
}
