//! Folding an op on numbers, alone or element by element.

use super::{Folded, Folder};
use crate::builtin::{DenseElementsAttr, FloatAttr, FloatType, IntegerAttr};
use crate::interfaces::Poison;
use crate::number::{ApFloat, ApInt};
use crate::{Attribute, Context, Type, Value};

/// What [`Folder::map`] computes with: [`ApInt`], [`ApFloat`] or `bool`.
pub trait Scalar: sealed::Bits {}

impl Scalar for ApInt {}
impl Scalar for ApFloat {}
impl Scalar for bool {}

mod sealed {
    use super::*;

    pub trait Bits: Clone {
        fn fits(ty: Type) -> bool;
        fn from_bits(bits: ApInt, ty: Type) -> Option<Self>;
        fn into_bits(self) -> ApInt;
    }

    impl Bits for ApInt {
        fn fits(ty: Type) -> bool {
            ty.integer_width().is_some()
        }

        fn from_bits(bits: ApInt, _: Type) -> Option<Self> {
            Some(bits)
        }

        fn into_bits(self) -> ApInt {
            self
        }
    }

    impl Bits for ApFloat {
        fn fits(ty: Type) -> bool {
            ty.is::<FloatType>()
        }

        fn from_bits(bits: ApInt, ty: Type) -> Option<Self> {
            Some(Self::from_ap_int(ty.cast::<FloatType>()?.format(), &bits))
        }

        fn into_bits(self) -> ApInt {
            self.to_ap_int()
        }
    }

    impl Bits for bool {
        fn fits(ty: Type) -> bool {
            ty == Type::I1
        }

        fn from_bits(bits: ApInt, _: Type) -> Option<Self> {
            Some(!bits.is_zero())
        }

        fn into_bits(self) -> ApInt {
            ApInt::new(1, self.into())
        }
    }
}

/// The number that an integer or float attribute holds, if it is a `T`.
fn read<T: Scalar>(attr: Attribute, cx: &Context) -> Option<T> {
    let (bits, ty) = match attr.cast::<IntegerAttr>() {
        Some(int) => (int.value(cx), int.ty(cx)),
        None => {
            attr.cast::<FloatAttr>().map(|float| (float.value(cx).to_ap_int(), float.ty(cx)))?
        }
    };
    T::from_bits(bits, ty).filter(|_| T::fits(ty))
}

impl Attribute {
    /// A number as a constant of `ty`: itself for a scalar type, and a splat for a shaped one.
    ///
    /// `None` if the type holds other numbers, or its shape is not static.
    pub fn filled<T: Scalar>(cx: &Context, ty: Type, number: T) -> Option<Attribute> {
        let (element, bits) = (ty.element_or_self(cx), number.into_bits());
        if !T::fits(element) || element.integer_width().or(element.bit_width())? != bits.width() {
            return None;
        }
        Some(match ty.cast::<FloatType>() {
            Some(float) => FloatAttr::get(cx, ApFloat::from_ap_int(float.format(), &bits)).into(),
            None if ty == element => IntegerAttr::from_ap_int(cx, ty, bits).into(),
            None => DenseElementsAttr::from_ints(cx, ty, [bits]).ok()?.into(),
        })
    }

    /// An integer as a constant of `ty`, as [`Self::filled`] makes it, cut to the type's width.
    pub fn filled_int(cx: &Context, ty: Type, number: i64) -> Option<Attribute> {
        Self::filled(cx, ty, ApInt::new(ty.element_or_self(cx).integer_width()?, number))
    }

    /// Applies `compute` to numbers, or to each place of dense constants, for a result of `ty`.
    ///
    /// Splats give a splat, at the cost of one element. If an input is [`Poison`], so is the result.
    pub fn map_elements<const N: usize, In: Scalar, Out: Scalar>(
        cx: &Context,
        inputs: [Attribute; N],
        ty: Type,
        compute: impl Fn([In; N]) -> Option<Out>,
    ) -> Option<Attribute> {
        if let Some(poison) = inputs.iter().find(|attr| cx.cast::<dyn Poison>(**attr).is_some()) {
            return Some(*poison);
        }
        let Some(dense) = all(inputs.map(Attribute::cast::<DenseElementsAttr>)) else {
            return Self::filled(cx, ty, compute(all(inputs.map(|attr| read(attr, cx)))?)?);
        };
        let elements = dense.map(|dense| dense.ty(cx).element_or_self(cx));
        let count = dense.first()?.len(cx);
        if !elements.into_iter().all(In::fits)
            || !Out::fits(ty.element_or_self(cx))
            || dense.iter().any(|dense| dense.len(cx) != count)
        {
            return None;
        }
        let readers = dense.map(|dense| dense.reader(cx));
        let at = |place| std::array::from_fn(|n| In::from_bits(readers[n](place), elements[n]));
        let stored = if dense.iter().all(|dense| dense.is_splat(cx)) { 1 } else { count };
        let results: Option<Vec<_>> =
            (0..stored).map(|place| compute(all(at(place))?).map(Out::into_bits)).collect();
        DenseElementsAttr::from_ints(cx, ty, results?).ok().map(Into::into)
    }
}

fn all<T, const N: usize>(items: [Option<T>; N]) -> Option<[T; N]> {
    items.iter().all(Option::is_some).then(|| items.map(|item| item.expect("each is there")))
}

impl Folder<'_> {
    /// The type of the op's first result.
    pub fn result_type(&self) -> Type {
        self.op.result(self, 0).ty(self)
    }

    /// Folds the op's one result with [`Attribute::map_elements`], if all of `inputs` are constant
    /// or one is [`Poison`].
    #[inline]
    pub fn map<const N: usize, In: Scalar, Out: Scalar>(
        &self,
        inputs: [Value; N],
        compute: impl Fn([In; N]) -> Option<Out>,
    ) -> Option<Folded> {
        let known = inputs.map(|value| self.constant(value));
        let is_poison = |attr: &Attribute| self.cast::<dyn Poison>(*attr).is_some();
        let result = match all(known) {
            Some(inputs) => Attribute::map_elements(self, inputs, self.result_type(), compute),
            None => known.into_iter().flatten().find(is_poison),
        };
        result.map(Folded::Constant)
    }

    /// Says that the op's one result is this integer, in every element.
    pub fn filled(&self, number: i64) -> Option<Folded> {
        Attribute::filled_int(self, self.result_type(), number).map(Folded::Constant)
    }
}
