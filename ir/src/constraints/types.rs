//! Constraints on types.

use std::marker::PhantomData;

use crate::builtin::{
    ComplexType, FloatType, IndexType, IntegerType, MemRefType, RankedTensorType, ShapedType,
    Signedness, VectorType,
};
use crate::def::TypeConstraint;
use crate::{Context, Type};

macro_rules! simple_constraints {
    ($($(#[$doc:meta])* $name:ident, $words:literal, |$ty:pat_param| $accepts:expr $(, only $only:expr)?;)*) => {$(
        $(#[$doc])*
        pub struct $name(());

        impl TypeConstraint for $name {
            $(const ONLY: Option<fn(&Context) -> Type> = Some(|_| $only);)?

            #[inline]
            fn accepts($ty: Type, _: &Context) -> bool {
                $accepts
            }

            fn describe() -> String {
                $words.into()
            }
        }
    )*};
}

simple_constraints! {
    /// Every type.
    AnyType, "any type", |_| true;
    /// `iN`, of any width.
    SignlessInteger, "a signless integer", |ty| ty.signedness() == Some(Signedness::Signless);
    /// `siN`, of any width.
    SignedInteger, "a signed integer", |ty| ty.signedness() == Some(Signedness::Signed);
    /// `uiN`, of any width.
    UnsignedInteger, "an unsigned integer", |ty| ty.signedness() == Some(Signedness::Unsigned);
    /// `bf16`
    BF16, "bf16", |ty| ty == Type::BF16, only Type::BF16;
    /// `f16`
    F16, "f16", |ty| ty == Type::F16, only Type::F16;
    /// `f32`
    F32, "f32", |ty| ty == Type::F32, only Type::F32;
    /// `f64`
    F64, "f64", |ty| ty == Type::F64, only Type::F64;
    /// A ranked or unranked tensor.
    AnyTensor, "a tensor", |ty| ty.is_tensor();
    /// A ranked or unranked memref.
    AnyMemRef, "a memref", |ty| ty.is_memref();
}

/// The signless integer of `WIDTH` bits.
pub struct Int<const WIDTH: u32>(());

impl<const WIDTH: u32> TypeConstraint for Int<WIDTH> {
    const ONLY: Option<fn(&Context) -> Type> = Some(|_| IntegerType::signless(WIDTH).into());

    #[inline]
    fn accepts(ty: Type, _: &Context) -> bool {
        ty == IntegerType::signless(WIDTH).into()
    }

    fn describe() -> String {
        format!("i{WIDTH}")
    }
}

/// `i1`
pub type I1 = Int<1>;
/// `i8`
pub type I8 = Int<8>;
/// `i16`
pub type I16 = Int<16>;
/// `i32`
pub type I32 = Int<32>;
/// `i64`
pub type I64 = Int<64>;
/// `index`
pub type Index = IndexType;
/// `iN` or `index`.
pub type SignlessIntegerOrIndex = AnyOf<(SignlessInteger, Index)>;

/// What any constraint of a tuple accepts: `AnyOf<(F32, F64)>`.
pub struct AnyOf<Tuple>(PhantomData<Tuple>);

/// What every constraint of a tuple accepts.
pub struct AllOf<Tuple>(PhantomData<Tuple>);

macro_rules! tuple_constraints {
    ($(($($member:ident)*))*) => {$(
        impl<$($member: TypeConstraint),*> TypeConstraint for AnyOf<($($member,)*)> {
            #[inline]
            fn accepts(ty: Type, cx: &Context) -> bool {
                $($member::accepts(ty, cx))||*
            }

            fn describe() -> String {
                [$($member::describe()),*].join(" or ")
            }
        }

        impl<$($member: TypeConstraint),*> TypeConstraint for AllOf<($($member,)*)> {
            #[inline]
            fn accepts(ty: Type, cx: &Context) -> bool {
                $($member::accepts(ty, cx))&&*
            }

            fn describe() -> String {
                [$($member::describe()),*].join(" and ")
            }
        }
    )*};
}

tuple_constraints!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F) (A B C D E F G) (A B C D E F G H));

macro_rules! container_constraints {
    ($($(#[$doc:meta])* $name:ident, $container:ty;)*) => {$(
        $(#[$doc])*
        pub struct $name<C: ?Sized>(PhantomData<C>);

        impl<C: TypeConstraint + ?Sized> TypeConstraint for $name<C> {
            #[inline]
            fn accepts(ty: Type, cx: &Context) -> bool {
                <$container>::accepts(ty, cx) && C::accepts(ty.element_or_self(cx), cx)
            }

            fn describe() -> String {
                format!("{} whose element is {}", <$container>::describe(), C::describe())
            }
        }
    )*};
}

container_constraints! {
    /// A ranked or unranked tensor whose element type meets `C`.
    TensorOf, AnyTensor;
    /// A ranked tensor whose element type meets `C`.
    RankedTensorOf, RankedTensorType;
    /// A vector whose element type meets `C`.
    VectorOf, VectorType;
    /// A ranked memref whose element type meets `C`.
    MemRefOf, MemRefType;
    /// A shaped type whose element type meets `C`.
    ShapedOf, dyn ShapedType;
}

/// A shaped type with `RANK` dimensions.
pub struct Rank<const RANK: usize>(());

impl<const RANK: usize> TypeConstraint for Rank<RANK> {
    fn accepts(ty: Type, cx: &Context) -> bool {
        ty.ranked_shape(cx).is_some_and(|shape| shape.len() == RANK)
    }

    fn describe() -> String {
        format!("of rank {RANK}")
    }
}

/// A shaped type that states every size.
pub struct StaticShape(());

impl TypeConstraint for StaticShape {
    fn accepts(ty: Type, cx: &Context) -> bool {
        ty.ranked_shape(cx).is_some_and(|shape| !shape.contains(&crate::builtin::DYNAMIC))
    }

    fn describe() -> String {
        "of a static shape".into()
    }
}

/// A complex number whose parts meet `C`.
pub struct ComplexOf<C: ?Sized>(PhantomData<C>);

impl<C: TypeConstraint + ?Sized> TypeConstraint for ComplexOf<C> {
    fn accepts(ty: Type, cx: &Context) -> bool {
        ty.cast::<ComplexType>().is_some_and(|complex| C::accepts(complex.element(cx), cx))
    }

    fn describe() -> String {
        format!("a complex number whose part is {}", C::describe())
    }
}

/// What meets `C`, or a vector or tensor of that.
pub struct Like<C: ?Sized>(PhantomData<C>);

impl<C: TypeConstraint + ?Sized> TypeConstraint for Like<C> {
    #[inline]
    fn accepts(ty: Type, cx: &Context) -> bool {
        C::accepts(ty, cx)
            || ((ty.is::<VectorType>() || ty.is_tensor()) && C::accepts(ty.element_or_self(cx), cx))
    }

    fn describe() -> String {
        format!("{}, or a vector or tensor of that", C::describe())
    }
}

/// `i1`, or a vector or tensor of that.
pub type BoolLike = Like<I1>;
/// A float, or a vector or tensor of floats.
pub type FloatLike = Like<FloatType>;
/// `iN`, or a vector or tensor of that.
pub type SignlessIntegerLike = Like<SignlessInteger>;
/// `iN` or `index`, or a vector or tensor of those.
pub type SignlessIntegerOrIndexLike = Like<SignlessIntegerOrIndex>;

/// For `#[ty(bool_like(field))]`: `i1`, in the shape of that field's type.
#[inline]
pub fn bool_like(ty: Type, cx: &Context) -> Option<Type> {
    if ty.is_scalar() { Some(Type::I1) } else { ty.with_element(cx, Type::I1).ok() }
}

/// For `#[ty(element_of(field))]`: the element type of a shaped type, or the part of a complex one.
pub fn element_of(ty: Type, cx: &Context) -> Option<Type> {
    match ty.cast::<ComplexType>() {
        Some(complex) => Some(complex.element(cx)),
        None => Some(cx.cast::<dyn ShapedType>(ty)?.element_type(cx)),
    }
}
