//! The types that can run, and how their values are laid out.

use std::fmt;
use std::sync::Arc;

use isogloss::prelude::*;

use crate::layout::Layout;

/// How deep memrefs of memrefs may nest.
const MAX_DEPTH: usize = 16;

/// What a running program knows of a type.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// An integer of this width, in the next machine integer, whose other bits are zero.
    Int(u32),
    Float(FloatFormat),
    /// A position in the table of callees.
    Function,
    /// The words of a [`View`](crate::runtime::View).
    Buffer(Arc<BufferKind>),
}

#[derive(Debug, PartialEq)]
pub struct BufferKind {
    pub element: Kind,
    /// What the type states, with `DYNAMIC` for the rest, if it has a rank.
    pub layout: Option<Layout>,
}

/// The words of a buffer that come before its sizes: see [`View`](crate::runtime::View).
pub const HEAD_WORDS: usize = 4;

impl Kind {
    pub const INDEX: Self = Self::Int(64);

    pub fn of(ty: Type, cx: &Context) -> Result<Self> {
        Self::nested(ty, cx, 0)
    }

    pub fn of_each(types: &[Type], cx: &Context) -> Result<Vec<Self>> {
        types.iter().map(|ty| Self::of(*ty, cx)).collect()
    }

    pub fn of_number(ty: Type) -> Option<Self> {
        use FloatFormat::{BF16, F16, F32, F64};
        match ty.cast::<FloatType>().map(FloatType::format) {
            Some(format) => matches!(format, F16 | BF16 | F32 | F64).then_some(Self::Float(format)),

            None => ty.integer_width().filter(|width| (1..=128).contains(width)).map(Self::Int),
        }
    }

    fn nested(ty: Type, cx: &Context, depth: usize) -> Result<Self> {
        if ty.is::<FunctionType>() {
            return Ok(Self::Function);
        }
        if !ty.is_memref() || depth == MAX_DEPTH {
            let unsupported = || Diagnostic::error(format!("values of type {ty} cannot be run"));
            return Self::of_number(ty).ok_or_else(unsupported);
        }
        let element = Self::nested(ty.element_or_self(cx), cx, depth + 1)?;
        let Some(ranked) = ty.cast::<MemRefType>() else { return Ok(Self::buffer(element, None)) };
        let Some(Strides { offset, strides }) = ranked.strides(cx) else {
            bail!("values of type {ty} cannot be run, since its layout has no strides");
        };
        let layout = Layout { offset, sizes: ranked.shape(cx).into(), strides: strides.into() };
        Ok(Self::buffer(element, Some(layout)))
    }

    pub fn buffer(element: Self, layout: Option<Layout>) -> Self {
        Self::Buffer(Arc::new(BufferKind { element, layout }))
    }

    /// # Panics
    /// If it is not a buffer.
    pub fn as_buffer(&self) -> &BufferKind {
        let Self::Buffer(buffer) = self else { panic!("expected a buffer, found {self}") };
        buffer
    }

    /// The signless type of a number.
    pub fn number_type(&self) -> Option<Type> {
        match *self {
            Self::Int(width) => Some(IntegerType::signless(width).into()),
            Self::Float(format) => Some(FloatType::new(format).into()),
            _ => None,
        }
    }

    pub fn width(&self) -> u32 {
        match self {
            Self::Int(width) => *width,
            Self::Float(format) => format.width(),
            _ => self.size() as u32 * 8,
        }
    }

    /// The bytes that it takes as an element of a buffer.
    pub fn size(&self) -> usize {
        match self {
            Self::Int(_) | Self::Float(_) => self.width().div_ceil(8).next_power_of_two() as usize,
            Self::Function => 8,
            Self::Buffer(buffer) => {
                8 * (HEAD_WORDS + buffer.layout.as_ref().map_or(1, |layout| 2 * layout.rank()))
            }
        }
    }

    /// The words that it takes as an argument or a result.
    pub fn words(&self) -> usize {
        self.size().div_ceil(8)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(width) => write!(f, "i{width}"),
            Self::Float(format) => f.write_str(format.name()),
            Self::Function => f.write_str("a function"),
            Self::Buffer(buffer) => write!(f, "a buffer of {}", buffer.element),
        }
    }
}

/// The low `width` bits.
pub fn low_bits(bits: u128, width: u32) -> u128 {
    bits & (u128::MAX >> (128 - width))
}

/// The low `width` bits, read as signed.
pub fn sign_extended(bits: u128, width: u32) -> i128 {
    (bits << (128 - width)) as i128 >> (128 - width)
}

/// Reads a little-endian number of up to 16 bytes.
pub fn bits_of(bytes: &[u8]) -> u128 {
    let mut whole = [0; 16];
    whole[..bytes.len()].copy_from_slice(bytes);
    u128::from_le_bytes(whole)
}

pub fn bits_of_int(int: &ApInt) -> u128 {
    let mut bytes = [0; 16];
    int.write_le_bytes(&mut bytes[..int.width().div_ceil(8) as usize]);
    low_bits(u128::from_le_bytes(bytes), int.width())
}

pub fn int_of_bits(bits: u128, width: u32) -> ApInt {
    ApInt::from_le_bytes(width, &bits.to_le_bytes()[..width.div_ceil(8) as usize])
}
