//! Floats in decimal, digit for digit as MLIR prints them.

use std::fmt::Write;

use num_bigint::BigUint;

use super::float::Class;
use super::{ApFloat, FloatFormat};

const SHORT_DIGITS: u32 = 6;
/// More zeros than this, to place the point, and an exponent is used instead.
const MOST_PADDING: i32 = 3;

/// `digits * 10^exponent`, without trailing zeros.
struct Decimal {
    digits: String,
    exponent: i32,
    is_exact: bool,
}

impl Decimal {
    /// MLIR cuts the exact digits to about `precision` by an estimate from their bits, and then
    /// rounds on the next digit alone. So the last digit is not always the nearest.
    fn new(significand: u128, exponent: i32, precision: u32) -> Self {
        if significand == 0 {
            return Self { digits: "0".into(), exponent: 0, is_exact: true };
        }
        let (odd, exponent) = (
            significand >> significand.trailing_zeros(),
            exponent + significand.trailing_zeros() as i32,
        );
        let (base, power) = (if exponent < 0 { 5u32 } else { 2 }, exponent.unsigned_abs());
        let excess_digits =
            |bits: u32| bits.saturating_sub((precision * 196).div_ceil(59)) * 59 / 196;
        let (mut value, cut, mut is_exact) =
            match u128::from(base).checked_pow(power).and_then(|n| n.checked_mul(odd)) {
                Some(exact) => {
                    let cut = excess_digits(exact.ilog2() + 1);
                    (exact / 10u128.pow(cut), cut, exact % 10u128.pow(cut) == 0)
                }
                None => {
                    let exact = BigUint::from(base).pow(power) * odd;
                    let cut = excess_digits(exact.bits() as u32);
                    let divisor = BigUint::from(10u32).pow(cut);
                    let value =
                        u128::try_from(&exact / &divisor).expect("no format has over 36 digits");
                    (value, cut, divisor * value == exact)
                }
            };
        let extra = (value.ilog10() + 1).saturating_sub(precision);
        if extra > 0 {
            is_exact &= value % 10u128.pow(extra) == 0;
            value = (value / 10u128.pow(extra - 1) + 5) / 10;
        }
        let all = value.to_string();
        let digits = all.trim_end_matches('0').to_owned();
        Self {
            exponent: exponent.min(0) + (cut + extra) as i32 + (all.len() - digits.len()) as i32,
            digits,
            is_exact,
        }
    }

    /// The power of ten of the first digit.
    fn magnitude(&self) -> i32 {
        self.exponent + self.digits.len() as i32 - 1
    }

    fn write_short(&self, text: &mut String) {
        let (first, rest) = self.digits.split_at(1);
        let _ = write!(text, "{first}.{rest:0<6}e{:+03}", self.magnitude());
    }

    /// Fails for a whole number, which would have no point and so read as an integer.
    fn write_long(&self, precision: u32, text: &mut String) -> Option<()> {
        let magnitude = self.magnitude();
        let _ = if self.exponent > MOST_PADDING
            || magnitude >= precision as i32
            || magnitude < -MOST_PADDING
        {
            let (first, rest) = self.digits.split_at(1);
            write!(text, "{first}.{rest:0<1}E{magnitude:+}")
        } else if self.exponent >= 0 {
            return None;
        } else if magnitude >= 0 {
            let (whole, fraction) = self.digits.split_at(magnitude as usize + 1);
            write!(text, "{whole}.{fraction}")
        } else {
            write!(text, "0.{}{}", "0".repeat((-1 - magnitude) as usize), self.digits)
        };
        Some(())
    }
}

impl ApFloat {
    /// A decimal literal that reads back as this value, if MLIR's syntax has one.
    pub(crate) fn to_decimal(self) -> Option<String> {
        let Class::Finite { significand, exponent } = self.class() else { return None };
        let format = self.format();
        // Literals are read as `f64`, so none spells a finer value.
        let is_wide = format.precision() > FloatFormat::F64.precision();
        if is_wide && Self::from_f64(format, self.to_f64()) != self {
            return None;
        }
        let sign = if self.is_negative() { "-" } else { "" };
        let mut text = String::from(sign);
        let short = Decimal::new(significand, exponent, SHORT_DIGITS);
        short.write_short(&mut text);
        if short.is_exact
            || (!is_wide && text.parse().is_ok_and(|read| Self::from_f64(format, read) == self))
        {
            return Some(text);
        }
        let precision = 2 + format.precision() * 59 / 196;
        text.truncate(sign.len());
        Decimal::new(significand, exponent, precision).write_long(precision, &mut text)?;
        Some(text)
    }
}
