//! Arithmetic on [`ApInt`]. Results wrap, and both operands must have one width.

use std::cmp::Ordering;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Sub};

use num_bigint::BigInt;

use super::ApInt;

/// How a division that leaves a remainder is rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Quotient {
    /// Toward zero.
    Truncated,
    /// Down.
    Floor,
    /// Up.
    Ceiling,
}

macro_rules! operators {
    ($($name:ident $method:ident $small:ident;)*) => {$(
        impl $name for &ApInt {
            type Output = ApInt;

            #[inline]
            #[track_caller]
            fn $method(self, other: Self) -> ApInt {
                match self.narrow_pair(other) {
                    Some((a, b)) => ApInt::new(self.width(), a.$small(b)),
                    None => self.like(self.to_big(true).$method(other.to_big(true))),
                }
            }
        }

        impl $name for ApInt {
            type Output = ApInt;

            #[inline]
            #[track_caller]
            fn $method(self, other: Self) -> ApInt {
                (&self).$method(&other)
            }
        }
    )*};
}

operators! {
    Add add wrapping_add;
    Sub sub wrapping_sub;
    Mul mul wrapping_mul;
    BitAnd bitand bitand;
    BitOr bitor bitor;
    BitXor bitxor bitxor;
}

impl Neg for ApInt {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(self.width(), 0) - self
    }
}

impl Not for ApInt {
    type Output = Self;

    fn not(self) -> Self {
        Self::new(self.width(), -1) ^ self
    }
}

impl ApInt {
    #[inline]
    #[track_caller]
    fn narrow_pair(&self, other: &Self) -> Option<(i64, i64)> {
        assert!(self.width() == other.width(), "the two integers must have one width");
        self.to_i64().zip(other.to_i64()).filter(|_| self.width() <= 64)
    }

    fn like(&self, value: BigInt) -> Self {
        Self::from_big(self.width(), value)
    }

    /// The least integer of `width` bits, read as signed or not.
    pub fn least(width: u32, signed: bool) -> Self {
        match signed && width > 0 {
            true => Self::from_big(width, BigInt::from(-1) << (width - 1)),
            false => Self::new(width, 0),
        }
    }

    /// The greatest integer of `width` bits, read as signed or not.
    pub fn greatest(width: u32, signed: bool) -> Self {
        !Self::least(width, signed)
    }

    /// Compares two integers, read as signed or not.
    #[track_caller]
    pub fn compare(&self, other: &Self, signed: bool) -> Ordering {
        let as_signed = match self.narrow_pair(other) {
            Some((a, b)) => a.cmp(&b),
            None => self.to_big(true).cmp(&other.to_big(true)),
        };
        if signed || self.is_negative() == other.is_negative() {
            as_signed
        } else {
            as_signed.reverse()
        }
    }

    /// The same number in another width: extended with its sign or with zeros, or truncated.
    pub fn resize(&self, width: u32, signed: bool) -> Self {
        match self.to_i64().filter(|value| signed || *value >= 0 || width <= self.width()) {
            Some(value) => Self::new(width, value),
            None => Self::from_big(width, self.to_big(signed)),
        }
    }

    /// The quotient. There is none by zero, or if it does not fit.
    pub fn divide(&self, divisor: &Self, signed: bool, rounding: Quotient) -> Option<Self> {
        let is_inexact = !self.remainder(divisor, signed)?.is_zero();
        let is_negative = signed && self.is_negative() != divisor.is_negative();
        let correction = match rounding {
            Quotient::Floor if is_inexact && is_negative => -1,
            Quotient::Ceiling if is_inexact && !is_negative => 1,
            _ => 0,
        };
        let exact = self.to_big(signed) / divisor.to_big(signed) + correction;
        self.fitting(exact, signed)
    }

    /// The remainder of division toward zero. There is none by zero.
    pub fn remainder(&self, divisor: &Self, signed: bool) -> Option<Self> {
        (!divisor.is_zero()).then(|| self.like(self.to_big(signed) % divisor.to_big(signed)))
    }

    fn fitting(&self, exact: BigInt, signed: bool) -> Option<Self> {
        Some(self.like(exact.clone())).filter(|result| result.to_big(signed) == exact)
    }

    /// The sum, if it fits.
    pub fn checked_add(&self, other: &Self, signed: bool) -> Option<Self> {
        self.fitting(self.to_big(signed) + other.to_big(signed), signed)
    }

    /// The difference, if it fits.
    pub fn checked_sub(&self, other: &Self, signed: bool) -> Option<Self> {
        self.fitting(self.to_big(signed) - other.to_big(signed), signed)
    }

    /// The product, if it fits.
    pub fn checked_mul(&self, other: &Self, signed: bool) -> Option<Self> {
        self.fitting(self.to_big(signed) * other.to_big(signed), signed)
    }

    /// The half of the whole product that `*` drops.
    pub fn mul_high(&self, other: &Self, signed: bool) -> Self {
        self.like((self.to_big(signed) * other.to_big(signed)) >> self.width())
    }

    fn shift_amount(&self, amount: &Self) -> Option<u64> {
        amount.to_u64().filter(|amount| *amount < self.width().into())
    }

    /// Shifts left, by less than the width.
    pub fn shift_left(&self, amount: &Self) -> Option<Self> {
        Some(self.like(self.to_big(true) << self.shift_amount(amount)?))
    }

    /// Shifts right, by less than the width, filling with the sign or with zeros.
    pub fn shift_right(&self, amount: &Self, signed: bool) -> Option<Self> {
        Some(self.like(self.to_big(signed) >> self.shift_amount(amount)?))
    }

    /// The number of bits that are set.
    pub fn count_ones(&self) -> u32 {
        self.to_big(false).magnitude().count_ones() as u32
    }

    /// The number of zero bits above the highest one.
    pub fn leading_zeros(&self) -> u32 {
        if self.is_negative() { 0 } else { self.width() - self.to_big(true).bits() as u32 }
    }

    /// The number of zero bits below the lowest one.
    pub fn trailing_zeros(&self) -> u32 {
        self.to_big(true).trailing_zeros().map_or(self.width(), |zeros| zeros as u32)
    }
}
