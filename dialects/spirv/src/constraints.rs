//! The types and attributes that ops take.

use std::marker::PhantomData;

use isogloss::prelude::*;

use crate::*;

/// Unlike a type used as a constraint, these keep `!spirv.name` in a format.
macro_rules! constraints {
    ($($name:ident, $words:literal, |$ty:ident, $cx:pat_param| $accepts:expr;)*) => {$(
        pub struct $name(());

        impl TypeConstraint for $name {
            fn accepts($ty: Type, $cx: &Context) -> bool {
                $accepts
            }

            fn describe() -> String {
                $words.into()
            }
        }
    )*};
}

constraints! {
    Integer, "an integer of 8, 16, 32 or 64 bits",
        |ty, _| ty.is::<IntegerType>() && matches!(ty.bit_width(), Some(8 | 16 | 32 | 64));
    Unsigned, "an integer of 8, 16, 32 or 64 bits that is not signed",
        |ty, cx| Integer::accepts(ty, cx) && !is_signed(ty);
    Word, "a 32-bit integer", |ty, _| ty.is::<IntegerType>() && ty.bit_width() == Some(32);
    UnsignedWord, "i32 or ui32", |ty, cx| Word::accepts(ty, cx) && !is_signed(ty);
    Float, "f16, f32 or f64", |ty, _| [Type::F16, Type::F32, Type::F64].contains(&ty);
    ShortFloat, "f16 or f32", |ty, _| [Type::F16, Type::F32].contains(&ty);
    AnyFloat, "bf16, f16, f32 or f64", |ty, cx| ty == Type::BF16 || Float::accepts(ty, cx);
    Number, "an integer or float of SPIR-V", |ty, cx| Integer::accepts(ty, cx) || AnyFloat::accepts(ty, cx);
    Component, "an integer of SPIR-V, f16, f32 or f64", |ty, cx| Integer::accepts(ty, cx) || Float::accepts(ty, cx);
    Shared, "i1, an integer of SPIR-V, f16, f32 or f64", |ty, cx| ty == Type::I1 || Component::accepts(ty, cx);
    Scalar, "i1, or an integer or float of SPIR-V", |ty, cx| ty == Type::I1 || Number::accepts(ty, cx);
    Pointer, "a !spirv.ptr", |ty, _| ty.is::<PointerType>();
    Struct, "a !spirv.struct", |ty, _| ty.is::<StructType>();
    Matrix, "a !spirv.matrix", |ty, _| ty.is::<MatrixType>();
    CooperativeMatrix, "a !spirv.coopmatrix", |ty, _| ty.is::<CooperativeMatrixType>();
    Image, "a !spirv.image", |ty, _| ty.is::<ImageType>();
    SampledImage, "a !spirv.sampled_image", |ty, _| ty.is::<SampledImageType>();
    Tensor, "a !spirv.arm.tensor", |ty, _| ty.is::<TensorArmType>();
    Composite, "a vector, array, struct or matrix of SPIR-V",
        |ty, cx| ty.is::<StructType>() || member_type(ty, 0, cx).is_some();
    SpirvType, "a type of SPIR-V", |ty, cx| {
        ty == Type::NONE || OrVector::<Scalar>::accepts(ty, cx) || ty.def().dialect() == Dialect::of::<Spirv>()
    };
}

pub fn is_signed(ty: Type) -> bool {
    ty.signedness() == Some(Signedness::Signed)
}

/// A vector of `LANES` elements that meet `C`; by default, of any length that SPIR-V has.
pub struct Vector<C, const LANES: u64 = 0>(PhantomData<C>);

impl<C: TypeConstraint, const LANES: u64> TypeConstraint for Vector<C, LANES> {
    fn accepts(ty: Type, cx: &Context) -> bool {
        let Some(vector) = ty.cast::<VectorType>() else { return false };
        let count = lanes(ty, cx);
        (if LANES == 0 { matches!(count, 2 | 3 | 4 | 8 | 16) } else { count == LANES })
            && !vector.scalable(cx).contains(&true)
            && C::accepts(vector.element(cx), cx)
    }

    fn describe() -> String {
        let count = if LANES == 0 { "2, 3, 4, 8 or 16".into() } else { LANES.to_string() };
        format!("a vector of {count} elements, each {}", C::describe())
    }
}

/// What meets `C`, or a vector of that.
pub struct OrVector<C>(PhantomData<C>);

impl<C: TypeConstraint> TypeConstraint for OrVector<C> {
    fn accepts(ty: Type, cx: &Context) -> bool {
        C::accepts(ty, cx) || Vector::<C>::accepts(ty, cx)
    }

    fn describe() -> String {
        format!("{}, or a vector of 2, 3, 4, 8 or 16 of those", C::describe())
    }
}

/// What meets `C`, or a vector or cooperative matrix of that.
pub struct OrMatrix<C>(PhantomData<C>);

impl<C: TypeConstraint> TypeConstraint for OrMatrix<C> {
    fn accepts(ty: Type, cx: &Context) -> bool {
        match ty.cast::<CooperativeMatrixType>() {
            Some(matrix) => C::accepts(matrix.element(cx), cx),
            None => OrVector::<C>::accepts(ty, cx),
        }
    }

    fn describe() -> String {
        format!("{}, or a cooperative matrix of them", OrVector::<C>::describe())
    }
}

/// `[1 : i32, 2 : i32]`
pub type I32Array = ArrayOf<I32Attr>;

/// `[@a, @b]`
pub type Symbols = ArrayOf<SymbolRefAttr>;
