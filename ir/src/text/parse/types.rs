//! Builtin types.

use smallvec::SmallVec;

use super::Parser;
use crate::builtin::*;
use crate::number::FloatFormat;
use crate::{Attribute, Result, Type};

const COMPOUND_TYPES: [&[u8]; 5] = [b"tensor", b"memref", b"vector", b"complex", b"tuple"];

type Shape = SmallVec<[i64; 6]>;

/// The signedness and width in a word such as `si32`. The width may be out of range.
#[inline]
fn integer_word(word: &[u8]) -> Option<(Signedness, u32)> {
    let (signedness, digits) = match word {
        [b'i', digits @ ..] => (Signedness::Signless, digits),
        [b's', b'i', digits @ ..] => (Signedness::Signed, digits),
        [b'u', b'i', digits @ ..] => (Signedness::Unsigned, digits),
        _ => return None,
    };
    let add_digit = |width: u32, digit: &u8| {
        digit
            .is_ascii_digit()
            .then(|| width.saturating_mul(10).saturating_add((digit - b'0').into()))
    };
    Some((signedness, digits.iter().try_fold(0, add_digit).filter(|_| !digits.is_empty())?))
}

#[inline]
fn scalar_word(word: &[u8]) -> Option<Type> {
    match word {
        b"i32" => Some(Type::I32),
        b"f32" => Some(Type::F32),
        b"index" => Some(Type::INDEX),
        b"none" => Some(Type::NONE),
        _ => match integer_word(word) {
            Some((signedness, width)) => (width <= IntegerType::MAX_WIDTH)
                .then(|| IntegerType::new(width, signedness).into()),
            None => Some(FloatType::new(FloatFormat::from_name(word)?).into()),
        },
    }
}

impl Parser<'_> {
    /// Whether a type is next.
    pub fn at_type(&self) -> bool {
        let word = self.peek_word();
        matches!(self.peek(0), b'(' | b'!')
            || COMPOUND_TYPES.contains(&word)
            || scalar_word(word).is_some()
            || integer_word(word).is_some()
    }

    #[inline]
    pub(crate) fn any_type(&mut self) -> Result<Type> {
        let word = self.peek_word();
        if matches!(word, b"tensor" | b"memref" | b"vector") {
            return self.once_per_spelling(|p| p.compound_type(word).map(Type::raw)).map(Type);
        }
        match scalar_word(word) {
            Some(ty) => {
                self.advance(word.len());
                Ok(ty)
            }
            None => self.compound_type(word),
        }
    }

    fn compound_type(&mut self, word: &[u8]) -> Result<Type> {
        self.nested(|p| match p.peek(0) {
            b'(' => p.function_type().map(Into::into),
            b'!' => p.dialect_type(),
            _ if COMPOUND_TYPES.contains(&word) => {
                p.advance(word.len());
                match word {
                    b"tuple" => p
                        .delimited("<", ">", Self::any_type)
                        .map(|elements| TupleType::get(p, &elements).into()),
                    b"tensor" => p.enclosed("<", ">", Self::tensor_body),
                    b"memref" => p.enclosed("<", ">", Self::memref_body),
                    b"vector" => p.enclosed("<", ">", Self::vector_body),
                    _ => p
                        .enclosed("<", ">", Self::any_type)
                        .and_then(|part| Ok(ComplexType::try_get(p, part)?.into())),
                }
            }
            _ if integer_word(word).is_some() => Err(p.error(format_args!(
                "an integer type has at most {} bits",
                IntegerType::MAX_WIDTH
            ))),
            _ => Err(p.expected("a type")),
        })
    }

    /// Reads one or more types, separated by commas.
    pub fn types(&mut self) -> Result<Vec<Type>> {
        self.list(Self::any_type)
    }

    /// Reads what follows an arrow: one type, or any number in parentheses.
    pub fn result_types(&mut self) -> Result<Vec<Type>> {
        if self.at("(") {
            self.delimited("(", ")", Self::any_type)
        } else {
            Ok(vec![self.any_type()?])
        }
    }

    /// Reads `-> types`, if an arrow is next.
    pub fn arrow_types(&mut self) -> Result<Vec<Type>> {
        if self.eat("->") { self.result_types() } else { Ok(Vec::new()) }
    }

    fn function_type(&mut self) -> Result<FunctionType> {
        let (inputs, results) = self.signature()?;
        Ok(FunctionType::get(self, &inputs, &results))
    }

    /// Reads a function type, or an alias of one, without interning it.
    pub(super) fn signature(&mut self) -> Result<(Vec<Type>, Vec<Type>)> {
        if !self.at("(") {
            let function: FunctionType = self.located(|p| p.any_type()?.try_into())?;
            return Ok((function.inputs(self).to_vec(), function.results(self).to_vec()));
        }
        let inputs = self.delimited("(", ")", Self::any_type)?;
        self.expect("->")?;
        Ok((inputs, self.result_types()?))
    }

    /// Reads sizes that each end in `x`, such as `4x?x`. A `?` is [`DYNAMIC`].
    pub fn dimensions(&mut self) -> Result<Vec<i64>> {
        self.shape().map(SmallVec::into_vec)
    }

    fn shape(&mut self) -> Result<Shape> {
        let mut shape = Shape::new();
        while matches!(self.peek(0), b'0'..=b'9' | b'?') {
            shape.push(if self.eat("?") { DYNAMIC } else { self.size()? });
            self.expect_times()?;
        }
        Ok(shape)
    }

    /// Always decimal, since `0xf32` is a size and an element type.
    fn size(&mut self) -> Result<i64> {
        let digits = &self.rest()[..self.run_end(0, |byte| byte.is_ascii_digit())];
        let size = digits
            .iter()
            .try_fold(0i64, |size, digit| size.checked_mul(10)?.checked_add((digit - b'0').into()));
        let size = size
            .filter(|_| !digits.is_empty())
            .ok_or_else(|| self.expected("a size below 2^63"))?;
        self.advance(digits.len());
        Ok(size)
    }

    /// Reads the `x` after a size, which the next word may touch.
    pub fn expect_times(&mut self) -> Result<()> {
        if self.peek(0) != b'x' {
            return Err(self.expected("'x' after a size"));
        }
        self.advance(1);
        Ok(())
    }

    fn shape_or_star(&mut self) -> Result<Option<Shape>> {
        if self.eat("*") { self.expect_times().map(|()| None) } else { self.shape().map(Some) }
    }

    fn tensor_body(&mut self) -> Result<Type> {
        let (shape, element) = (self.shape_or_star()?, self.any_type()?);
        let encoding = if self.eat(",") { Some(self.any_attribute(None)?) } else { None };
        match shape {
            Some(shape) => {
                RankedTensorType::try_get(self, &shape, element, encoding).map(Into::into)
            }
            None if encoding.is_some() => {
                crate::bail!("an unranked tensor cannot have an encoding")
            }
            None => UnrankedTensorType::try_get(self, element).map(Into::into),
        }
    }

    fn memref_body(&mut self) -> Result<Type> {
        let (shape, element) = (self.shape_or_star()?, self.any_type()?);
        let attrs = if self.eat(",") { self.list(|p| p.any_attribute(None))? } else { Vec::new() };
        let is_layout = |attr: Attribute| self.cast::<dyn MemRefLayout>(attr).is_some();
        let (layout, space) = match attrs[..] {
            [] => (None, None),
            [layout] if is_layout(layout) => (Some(layout), None),
            [space] => (None, Some(space)),
            [layout, space] if !is_layout(space) => (Some(layout), Some(space)),
            _ => crate::bail!("a memref takes one layout and then one memory space, each optional"),
        };
        match shape {
            Some(shape) => {
                MemRefType::try_get(self, &shape, element, layout, space).map(Into::into)
            }
            None if layout.is_some() => crate::bail!("an unranked memref cannot have a layout"),
            None => UnrankedMemRefType::try_get(self, element, space).map(Into::into),
        }
    }

    fn vector_body(&mut self) -> Result<Type> {
        let (mut shape, mut scalable) = (Shape::new(), SmallVec::<[bool; 8]>::new());
        while matches!(self.peek(0), b'0'..=b'9' | b'[') {
            scalable.push(self.at("["));
            shape.push(if self.at("[") {
                self.enclosed("[", "]", Self::size)?
            } else {
                self.size()?
            });
            self.expect_times()?;
        }
        let element = self.any_type()?;
        VectorType::try_get(self, &shape, element, &scalable).map(Into::into)
    }
}
