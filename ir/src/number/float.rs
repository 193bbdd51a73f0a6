//! Float values, and conversion between formats.

use std::fmt;

use super::format::Specials;
use super::{FloatFormat, Rounding};

/// A float of any format. Values are equal when their bits are, so a NaN equals itself.
///
/// # Panics
/// Arithmetic on several floats panics unless they have one format.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ApFloat {
    format: FloatFormat,
    bits: u128,
}

/// A value without its sign.
#[derive(Clone, Copy)]
pub(super) enum Class {
    /// `significand * 2^exponent`, which may be zero.
    Finite {
        significand: u128,
        exponent: i32,
    },
    Infinite,
    /// The fraction, aligned to the top.
    Nan(u128),
}

fn mask(bits: u32) -> u128 {
    u128::MAX.checked_shr(128 - bits).unwrap_or(0)
}

impl ApFloat {
    /// The float with these bits. Those beyond the format's width are dropped.
    pub fn from_bits(format: FloatFormat, bits: u128) -> Self {
        Self { format, bits: bits & mask(format.width()) }
    }

    /// The float with the bits of an integer.
    pub fn from_ap_int(format: FloatFormat, bits: &super::ApInt) -> Self {
        let mut bytes = [0; 16];
        bits.write_le_bytes(&mut bytes);
        Self::from_bits(format, u128::from_le_bytes(bytes))
    }

    /// The float of `format` nearest to `value`.
    pub fn from_f64(format: FloatFormat, value: f64) -> Self {
        Self::from(value).convert(format)
    }

    /// Its format.
    pub fn format(self) -> FloatFormat {
        self.format
    }

    /// Its bits.
    pub fn bits(self) -> u128 {
        self.bits
    }

    /// The `f64` nearest to it.
    pub fn to_f64(self) -> f64 {
        f64::from_bits(self.convert(FloatFormat::F64).bits as u64)
    }

    /// Whether its sign bit is set.
    pub fn is_negative(self) -> bool {
        self.format.is_signed() && self.bits >> (self.format.width() - 1) == 1
    }

    /// Whether it is not a number.
    pub fn is_nan(self) -> bool {
        matches!(self.class(), Class::Nan(_))
    }

    /// Whether it is neither infinite nor a NaN.
    pub fn is_finite(self) -> bool {
        matches!(self.class(), Class::Finite { .. })
    }

    /// Whether it is zero, of either sign.
    pub fn is_zero(self) -> bool {
        matches!(self.class(), Class::Finite { significand: 0, .. })
    }

    pub(super) fn class(self) -> Class {
        let layout = self.format.layout();
        let stores_leading_bit = self.format == FloatFormat::F80;
        let fraction = self.bits & mask(layout.fraction_bits);
        let field = self.bits >> (layout.fraction_bits + u32::from(stores_leading_bit))
            & mask(layout.exponent_bits);
        let is_top = field == mask(layout.exponent_bits);
        let is_normal = field != 0 || !self.format.is_signed();
        let leading =
            if stores_leading_bit { self.bits >> layout.fraction_bits & 1 == 1 } else { is_normal };
        match layout.specials {
            Specials::Ieee if is_top && fraction == 0 && leading => Class::Infinite,
            Specials::Ieee if is_top || (is_normal && !leading) => {
                Class::Nan(fraction << (128 - layout.fraction_bits))
            }
            Specials::NanAllOnes if is_top && fraction == mask(layout.fraction_bits) => {
                Class::Nan(0)
            }
            Specials::NanNegativeZero if self.bits == 1 << (self.format.width() - 1) => {
                Class::Nan(0)
            }
            _ => Class::Finite {
                significand: fraction | u128::from(leading) << layout.fraction_bits,
                exponent: (if is_normal { field as i32 } else { 1 })
                    - layout.bias
                    - layout.fraction_bits as i32,
            },
        }
    }

    /// The nearest value of another format; a tie goes to the even one.
    ///
    /// What is too large becomes an infinity, or a NaN where there is none, or the greatest value
    /// where there is neither.
    pub fn convert(self, format: FloatFormat) -> Self {
        self.convert_rounding(format, Rounding::NearestEven)
    }

    /// As [`Self::convert`], with any way of rounding.
    pub fn convert_rounding(self, format: FloatFormat, rounding: Rounding) -> Self {
        if format == self.format {
            return self;
        }
        Self::pack(format, self.is_negative(), self.class(), rounding)
    }

    pub(super) fn pack(
        format: FloatFormat,
        negative: bool,
        class: Class,
        rounding: Rounding,
    ) -> Self {
        let layout = format.layout();
        // The magnitudes of finite values count up through the exponent and fraction fields.
        let all_ones = mask(layout.exponent_bits + layout.fraction_bits);
        let infinity = all_ones - mask(layout.fraction_bits);
        let greatest = match layout.specials {
            Specials::Ieee => infinity - 1,
            Specials::NanAllOnes => all_ones - 1,
            Specials::NanNegativeZero | Specials::None => all_ones,
        };
        let limit = if rounding.truncates(negative) { greatest } else { u128::MAX };
        let finite = match class {
            Class::Finite { significand, exponent } => Some(
                round(significand, exponent, format, |digits, dropped| {
                    rounding.shift(digits, dropped, negative)
                })
                .min(limit),
            ),
            Class::Infinite | Class::Nan(_) => None,
        };
        let (negative, magnitude) =
            match (finite.filter(|magnitude| *magnitude <= greatest), layout.specials, class) {
                (Some(0), Specials::NanNegativeZero, _) => (false, 0),
                (Some(magnitude), ..) => (negative, magnitude),
                (None, Specials::Ieee, Class::Nan(payload)) => {
                    (negative, infinity | (payload | 1 << 127) >> (128 - layout.fraction_bits))
                }
                (None, Specials::Ieee, _) => (negative, infinity),
                (None, Specials::NanNegativeZero, _) => (true, 0),
                (None, Specials::NanAllOnes | Specials::None, _) => (negative, all_ones),
            };
        let field = magnitude >> layout.fraction_bits;
        let magnitude = match format {
            FloatFormat::F80 => (field << 1 | u128::from(field != 0)) << 63 | magnitude & mask(63),
            _ => magnitude,
        };
        Self {
            format,
            bits: u128::from(negative && format.is_signed()) << (format.width() - 1) | magnitude,
        }
    }
}

/// The exponent and fraction fields nearest to `significand * 2^exponent`, which may overflow them.
fn round(
    significand: u128,
    exponent: i32,
    format: FloatFormat,
    shift: impl Fn(u128, i32) -> u128,
) -> u128 {
    let layout = format.layout();
    if significand == 0 {
        return 0;
    }
    let least_normal = i32::from(format.is_signed()) - layout.bias;
    let scale = (exponent + significand.ilog2() as i32).max(least_normal);
    let dropped = scale - layout.fraction_bits as i32 - exponent;
    let kept = if dropped <= 0 { significand << -dropped } else { shift(significand, dropped) };
    // The leading bit adds one to the exponent field, and so does a carry out of the fraction.
    let field = ((scale - least_normal) as u128).min(1 << layout.exponent_bits);
    ((field << layout.fraction_bits) + kept).saturating_sub(u128::from(!format.is_signed()))
}

impl From<f64> for ApFloat {
    fn from(value: f64) -> Self {
        Self { format: FloatFormat::F64, bits: value.to_bits().into() }
    }
}

impl From<f32> for ApFloat {
    fn from(value: f32) -> Self {
        Self { format: FloatFormat::F32, bits: value.to_bits().into() }
    }
}

/// As IR spells it: in decimal if that reads back the same, and else as its bits.
impl fmt::Display for ApFloat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_decimal() {
            Some(text) => f.write_str(&text),
            None => write!(f, "0x{:X}", self.bits),
        }
    }
}

impl fmt::Debug for ApFloat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} : {}", self.format.name())
    }
}
