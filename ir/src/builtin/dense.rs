//! Constant tensors and vectors of numbers.

use std::borrow::Cow;

use super::elements::static_element_count;
use super::{ArrayElement, Builtin, ComplexType, FloatAttr, FloatType, IntegerAttr};
use crate::context::kinds;
use crate::interfaces::VerifyAttr;
use crate::number::{ApFloat, ApInt};
use crate::{Attribute, Context, Diagnostic, Result, Type, attr_def, counted, ensure, implement};

/// How numbers of one element type are stored.
#[derive(Clone, Copy)]
pub(crate) struct ElementLayout {
    /// The element type, or that of a complex number's parts.
    pub scalar: Type,
    pub width: u32,
    pub scalar_size: usize,
    /// Two for a complex number.
    pub parts: usize,
    /// One-bit elements take a bit each, and all others whole bytes.
    pub is_packed: bool,
}

impl ElementLayout {
    pub fn of(cx: &Context, element: Type) -> Option<Self> {
        let (scalar, parts) =
            element.cast::<ComplexType>().map_or((element, 1), |complex| (complex.element(cx), 2));
        let width = scalar.integer_width().or(scalar.bit_width())?;
        Some(Self {
            scalar,
            width,
            scalar_size: width.div_ceil(8) as usize,
            parts,
            is_packed: width == 1 && parts == 1,
        })
    }

    fn size(self) -> usize {
        self.scalar_size * self.parts
    }
}

/// A tensor or vector of integers, floats or complex numbers: `dense<[1, 2]> : tensor<2xi32>`.
///
/// When all elements are equal, it is a splat, and stores one.
#[attr_def(dialect = Builtin, name = "dense_elements", constructor = intern, __kind = kinds::DENSE_ELEMENTS)]
pub struct DenseElementsAttr {
    /// Its type, whose shape is static.
    ty: Type,
    /// Its elements, little-endian and each in whole bytes, but for `i1`, which takes a bit.
    bytes: Vec<u8>,
}

#[implement]
impl VerifyAttr for DenseElementsAttr {
    fn verify(&self, cx: &Context) -> Result<()> {
        let (ty, bytes) = (self.ty(cx), self.bytes(cx));
        let (count, layout) = (static_element_count(cx, ty)?, layout_for(cx, ty)?);
        let full = if layout.is_packed {
            Some(count.div_ceil(8))
        } else {
            count.checked_mul(layout.size() as u64)
        };
        ensure!(
            self.is_splat(cx) || full == Some(bytes.len() as u64),
            "{} do not fill {ty}",
            counted(bytes.len(), "byte")
        );
        Ok(())
    }
}

fn layout_for(cx: &Context, ty: Type) -> Result<ElementLayout> {
    ElementLayout::of(cx, ty.element_or_self(cx))
        .ok_or_else(|| Diagnostic::error(format!("{ty} does not hold numbers")))
}

impl DenseElementsAttr {
    /// Elements laid out as in [`Self::bytes`]: all of them, or one for a splat.
    pub fn from_bytes(cx: &Context, ty: impl Into<Type>, bytes: &[u8]) -> Result<Self> {
        let ty = ty.into();
        let (count, layout) = (static_element_count(cx, ty)?, layout_for(cx, ty)?);
        if layout.is_packed
            && !matches!(bytes, [0 | 0xFF])
            && count.div_ceil(8) == bytes.len() as u64
        {
            let bits: Vec<u8> =
                (0..count as usize).map(|index| bytes[index / 8] >> (index % 8) & 1).collect();
            return Self::from_unpacked(cx, ty, &bits);
        }
        let mut bytes = Cow::Borrowed(bytes);
        if layout.width % 8 != 0 && !layout.is_packed {
            let tops =
                bytes.to_mut().iter_mut().skip(layout.scalar_size - 1).step_by(layout.scalar_size);
            tops.for_each(|top| *top &= (1 << (layout.width % 8)) - 1);
        }
        let size = layout.size();
        let is_full = count > 0 && count.checked_mul(size as u64) == Some(bytes.len() as u64);
        let is_uniform =
            is_full && !layout.is_packed && bytes[size..] == bytes[..bytes.len() - size];
        Self::try_intern(cx, ty, if is_uniform { &bytes[..size] } else { &bytes })
    }

    /// As [`Self::from_bytes`], but with a byte for each `i1`.
    pub(crate) fn from_unpacked(cx: &Context, ty: Type, bytes: &[u8]) -> Result<Self> {
        let (count, layout) = (static_element_count(cx, ty)?, layout_for(cx, ty)?);
        let given = bytes.len().checked_div(layout.size()).unwrap_or(1);
        ensure!(
            given == 1 || given as u64 == count,
            "{} cannot fill {ty}",
            counted(given, "element")
        );
        match bytes {
            _ if !layout.is_packed => Self::from_bytes(cx, ty, bytes),
            [first, rest @ ..] if rest.iter().all(|bit| bit == first) => {
                Self::try_intern(cx, ty, &[first * 0xFF])
            }
            _ => {
                let pack = |bits: &[u8]| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit);
                Self::try_intern(cx, ty, &bytes.chunks(8).map(pack).collect::<Vec<u8>>())
            }
        }
    }

    /// Rust values: one for each element, or one for a splat.
    ///
    /// ```
    /// # use isogloss::prelude::*;
    /// let cx = Context::new();
    /// let ty = RankedTensorType::get(&cx, &[2], Type::I32, None);
    /// let dense = DenseElementsAttr::from_values(&cx, ty, &[3, 4])?;
    /// assert_eq!(dense.to_string(), "dense<[3, 4]> : tensor<2xi32>");
    /// assert_eq!(dense.values::<i32>(&cx).unwrap().sum::<i32>(), 7);
    /// # Ok::<(), Diagnostic>(())
    /// ```
    pub fn from_values<T: ArrayElement>(
        cx: &Context,
        ty: impl Into<Type>,
        values: &[T],
    ) -> Result<Self> {
        let ty = ty.into();
        ensure!(is_stored_as::<T>(layout_for(cx, ty)?), "{ty} does not hold {}", T::TYPE);
        Self::from_unpacked(cx, ty, bytemuck::cast_slice(values))
    }

    /// The bits of each element, or of each part of a complex one; or of one element, for a splat.
    pub fn from_ints(
        cx: &Context,
        ty: impl Into<Type>,
        values: impl IntoIterator<Item = ApInt>,
    ) -> Result<Self> {
        let (ty, mut bytes) = (ty.into(), Vec::new());
        let layout = layout_for(cx, ty)?;
        for value in values {
            ensure!(
                value.width() == layout.width,
                "{ty} does not hold numbers of {} bits",
                value.width()
            );
            let start = bytes.len();
            bytes.resize(start + layout.scalar_size, 0);
            value.write_le_bytes(&mut bytes[start..]);
        }
        Self::from_unpacked(cx, ty, &bytes)
    }

    /// As [`Self::from_ints`], for floats. Each is rounded to the element type.
    pub fn from_floats(
        cx: &Context,
        ty: impl Into<Type>,
        values: impl IntoIterator<Item = ApFloat>,
    ) -> Result<Self> {
        let ty = ty.into();
        let float = layout_for(cx, ty)?.scalar.cast::<FloatType>();
        let format =
            float.ok_or_else(|| Diagnostic::error(format!("{ty} does not hold floats")))?.format();
        let bits = |value: ApFloat| {
            ApInt::from_le_bytes(format.width(), &value.convert(format).bits().to_le_bytes())
        };
        Self::from_ints(cx, ty, values.into_iter().map(bits))
    }

    /// The same integer or float attribute in every place.
    pub fn splat(cx: &Context, ty: impl Into<Type>, value: impl Into<Attribute>) -> Result<Self> {
        let (ty, value) = (ty.into(), value.into());
        ensure!(value.ty(cx) == Some(ty.element_or_self(cx)), "{ty} cannot hold {value}");
        match value.cast::<IntegerAttr>() {
            Some(int) => Self::from_ints(cx, ty, [int.value(cx)]),
            None => Self::from_floats(cx, ty, [FloatAttr::try_from(value)?.value(cx)]),
        }
    }

    pub(crate) fn layout(self, cx: &Context) -> ElementLayout {
        layout_for(cx, self.ty(cx)).expect("the type was checked")
    }

    /// The number of elements.
    pub fn len(self, cx: &Context) -> u64 {
        static_element_count(cx, self.ty(cx)).expect("the type was checked")
    }

    /// Whether one stored element stands for all.
    pub fn is_splat(self, cx: &Context) -> bool {
        let (layout, bytes) = (self.layout(cx), self.bytes(cx));
        if layout.is_packed { matches!(bytes, [0 | 0xFF]) } else { bytes.len() == layout.size() }
    }

    /// Reads the bits of a scalar by its index, in which a complex element counts as two.
    pub(crate) fn reader(self, cx: &Context) -> impl Fn(u64) -> ApInt + Clone {
        let (layout, bytes, is_splat) = (self.layout(cx), self.bytes(cx), self.is_splat(cx));
        move |index| {
            let index = if is_splat { index % layout.parts as u64 } else { index } as usize;
            if layout.is_packed {
                return ApInt::new(1, (bytes[index / 8] >> (index % 8)).into());
            }
            ApInt::from_le_bytes(
                layout.width,
                &bytes[index * layout.scalar_size..][..layout.scalar_size],
            )
        }
    }

    /// The bits of each element, or of each part of a complex one.
    pub fn ints(self, cx: &Context) -> impl Iterator<Item = ApInt> + Clone {
        (0..self.len(cx) * self.layout(cx).parts as u64).map(self.reader(cx))
    }

    /// Each element, or each part of a complex one, if they are floats.
    pub fn floats(self, cx: &Context) -> Option<impl Iterator<Item = ApFloat> + Clone> {
        let format = self.layout(cx).scalar.cast::<FloatType>()?.format();
        Some(self.ints(cx).map(move |bits| ApFloat::from_ap_int(format, &bits)))
    }

    /// Each element, or each part of a complex one, if they are stored as `T`.
    pub fn values<T: ArrayElement>(self, cx: &Context) -> Option<impl Iterator<Item = T> + Clone> {
        let convert = |bits: ApInt| {
            let bytes = bits.to_u64().unwrap_or_default().to_le_bytes();
            bytemuck::checked::pod_read_unaligned(&bytes[..size_of::<T>()])
        };
        is_stored_as::<T>(self.layout(cx)).then(|| self.ints(cx).map(convert))
    }

    /// The integer or float at `index`, in row-major order.
    pub fn element(self, cx: &Context, index: u64) -> Option<Attribute> {
        let layout = self.layout(cx);
        let bits = (layout.parts == 1 && index < self.len(cx)).then(|| self.reader(cx)(index))?;
        Some(match layout.scalar.cast::<FloatType>() {
            Some(float) => FloatAttr::get(cx, ApFloat::from_ap_int(float.format(), &bits)).into(),
            None => IntegerAttr::from_ap_int(cx, layout.scalar, bits).into(),
        })
    }
}

/// Any integer type is stored as the signless one of its width.
fn is_stored_as<T: ArrayElement>(layout: ElementLayout) -> bool {
    layout.scalar == T::TYPE
        || layout.scalar.integer_width().is_some_and(|width| T::TYPE.integer_width() == Some(width))
}
