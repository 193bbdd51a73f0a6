//! Integers, floats and the constants that hold them.

use isogloss::prelude::*;

use crate::support::Random;

#[test]
fn integers_wrap_and_read_either_way() {
    let byte = ApInt::new(8, 200);
    assert_eq!((byte.to_i64(), byte.to_u64()), (Some(-56), Some(200)));
    assert_eq!(byte, ApInt::from_u64(8, 456));
    assert!(ApInt::new(0, -1).is_zero());
    assert_eq!(ApInt::new(65, -1).to_u64(), None);
    assert_eq!(ApInt::from_u64(65, u64::MAX).to_i64(), None);
    assert_eq!(ApInt::from_le_bytes(72, &[0xFF; 12]), ApInt::new(72, -1));
}

#[test]
fn integers_of_every_width_match_native_ones() {
    let (cx, mut random) = (Context::new(), Random(1));
    for width in (1..=128).flat_map(|width| [width; 8]) {
        let (bits, spare) = (random.wide_bits(), 128 - width);
        let (signed, unsigned) = ((bits << spare) as i128 >> spare, bits << spare >> spare);
        let value = ApInt::from_le_bytes(width, &bits.to_le_bytes());
        assert_eq!(
            (value.to_i64(), value.to_u64()),
            (signed.try_into().ok(), unsigned.try_into().ok())
        );
        let mut bytes = [0xAA; 16];
        value.write_le_bytes(&mut bytes);
        assert_eq!(u128::from_le_bytes(bytes), unsigned);
        for text in [format!("{signed} : si{width}"), format!("{unsigned} : ui{width}")] {
            let attr = cx.parse_attribute(&text).unwrap();
            assert_eq!(attr.cast::<IntegerAttr>().unwrap().value(&cx), value);
            assert_eq!(attr.to_string(), text);
        }
    }
}

#[test]
fn floats_of_every_format_read_back() {
    let (cx, mut random) = (Context::new(), Random(2));
    for &format in FloatFormat::ALL {
        for count in 0..256 {
            let near_one = (random.bits() as i32 as f64) / 1024.0;
            let values = [count, random.wide_bits()].map(|bits| ApFloat::from_bits(format, bits));
            for value in values.into_iter().chain([ApFloat::from_f64(format, near_one)]) {
                let attr = Attribute::from(FloatAttr::get(&cx, value));
                assert_eq!(
                    cx.parse_attribute(&attr.to_string()).unwrap(),
                    attr,
                    "{:x}",
                    value.bits()
                );
            }
        }
    }
}

#[test]
fn conversion_rounds_as_the_hardware_does() {
    let mut random = Random(3);
    for _ in 0..20_000 {
        // Exponents around the range of `f32`, and fractions short enough to make ties.
        let exponent = (1023 - 160 + random.below(300) as u64) << 52;
        let value = f64::from_bits(
            random.bits() & 0x800F_FFFF_FFFF_FFFF & !0 << random.below(40) | exponent,
        );
        assert_eq!(ApFloat::from_f64(FloatFormat::F32, value), ApFloat::from(value as f32));
        assert_eq!(ApFloat::from(value as f32).to_f64(), f64::from(value as f32));
        for wide in [FloatFormat::F80, FloatFormat::F128] {
            assert_eq!(ApFloat::from_f64(wide, value).to_f64(), value);
        }
    }
}

#[test]
fn overflow_depends_on_what_the_format_has() {
    let huge = |format| ApFloat::from_f64(format, 1e30);
    assert_eq!(huge(FloatFormat::F16).to_f64(), f64::INFINITY);
    assert!(huge(FloatFormat::F8E4M3FN).is_nan() && huge(FloatFormat::F8E5M2FNUZ).is_nan());
    assert_eq!(huge(FloatFormat::F4E2M1FN).to_f64(), 6.0);
}

/// Decimal literals are read as `f64`, so these would lose bits in decimal.
#[test]
fn values_finer_than_f64_print_in_hex() {
    let cx = Context::new();
    for text in [
        "0x3FFF8000000000000001 : f80",
        "0x3FFF0000000000000000000000000001 : f128",
        "dense<[0x7FFE8000000000000000, 1.500000e+00]> : tensor<2xf80>",
    ] {
        assert_eq!(cx.parse_attribute(text).unwrap().to_string(), text);
    }
}

#[test]
fn dense_elements_built_in_rust_equal_parsed_ones() -> Result<()> {
    let cx = Context::new();
    let ty = |text| cx.parse_type(text).unwrap();
    let check = |dense: DenseElementsAttr, text: &str| {
        assert_eq!(Attribute::from(dense), cx.parse_attribute(text).unwrap());
        dense
    };
    let ints = DenseElementsAttr::from_values(&cx, ty("tensor<1x2xi16>"), &[1i16, -2])?;
    check(ints, "dense<[[1, -2]]> : tensor<1x2xi16>");
    assert!(ints.values::<i16>(&cx).unwrap().eq([1, -2]) && ints.values::<i32>(&cx).is_none());
    assert_eq!(ints.element(&cx, 1), Some(IntegerAttr::get(&cx, Type::I16, -2).into()));
    assert_eq!(ints.element(&cx, 2), None);

    let same = DenseElementsAttr::from_values(&cx, ty("vector<3xf32>"), &[0.5f32; 3])?;
    assert!(check(same, "dense<0.5> : vector<3xf32>").is_splat(&cx));
    assert_eq!(same, DenseElementsAttr::splat(&cx, same.ty(&cx), FloatAttr::from_f32(&cx, 0.5))?);
    assert!(same.values::<f32>(&cx).unwrap().eq([0.5; 3]));

    let bits: Vec<_> = (0..11).map(|index| index % 3 == 0).collect();
    let packed = DenseElementsAttr::from_values(&cx, ty("tensor<11xi1>"), &bits)?;
    assert!(
        check(packed, r#"dense<"0x4902"> : tensor<11xi1>"#).values::<bool>(&cx).unwrap().eq(bits)
    );

    let parts = [1.0f64, 2.0].map(ApFloat::from);
    let complex = DenseElementsAttr::from_floats(&cx, ty("tensor<2xcomplex<f16>>"), parts)?;
    check(complex, "dense<(1.0, 2.0)> : tensor<2xcomplex<f16>>");
    assert!(complex.floats(&cx).unwrap().map(ApFloat::to_f64).eq([1.0, 2.0, 1.0, 2.0]));
    Ok(())
}

#[test]
fn dense_elements_refuse_data_that_does_not_fit() {
    let cx = Context::new();
    let ints = |ty, values: &[i32]| {
        DenseElementsAttr::from_values(&cx, cx.parse_type(ty).unwrap(), values)
    };
    assert!(ints("tensor<3xi32>", &[1, 2]).is_err());
    assert!(ints("tensor<?xi32>", &[1]).is_err());
    assert!(ints("tensor<1xf32>", &[1]).is_err());
    assert!(ints("tensor<2xcomplex<i32>>", &[1, 2, 3]).is_err());
    assert!(ints("i32", &[1]).is_err());
}

#[test]
fn dense_arrays_are_typed_slices() {
    let cx = Context::new();
    let array = DenseArrayAttr::of(&cx, [1i16, -2, 3]);
    assert_eq!(Attribute::from(array), cx.parse_attribute("array<i16: 1, -2, 3>").unwrap());
    assert_eq!(array.typed::<i16>(&cx).unwrap().values(&cx), [1, -2, 3]);
    assert!(array.typed::<i32>(&cx).is_none());
    assert!(DenseArrayAttr::from_bytes(&cx, Type::I16, &[0; 3]).is_err());
    assert!(DenseArrayAttr::from_bytes(&cx, Type::I1, &[2]).is_err());
}
