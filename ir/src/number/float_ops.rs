//! Arithmetic on [`ApFloat`]: computed exactly, then rounded once. Operands must have one format.
//!
//! A NaN operand comes through, quieted; the first, if there are several. A NaN that an operation
//! makes is positive, with no payload. So results are the same on every machine.

use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Neg, Rem, Sub};

use num_bigint::{BigInt, BigUint, Sign};

use super::float::Class;
use super::format::Specials;
use super::{ApFloat, ApInt, FloatFormat, Rounding};

/// `digits * 2^exponent`
struct Exact {
    digits: BigInt,
    exponent: i32,
}

impl Exact {
    /// The digits of both, at the exponent that is returned last.
    fn aligned(self, other: Self) -> (BigInt, BigInt, i32) {
        let least = self.exponent.min(other.exponent);
        (self.digits << (self.exponent - least), other.digits << (other.exponent - least), least)
    }

    fn plus(self, other: Self) -> Self {
        let (a, b, exponent) = self.aligned(other);
        Self { digits: a + b, exponent }
    }

    fn times(self, other: Self) -> Self {
        Self { digits: self.digits * other.digits, exponent: self.exponent + other.exponent }
    }

    /// The nearest float. `is_negative_zero` gives the sign if the number is zero.
    fn rounded(self, format: FloatFormat, is_negative_zero: bool) -> ApFloat {
        let (sign, digits) = self.digits.into_parts();
        // A few more bits than any format has. The lowest stands for all that are cut off.
        let cut = digits.bits().saturating_sub(120);
        let is_inexact = digits.trailing_zeros().is_some_and(|zeros| zeros < cut);
        let kept = u128::try_from(digits >> cut).expect("it was cut to fit");
        let class = Class::Finite {
            significand: kept | u128::from(is_inexact),
            exponent: self.exponent + cut as i32,
        };
        let negative = sign == Sign::Minus || (sign == Sign::NoSign && is_negative_zero);
        ApFloat::signed(format, negative, class)
    }
}

impl ApFloat {
    /// As [`Self::pack`], but a format without a sign has only a NaN for a negative number.
    fn signed(format: FloatFormat, negative: bool, class: Class) -> Self {
        let class = if negative && !format.is_signed() { Class::Nan(0) } else { class };
        Self::pack(format, negative, class, Rounding::NearestEven)
    }

    fn exact(self) -> Option<Exact> {
        let Class::Finite { significand, exponent } = self.class() else { return None };
        let sign = if self.is_negative() { Sign::Minus } else { Sign::Plus };
        Some(Exact { digits: BigInt::from_biguint(sign, BigUint::from(significand)), exponent })
    }

    /// The quiet NaN of a format; in one that has none, its greatest value.
    pub fn nan(format: FloatFormat) -> Self {
        Self::signed(format, false, Class::Nan(0))
    }

    #[track_caller]
    fn first_nan(operands: &[Self]) -> Option<Self> {
        let format = operands[0].format();
        assert!(operands.iter().all(|x| x.format() == format), "the floats must have one format");
        let nan = operands.iter().find(|operand| operand.is_nan())?;
        Some(Self::pack(format, nan.is_negative(), nan.class(), Rounding::NearestEven))
    }

    /// Whether it is an infinity.
    pub fn is_infinite(self) -> bool {
        matches!(self.class(), Class::Infinite)
    }

    /// Whether it is finite, and neither zero nor subnormal.
    pub fn is_normal(self) -> bool {
        let leading = self.format().precision() - 1;
        matches!(self.class(), Class::Finite { significand, .. } if significand >> leading == 1)
    }

    /// Its bits, as an integer.
    pub fn to_ap_int(self) -> ApInt {
        match u64::try_from(self.bits()) {
            Ok(bits) => ApInt::from_u64(self.format().width(), bits),
            Err(_) => ApInt::from_le_bytes(self.format().width(), &self.bits().to_le_bytes()),
        }
    }

    /// The same magnitude with this sign, where the format has such a value.
    pub fn with_sign(self, negative: bool) -> Self {
        let is_unsigned_value = self.format().layout().specials == Specials::NanNegativeZero
            && (self.is_zero() || self.is_nan());
        if negative == self.is_negative() || is_unsigned_value {
            return self;
        }
        match self.format().is_signed() {
            true => Self::from_bits(self.format(), self.bits() ^ 1 << (self.format().width() - 1)),
            false => Self::nan(self.format()),
        }
    }

    /// How it compares with `other` as a number: zeros are equal, and a NaN has no order.
    pub fn compare(self, other: Self) -> Option<Ordering> {
        let side = |x: Self| i8::from(x.is_infinite()) * if x.is_negative() { -1 } else { 1 };
        match self.exact().zip(other.exact()) {
            Some((a, b)) => {
                let (a, b, _) = a.aligned(b);
                Some(a.cmp(&b))
            }
            None => (!self.is_nan() && !other.is_nan()).then(|| side(self).cmp(&side(other))),
        }
    }

    /// The greater or the lesser of two, as `wanted` says, where `-0.0` is less than `0.0`. A NaN
    /// operand gives a NaN.
    pub fn extreme(self, other: Self, wanted: Ordering) -> Self {
        let order = other
            .compare(self)
            .map(|order| order.then_with(|| self.is_negative().cmp(&other.is_negative())));
        Self::first_nan(&[self, other]).unwrap_or(if order == Some(wanted) { other } else { self })
    }

    /// `self * factor + addend`, rounded once.
    pub fn mul_add(self, factor: Self, addend: Self) -> Self {
        if let Some(nan) = Self::first_nan(&[self, factor, addend]) {
            return nan;
        }
        let Some(product) = self.exact().zip(factor.exact()).map(|(a, b)| a.times(b)) else {
            return self * factor + addend;
        };
        let is_negative_zero = self.is_negative() != factor.is_negative() && addend.is_negative();
        addend.exact().map_or(addend, |c| product.plus(c).rounded(self.format(), is_negative_zero))
    }

    /// The whole number next to it, with its sign.
    pub fn round(self, rounding: Rounding) -> Self {
        match self.class() {
            Class::Finite { significand, exponent } if exponent < 0 => {
                let significand = rounding.shift(significand, -exponent, self.is_negative());
                let whole = Class::Finite { significand, exponent: 0 };
                Self::signed(self.format(), self.is_negative(), whole)
            }
            _ => Self::first_nan(&[self]).unwrap_or(self),
        }
    }

    /// The float nearest to an integer, read as signed or not.
    pub fn from_int(format: FloatFormat, value: &ApInt, signed: bool) -> Self {
        Exact { digits: value.to_big(signed), exponent: 0 }.rounded(format, false)
    }

    /// The integer toward zero from it, if that fits `width` bits, read as signed or not.
    pub fn to_int(self, width: u32, signed: bool) -> Option<ApInt> {
        let Exact { digits, exponent } = self.exact()?;
        let (sign, digits) = digits.into_parts();
        let whole = if exponent < 0 { digits >> -exponent } else { digits << exponent };
        let whole = BigInt::from_biguint(sign, whole);
        Some(ApInt::from_big(width, whole.clone())).filter(|int| int.to_big(signed) == whole)
    }

    /// The same number in another format, if that has it. A NaN must keep its payload.
    pub fn convert_exactly(self, format: FloatFormat) -> Option<Self> {
        Some(self.convert(format)).filter(|other| {
            let is_same =
                other.compare(self) == self.compare(self) && other.is_nan() == self.is_nan();
            is_same && other.convert(self.format()) == self
        })
    }
}

impl FloatFormat {
    /// Whether `other` has every value that this format has.
    pub fn fits_in(self, other: Self) -> bool {
        let limit = |negative| {
            let beyond = Class::Finite { significand: 1, exponent: 1 << 20 };
            ApFloat::pack(self, negative, beyond, Rounding::TowardZero)
        };
        let specials = [0.0, -0.0, f64::INFINITY].map(|x| ApFloat::from_f64(self, x));
        let mut extremes =
            [ApFloat::from_bits(self, 1), limit(false), limit(true)].into_iter().chain(specials);
        self.precision() <= other.precision()
            && (ApFloat::nan(other).is_nan() || !ApFloat::nan(self).is_nan())
            && extremes.all(|x| x.is_nan() || x.convert_exactly(other).is_some())
    }
}

impl Neg for ApFloat {
    type Output = Self;

    fn neg(self) -> Self {
        self.with_sign(!self.is_negative())
    }
}

impl ApFloat {
    /// `self + other`, or `self - other`.
    fn sum(self, other: Self, subtracts: bool) -> Self {
        if let Some(nan) = Self::first_nan(&[self, other]) {
            return nan;
        }
        let (format, is_other_negative) = (self.format(), other.is_negative() != subtracts);
        match (self.exact(), other.exact()) {
            (Some(a), Some(b)) => {
                let b = Exact { digits: if subtracts { -b.digits } else { b.digits }, ..b };
                a.plus(b).rounded(format, self.is_negative() && is_other_negative)
            }
            (None, None) if self.is_negative() != is_other_negative => Self::nan(format),
            (None, _) => self,
            (_, None) => other.with_sign(is_other_negative),
        }
    }
}

impl Add for ApFloat {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.sum(other, false)
    }
}

impl Sub for ApFloat {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.sum(other, true)
    }
}

impl Mul for ApFloat {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let (format, negative) = (self.format(), self.is_negative() != other.is_negative());
        Self::first_nan(&[self, other]).unwrap_or_else(|| match (self.exact(), other.exact()) {
            (Some(a), Some(b)) => a.times(b).rounded(format, negative),
            _ if self.is_zero() || other.is_zero() => Self::nan(format),
            _ => Self::signed(format, negative, Class::Infinite),
        })
    }
}

impl Div for ApFloat {
    type Output = Self;

    #[allow(clippy::suspicious_arithmetic_impl, reason = "long division takes other operations")]
    fn div(self, other: Self) -> Self {
        /// Enough that the quotient of any two significands has more bits than any format.
        const EXTRA_BITS: i32 = 240;
        let (format, negative) = (self.format(), self.is_negative() != other.is_negative());
        Self::first_nan(&[self, other]).unwrap_or_else(|| match (self.exact(), other.exact()) {
            (Some(a), Some(b)) if !other.is_zero() => {
                let scaled = a.digits << EXTRA_BITS;
                let rest = (&scaled % &b.digits).sign() != Sign::NoSign;
                let nudge = i32::from(rest) * if negative { -1 } else { 1 };
                let exponent = a.exponent - b.exponent - EXTRA_BITS - 1;
                Exact { digits: scaled / b.digits * 2 + nudge, exponent }.rounded(format, negative)
            }
            (None, None) => Self::nan(format),
            (_, None) => {
                Self::signed(format, negative, Class::Finite { significand: 0, exponent: 0 })
            }
            _ if self.is_zero() => Self::nan(format),
            _ => Self::signed(format, negative, Class::Infinite),
        })
    }
}

/// The remainder of division toward zero, which has the sign of `self`.
impl Rem for ApFloat {
    type Output = Self;

    fn rem(self, other: Self) -> Self {
        Self::first_nan(&[self, other]).unwrap_or_else(|| match (self.exact(), other.exact()) {
            (Some(a), Some(b)) if !other.is_zero() => {
                let (a, b, exponent) = a.aligned(b);
                Exact { digits: a % b, exponent }.rounded(self.format(), self.is_negative())
            }
            (Some(_), None) => self,
            _ => Self::nan(self.format()),
        })
    }
}
