//! What goes into a call, and comes out.

use std::{fmt, io};

use isogloss::prelude::*;

use crate::host::write_nested;
use crate::kinds::{Kind, bits_of, low_bits, sign_extended};
use crate::layout::element_count;

/// An argument or a result of a function.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Datum {
    /// An integer or an `index`. An argument must fit its type, as signed or as unsigned. A result
    /// is read as signed, unless its type is `i1` or is unsigned.
    Int(i128),
    /// An `f32`, or an `f16` or `bf16`, to which an argument is rounded.
    F32(f32),
    /// An `f64`.
    F64(f64),
    /// A memref or a tensor.
    Buffer(Buffer),
}

impl Datum {
    /// The buffer that it is, if it is one.
    pub fn as_buffer(&self) -> Option<&Buffer> {
        if let Self::Buffer(buffer) = self { Some(buffer) } else { None }
    }

    /// The number with these bits, of a type that can run.
    pub(crate) fn from_bits(ty: Type, bits: u128) -> Self {
        let Some(float) = ty.cast::<FloatType>() else {
            let width = ty.integer_width().unwrap_or(64);
            return Self::Int(
                match ty == Type::I1 || ty.signedness() == Some(Signedness::Unsigned) {
                    true => low_bits(bits, width) as i128,
                    false => sign_extended(bits, width),
                },
            );
        };
        match float.format() {
            FloatFormat::F64 => Self::F64(f64::from_bits(bits as u64)),
            FloatFormat::F32 => Self::F32(f32::from_bits(bits as u32)),
            half => Self::from_bits(
                Type::F32,
                ApFloat::from_bits(half, bits).convert(FloatFormat::F32).bits(),
            ),
        }
    }

    /// Its bits as a number of this kind.
    pub(crate) fn to_bits(&self, kind: &Kind) -> Result<u128> {
        Ok(match (self, kind) {
            (&Self::Int(int), &Kind::Int(width)) => {
                let bits = low_bits(int as u128, width);
                let fits = bits as i128 == int || sign_extended(bits, width) == int;
                ensure!(fits, "{int} does not fit in {kind}");
                bits
            }
            (Self::F64(float), Kind::Float(FloatFormat::F64)) => float.to_bits().into(),
            (Self::F32(float), Kind::Float(FloatFormat::F32)) => float.to_bits().into(),
            (&Self::F32(float), &Kind::Float(half)) if half.width() == 16 => {
                ApFloat::from(float).convert(half).bits()
            }
            _ => return Err(self.mismatch(kind)),
        })
    }

    pub(crate) fn mismatch(&self, kind: &Kind) -> Diagnostic {
        let found = match self {
            Self::Int(_) => "an integer".into(),
            Self::F32(_) => "an f32".into(),
            Self::F64(_) => "an f64".into(),
            Self::Buffer(buffer) => format!("a buffer of {}", buffer.element),
        };
        Diagnostic::error(format!("expected {kind}, found {found}"))
    }
}

macro_rules! conversions {
    ($($variant:ident: $($ty:ty),*;)*) => {$($(
        impl From<$ty> for Datum {
            fn from(value: $ty) -> Self {
                Self::$variant(value.into())
            }
        }
    )*)*};
}

conversions! {
    Int: bool, i8, i16, i32, i64, i128, u8, u16, u32, u64;
    F32: f32;
    F64: f64;
    Buffer: Buffer;
}

/// Numbers are as MLIR writes them, and buffers are nested lists.
impl fmt::Display for Datum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Int(int) => int.fmt(f),
            Self::F32(float) if !float.is_finite() => float.fmt(f),
            Self::F64(float) if !float.is_finite() => float.fmt(f),
            Self::F32(float) => ApFloat::from(float).fmt(f),
            Self::F64(float) => ApFloat::from(float).fmt(f),
            Self::Buffer(ref buffer) => {
                let mut text = Vec::new();
                let element = |out: &mut dyn io::Write, number: Datum| write!(out, "{number}");
                write_nested(&mut text, buffer, |_| ", ".into(), element)
                    .map_err(|_| fmt::Error)?;
                f.write_str(&String::from_utf8_lossy(&text))
            }
        }
    }
}

/// Numbers of one type in row-major order, with a shape.
#[derive(Clone, Debug, PartialEq)]
pub struct Buffer {
    element: Type,
    shape: Vec<i64>,
    bytes: Vec<u8>,
}

impl Buffer {
    /// A buffer of `bool`, `i8`, `i16`, `i32`, `i64`, `f32` or `f64`. One of `i64` also serves for
    /// `index`.
    ///
    /// # Errors
    /// Unless `values` fill the shape.
    pub fn new<T: ArrayElement>(shape: &[i64], values: &[T]) -> Result<Self> {
        Self::from_bytes(T::TYPE, shape, bytemuck::cast_slice(values).to_vec())
    }

    /// A buffer of any type of number that can run. Each is little-endian, in the fewest of 1, 2, 4,
    /// 8 or 16 bytes that hold it.
    ///
    /// # Errors
    /// Unless `bytes` fill the shape.
    pub fn from_bytes(element: impl Into<Type>, shape: &[i64], bytes: Vec<u8>) -> Result<Self> {
        let element = element.into();
        let Some(kind) = Kind::of_number(element) else { bail!("a buffer cannot hold {element}") };
        let needed = element_count(shape).and_then(|count| count.checked_mul(kind.size() as i64));
        ensure!(
            needed == Some(bytes.len() as i64),
            "{} do not fill the shape {shape:?} with {element}",
            counted(bytes.len(), "byte")
        );
        Ok(Self { element, shape: shape.to_vec(), bytes })
    }

    /// The type of each number.
    pub fn element_type(&self) -> Type {
        self.element
    }

    /// The size of each dimension.
    pub fn shape(&self) -> &[i64] {
        &self.shape
    }

    /// The numbers, as [`from_bytes`](Self::from_bytes) takes them.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The numbers, whatever their type.
    pub fn numbers(&self) -> impl ExactSizeIterator<Item = Datum> {
        let each = self.bytes.chunks_exact(self.element_kind().size());
        each.map(|bytes| Datum::from_bits(self.element, bits_of(bytes)))
    }

    /// The numbers, if they are of type `T`.
    pub fn to_vec<T: ArrayElement>(&self) -> Option<Vec<T>> {
        let kind = Kind::of_number(T::TYPE).filter(|kind| *kind == self.element_kind())?;
        let read = |bytes| {
            let bytes = low_bits(bits_of(bytes), kind.width()).to_le_bytes();
            bytemuck::checked::pod_read_unaligned(&bytes[..size_of::<T>()])
        };
        Some(self.bytes.chunks_exact(size_of::<T>()).map(read).collect())
    }

    pub(crate) fn element_kind(&self) -> Kind {
        Kind::of_number(self.element).expect("the type was checked")
    }
}
