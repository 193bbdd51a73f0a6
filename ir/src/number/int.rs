//! Two's complement integers of any width.

use std::fmt;

use num_bigint::{BigInt, BigUint, Sign};

/// An integer of a fixed number of bits, which each operation reads as signed or unsigned.
///
/// Its size follows its value, not its width, so `-1` is cheap at 16 million bits.
///
/// ```
/// # use isogloss::prelude::*;
/// let sum = ApInt::new(8, 100) + ApInt::new(8, 100);
/// assert_eq!((sum.to_i64(), sum.to_u64()), (Some(-56), Some(200)));
/// ```
///
/// # Panics
/// An operation on two integers panics unless they have one width.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ApInt {
    width: u32,
    signed: Magnitude,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Magnitude {
    Small(i64),
    /// Only what does not fit the other.
    Big(Box<BigInt>),
}

impl ApInt {
    /// `value`, sign-extended or truncated to `width` bits.
    #[inline]
    pub fn new(width: u32, value: i64) -> Self {
        let wrapped = match width {
            0 => 0,
            1..64 => value << (64 - width) >> (64 - width),
            _ => value,
        };
        Self { width, signed: Magnitude::Small(wrapped) }
    }

    /// `value`, zero-extended or truncated to `width` bits.
    #[inline]
    pub fn from_u64(width: u32, value: u64) -> Self {
        if width <= 64 {
            Self::new(width, value as i64)
        } else {
            Self::from_big(width, value.into())
        }
    }

    /// The low `width` bits of little-endian bytes.
    pub fn from_le_bytes(width: u32, bytes: &[u8]) -> Self {
        if bytes.len() > 8 {
            return Self::from_big(width, BigInt::from_bytes_le(Sign::Plus, bytes));
        }
        Self::from_u64(
            width,
            bytes.iter().rev().fold(0, |value, byte| value << 8 | u64::from(*byte)),
        )
    }

    pub(super) fn from_big(width: u32, mut value: BigInt) -> Self {
        if value.bits() >= width.into() {
            let modulus = BigInt::from(1) << width;
            value &= &modulus - 1;
            if width > 0 && value.bit(u64::from(width) - 1) {
                value -= modulus;
            }
        }
        let signed = i64::try_from(&value)
            .map_or_else(|_| Magnitude::Big(Box::new(value)), Magnitude::Small);
        Self { width, signed }
    }

    /// The value of a literal's digits, if `width` bits hold it as a signed or an unsigned number.
    pub(crate) fn from_literal(
        width: u32,
        negative: bool,
        digits: &[u8],
        radix: u32,
    ) -> Option<Self> {
        let small = digits.iter().try_fold(0u64, |value, digit| {
            value.checked_mul(radix.into())?.checked_add(char::from(*digit).to_digit(radix)?.into())
        });
        let value = match small {
            Some(magnitude) if u64::BITS - magnitude.leading_zeros() > width => return None,
            Some(magnitude) if !negative => Self::from_u64(width, magnitude),
            Some(magnitude) if width <= 64 => Self::new(width, magnitude.wrapping_neg() as i64),
            _ => {
                // Converting is slow for very long input, so first rule out what cannot fit.
                let significant = digits.iter().skip_while(|digit| **digit == b'0').count();
                if significant > width as usize / 3 + 1 {
                    return None;
                }
                let magnitude =
                    parse_big(digits, radix).filter(|big| big.bits() <= width.into())?;
                Self::from_big(
                    width,
                    BigInt::from_biguint(
                        if negative { Sign::Minus } else { Sign::Plus },
                        magnitude,
                    ),
                )
            }
        };
        (!negative || value.is_negative()).then_some(value)
    }

    /// The number of bits.
    #[inline]
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Whether its top bit is set.
    #[inline]
    pub fn is_negative(&self) -> bool {
        match &self.signed {
            Magnitude::Small(value) => *value < 0,
            Magnitude::Big(value) => value.sign() == Sign::Minus,
        }
    }

    /// Whether no bit is set.
    pub fn is_zero(&self) -> bool {
        self.signed == Magnitude::Small(0)
    }

    /// Its signed value, if that fits.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        match self.signed {
            Magnitude::Small(value) => Some(value),
            Magnitude::Big(_) => None,
        }
    }

    /// Its unsigned value, if that fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        match &self.signed {
            Magnitude::Small(value) if *value >= 0 => Some(*value as u64),
            Magnitude::Small(value) => {
                (self.width <= 64).then(|| *value as u64 & (u64::MAX >> (64 - self.width)))
            }
            Magnitude::Big(value) => u64::try_from(&**value).ok(),
        }
    }

    /// Fills `bytes` with its bits, little-endian and zero-extended.
    pub fn write_le_bytes(&self, bytes: &mut [u8]) {
        let mut copy = |source: &[u8]| {
            let shared = source.len().min(bytes.len());
            bytes[..shared].copy_from_slice(&source[..shared]);
            bytes[shared..].fill(0);
        };
        match self.to_u64() {
            Some(value) => copy(&value.to_le_bytes()),
            None => copy(&self.to_big(false).to_bytes_le().1),
        }
    }

    pub(super) fn to_big(&self, signed: bool) -> BigInt {
        let value = match &self.signed {
            Magnitude::Small(value) => BigInt::from(*value),
            Magnitude::Big(value) => (**value).clone(),
        };
        if signed || !self.is_negative() { value } else { value + (BigInt::from(1) << self.width) }
    }

    /// Its decimal digits, with the top bit read as a sign or not.
    pub fn to_decimal(&self, signed: bool) -> String {
        self.to_big(signed).to_string()
    }
}

/// By halves, as the library's time for decimal digits grows with the square of their number.
fn parse_big(digits: &[u8], radix: u32) -> Option<BigUint> {
    if radix != 10 || digits.len() < 4096 {
        return BigUint::parse_bytes(digits, radix);
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    let scale = BigUint::from(radix).pow(low.len().try_into().ok()?);
    Some(parse_big(high, radix)? * scale + parse_big(low, radix)?)
}

/// The signed value.
impl fmt::Display for ApInt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.signed {
            Magnitude::Small(value) => value.fmt(f),
            Magnitude::Big(value) => value.fmt(f),
        }
    }
}

impl fmt::Debug for ApInt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} : i{}", self.width)
    }
}
