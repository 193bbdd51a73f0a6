//! The types that SPIR-V has beside builtin's scalars and vectors.

mod arrays;
mod images;
mod matrices;
mod structs;

use isogloss::prelude::*;

pub use self::arrays::*;
pub use self::images::*;
pub use self::matrices::*;
pub use self::structs::*;
use crate::constraints::{Scalar, Vector};
use crate::{Spirv, StorageClass};

/// The address of something in one class of memory: `!spirv.ptr<f32, Function>`.
#[type_def(dialect = Spirv, name = "ptr", format = "`<` custom<Inner>($pointee) `,` $storage_class `>`")]
pub struct PointerType {
    pointee: Type,
    storage_class: StorageClass,
}

#[implement]
impl TypeAvailability for PointerType {
    fn require(&self, cx: &Context, all: &mut Requirements) {
        Enum::require(self.storage_class(cx), all);
    }
}

/// A type inside one of ours.
struct Inner;

impl Inner {
    fn parse(p: &mut Parser<'_>) -> Result<Type> {
        p.located(|p| check_inner(p.parse()?, p))
    }

    fn print(p: &mut Printer<'_>, ty: Type) {
        p.print(ty);
    }
}

/// Gives back a type that one of ours can be made of.
pub(crate) fn check_inner(ty: Type, cx: &Context) -> Result<Type> {
    let fits = match ty.cast::<VectorType>() {
        Some(vector) => matches!(vector.shape(cx), [..=4]),
        None if ty.def().dialect() == Dialect::of::<Spirv>() => true,
        None => ty.is::<FloatType>() || Scalar::accepts(ty, cx) || ty.bit_width() == Some(1),
    };
    ensure!(fits, "a SPIR-V type cannot be made of {ty}");
    Ok(ty)
}

/// What a pointer type points to.
pub fn pointee(ty: Type, cx: &Context) -> Option<Type> {
    Some(ty.cast::<PointerType>()?.pointee(cx))
}

/// How many elements a vector has; for any other type, 1.
pub(crate) fn lanes(ty: Type, cx: &Context) -> u64 {
    let size = |vector: VectorType| vector.element_count(cx).unwrap_or(u64::MAX);
    ty.cast().map_or(1, size)
}

/// How many members a composite type has, if the type says so.
pub fn member_count(ty: Type, cx: &Context) -> Option<u64> {
    if let Some(record) = ty.cast::<StructType>() {
        Some(record.members(cx).len() as u64)
    } else if let Some(array) = ty.cast::<ArrayType>() {
        Some(array.count(cx).into())
    } else if let Some(matrix) = ty.cast::<MatrixType>() {
        Some(matrix.columns(cx).into())
    } else if let Some(tensor) = ty.cast::<TensorArmType>() {
        tensor.element_count(cx)
    } else {
        ty.is::<VectorType>().then(|| lanes(ty, cx))
    }
}

/// The type of a composite's member. Only a struct looks at `index`.
pub fn member_type(ty: Type, index: usize, cx: &Context) -> Option<Type> {
    if let Some(record) = ty.cast::<StructType>() {
        Some(record.members(cx).get(index)?.ty)
    } else if let Some(array) = ty.cast::<ArrayType>() {
        Some(array.element(cx))
    } else if let Some(array) = ty.cast::<RuntimeArrayType>() {
        Some(array.element(cx))
    } else if let Some(array) = ty.cast::<SpecArrayType>() {
        Some(array.element(cx))
    } else if let Some(matrix) = ty.cast::<MatrixType>() {
        Some(matrix.column(cx))
    } else {
        let is_shaped = ty.is::<CooperativeMatrixType>()
            || ty.is::<TensorArmType>()
            || (Vector::<Scalar>::accepts(ty, cx)
                && ty.cast().is_some_and(|vector: VectorType| vector.shape(cx).len() == 1));
        is_shaped.then(|| ty.element_or_self(cx))
    }
}
