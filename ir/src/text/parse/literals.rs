//! Numbers.

use super::{Parser, Position};
use crate::builtin::Signedness;
use crate::number::{ApFloat, ApInt, FloatFormat};
use crate::{Result, Type};

/// A number whose type is not known yet.
#[derive(Clone, Copy)]
pub(super) struct Number<'a> {
    pub position: Position,
    pub is_negative: bool,
    /// Without any `0x`.
    digits: &'a [u8],
    pub form: NumberForm,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NumberForm {
    Decimal,
    Hex,
    Float,
}

impl Number<'_> {
    fn radix(self) -> u32 {
        if self.form == NumberForm::Hex { 16 } else { 10 }
    }

    #[inline]
    fn magnitude(self) -> Option<u64> {
        let radix = self.radix();
        let add_digit = |value: u64, digit: &u8| {
            value.checked_mul(radix.into())?.checked_add(char::from(*digit).to_digit(radix)?.into())
        };
        self.digits.iter().try_fold(0, add_digit)
    }
}

impl<'a> Parser<'a> {
    /// Whether a number is next.
    #[inline]
    pub fn at_number(&self) -> bool {
        self.peek(0).is_ascii_digit() || self.at("-")
    }

    #[inline]
    pub(super) fn number(&mut self) -> Result<Number<'a>> {
        let (position, is_negative) = (self.position(), self.eat("-"));
        let digits_end = |start| self.run_end(start, |byte| byte.is_ascii_digit());
        let whole = digits_end(0);
        let (form, start, end) = match self.peek(whole) {
            _ if whole == 0 => return Err(self.expected("a number")),
            b'x' if self.rest().starts_with(b"0x") && self.peek(2).is_ascii_hexdigit() => {
                (NumberForm::Hex, 2, self.run_end(2, |byte| byte.is_ascii_hexdigit()))
            }
            b'.' => {
                let fraction = digits_end(whole + 1);
                let exponent =
                    fraction + 1 + usize::from(matches!(self.peek(fraction + 1), b'+' | b'-'));
                let has_exponent = matches!(self.peek(fraction), b'e' | b'E')
                    && self.peek(exponent).is_ascii_digit();
                (NumberForm::Float, 0, if has_exponent { digits_end(exponent) } else { fraction })
            }
            _ => (NumberForm::Decimal, 0, whole),
        };
        Ok(Number { position, is_negative, digits: &self.advance(end)[start..], form })
    }

    /// Reads an integer that fits a `T`.
    #[inline]
    pub fn integer<T: TryFrom<i128>>(&mut self) -> Result<T> {
        let number = self.number()?;
        if number.form == NumberForm::Float {
            return Err(self.error_at(number.position, "expected an integer, found a float"));
        }
        let value = number
            .magnitude()
            .map(i128::from)
            .map(|value| if number.is_negative { -value } else { value });
        value
            .and_then(|value| value.try_into().ok())
            .ok_or_else(|| self.error_at(number.position, "this integer is out of range"))
    }

    /// Reads an integer that fits `ty`, an integer type or `index`.
    pub fn integer_of_type(&mut self, ty: Type) -> Result<ApInt> {
        let number = self.number()?;
        self.to_integer(number, ty)
    }

    /// Reads a float: in decimal, with a point, or as its bits in hex.
    pub fn float(&mut self, format: FloatFormat) -> Result<ApFloat> {
        let number = self.number()?;
        self.to_float(number, format)
    }

    pub(crate) fn boolean(&mut self) -> Result<bool> {
        let value = self.eat("true");
        if value || self.eat("false") { Ok(value) } else { Err(self.expected("'true' or 'false'")) }
    }

    #[inline]
    pub(super) fn to_integer(&self, number: Number<'_>, ty: Type) -> Result<ApInt> {
        let Some(width) = ty.integer_width().filter(|_| number.form != NumberForm::Float) else {
            let what = if number.form == NumberForm::Float { "a float" } else { "an integer" };
            return Err(
                self.error_at(number.position, format_args!("{what} cannot have type {ty}"))
            );
        };
        let value = ApInt::from_literal(width, number.is_negative, number.digits, number.radix());
        let fits = |value: &ApInt| match ty.signedness() {
            Some(Signedness::Signless) => true,
            Some(Signedness::Unsigned) => !number.is_negative,
            Some(Signedness::Signed) | None => value.is_negative() == number.is_negative,
        };
        value.filter(fits).ok_or_else(|| {
            self.error_at(number.position, format_args!("this integer is out of range for {ty}"))
        })
    }

    pub(super) fn to_float(&self, number: Number<'_>, format: FloatFormat) -> Result<ApFloat> {
        let fault =
            |message: &str| self.error_at(number.position, message.replace("{}", format.name()));
        match number.form {
            NumberForm::Decimal => Err(fault("a number of type {} needs a decimal point")),
            NumberForm::Hex if number.is_negative => {
                Err(fault("a float's bits in hex include its sign, so they take no '-'"))
            }
            NumberForm::Hex => {
                match ApInt::from_literal(format.width(), false, number.digits, 16) {
                    Some(bits) => Ok(ApFloat::from_ap_int(format, &bits)),
                    None => Err(fault("these are more bits than {} has")),
                }
            }
            NumberForm::Float => {
                let text = std::str::from_utf8(number.digits)
                    .ok()
                    .and_then(|text| text.parse::<f64>().ok());
                let magnitude = text.ok_or_else(|| fault("this is not a float"))?;
                if number.is_negative && magnitude != 0.0 && !format.is_signed() {
                    return Err(fault("{} has no negative values"));
                }
                if magnitude.is_infinite() && format.precision() > FloatFormat::F64.precision() {
                    return Err(fault(
                        "decimal literals have the range of f64; write this {} in hex",
                    ));
                }
                Ok(ApFloat::from_f64(
                    format,
                    if number.is_negative { -magnitude } else { magnitude },
                ))
            }
        }
    }
}
