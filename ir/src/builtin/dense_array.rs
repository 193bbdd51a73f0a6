//! Flat arrays of numbers.

use std::fmt;
use std::marker::PhantomData;

use smallvec::SmallVec;

use super::Builtin;
use crate::context::kinds;
use crate::def::{AttrConstraint, Element, SubElements};
use crate::text::{Parser, Printer};
use crate::{Attribute, Context, Result, Type, attr_def, bail, ensure};

mod sealed {
    pub trait Plain: bytemuck::NoUninit + bytemuck::CheckedBitPattern + Send + Sync {}
}

/// A Rust type that dense data can be read as in place.
pub trait ArrayElement: sealed::Plain {
    /// The type of IR that it is.
    const TYPE: Type;
}

/// A flat array of integers or floats: `array<i32: 1, 2>`.
#[attr_def(dialect = Builtin, name = "dense_array", constructor = intern, __kind = kinds::DENSE_ARRAY)]
pub struct DenseArrayAttr {
    /// The type of each element.
    element: Type,
    #[param(private)]
    byte_count: usize,
    /// The bytes, in words so that they are aligned for any element.
    #[param(private)]
    words: Vec<u64>,
}

impl DenseArrayAttr {
    /// The bytes that one element of this type takes.
    pub(crate) fn element_size(element: Type) -> Result<usize> {
        match element.bit_width() {
            Some(1) => Ok(1),
            Some(width) if width > 0 && width % 8 == 0 => Ok(width as usize / 8),
            _ => bail!("an array holds i1, or integers or floats of whole bytes, not {element}"),
        }
    }

    /// An array of little-endian elements. An `i1` takes a byte.
    pub fn from_bytes(cx: &Context, element: Type, bytes: &[u8]) -> Result<Self> {
        let size = Self::element_size(element)?;
        ensure!(
            bytes.len().is_multiple_of(size),
            "{} bytes are not a whole number of {element}",
            bytes.len()
        );
        ensure!(
            element.bit_width() != Some(1) || bytes.iter().all(|byte| *byte <= 1),
            "an i1 must be 0 or 1"
        );
        let mut words: SmallVec<[u64; 8]> = SmallVec::from_elem(0, bytes.len().div_ceil(8));
        bytemuck::cast_slice_mut(&mut words)[..bytes.len()].copy_from_slice(bytes);
        Ok(Self::intern(cx, element, bytes.len(), &words))
    }

    /// An array of Rust values.
    pub fn of<T: ArrayElement>(cx: &Context, values: impl IntoIterator<Item = T>) -> Self {
        DenseArrayOf::get(cx, &values.into_iter().collect::<SmallVec<[T; 8]>>()).array
    }

    /// Its elements, little-endian.
    pub fn bytes(self, cx: &Context) -> &[u8] {
        &bytemuck::cast_slice(self.words(cx))[..self.byte_count(cx)]
    }

    /// The number of elements.
    pub fn len(self, cx: &Context) -> usize {
        self.byte_count(cx) / Self::element_size(self.element(cx)).unwrap_or(1)
    }

    /// Its typed handle, if its elements are `T`.
    pub fn typed<T: ArrayElement>(self, cx: &Context) -> Option<DenseArrayOf<T>> {
        (self.element(cx) == T::TYPE).then_some(DenseArrayOf { array: self, element: PhantomData })
    }

    /// Its elements, if they are `T`.
    pub fn values<T: ArrayElement>(
        self,
        cx: &Context,
    ) -> Option<impl ExactSizeIterator<Item = T> + Clone> {
        Some(self.typed(cx)?.values(cx).iter().copied())
    }
}

/// A [`DenseArrayAttr`] whose elements are `T`. A format writes it as `[1, 2]`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DenseArrayOf<T> {
    array: DenseArrayAttr,
    element: PhantomData<T>,
}

impl<T: ArrayElement> DenseArrayOf<T> {
    /// The array of these values.
    pub fn get(cx: &Context, values: &[T]) -> Self {
        let array = DenseArrayAttr::from_bytes(cx, T::TYPE, bytemuck::cast_slice(values));
        Self { array: array.expect("Rust values are valid elements"), element: PhantomData }
    }

    /// Its elements.
    pub fn values(self, cx: &Context) -> &[T] {
        bytemuck::checked::cast_slice(self.array.bytes(cx))
    }
}

impl<T> From<DenseArrayOf<T>> for Attribute {
    fn from(typed: DenseArrayOf<T>) -> Self {
        typed.array.into()
    }
}

impl<T> fmt::Debug for DenseArrayOf<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.array.fmt(f)
    }
}

impl<T> SubElements for DenseArrayOf<T> {
    fn visit(&self, _: &mut dyn FnMut(Element)) {}

    fn replace(&mut self, _: &mut dyn FnMut(Element) -> Element) -> Result<()> {
        Ok(())
    }
}

impl<T: ArrayElement> AttrConstraint for DenseArrayOf<T> {
    type Value = Self;

    fn accepts(attr: Attribute, cx: &Context) -> bool {
        Self::read(attr, cx).is_some()
    }

    fn describe() -> String {
        format!("an array<{}>", T::TYPE)
    }

    fn read(attr: Attribute, cx: &Context) -> Option<Self> {
        attr.cast::<DenseArrayAttr>()?.typed(cx)
    }

    fn make(value: Self, _: &Context) -> Attribute {
        value.into()
    }

    fn is_next(p: &Parser<'_>) -> bool {
        p.at("[") || p.at("#") || p.at("array")
    }

    fn parse(p: &mut Parser<'_>) -> Result<Attribute> {
        if p.at("#") || p.at("array") {
            p.parse()
        } else {
            p.bracketed_dense_array(T::TYPE).map(Into::into)
        }
    }

    fn print(attr: Attribute, p: &mut Printer<'_>) {
        match attr.cast() {
            Some(array) => p.bracketed_dense_array(array),
            None => p.print(attr),
        }
    }
}

macro_rules! array_elements {
    ($($rust:ty: $ty:ident, $alias:ident;)*) => {$(
        impl sealed::Plain for $rust {}

        impl ArrayElement for $rust {
            const TYPE: Type = Type::$ty;
        }

        #[doc = concat!("A dense array of `", stringify!($rust), "`.")]
        pub type $alias = DenseArrayOf<$rust>;
    )*};
}

array_elements! {
    bool: I1, DenseBoolArrayAttr;
    i8: I8, DenseI8ArrayAttr;
    i16: I16, DenseI16ArrayAttr;
    i32: I32, DenseI32ArrayAttr;
    i64: I64, DenseI64ArrayAttr;
    f32: F32, DenseF32ArrayAttr;
    f64: F64, DenseF64ArrayAttr;
}
