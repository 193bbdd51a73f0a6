//! Vectors, tensors and memrefs. Making an invalid one emits a diagnostic and gives null.

use isogloss::affine::AffineExpr;
use isogloss::def::Dyn;

use super::prelude::*;

fn shaped(s: &Scope, ty: Type) -> Result<Dyn<dyn ShapedType>> {
    require(s.cast(ty), "the type is not shaped")
}

pub(super) fn dims(s: &Scope, ty: Type) -> Result<&[i64]> {
    require(shaped(s, ty)?.dims(s), "the type has no rank")
}

fn layout(s: &Scope, ty: MemRefType) -> Attribute {
    ty.layout(s).unwrap_or_else(|| AffineMapAttr::identity(s, ty.shape(s).len() as u32).into())
}

/// Each dynamic number becomes a symbol, the offset first.
fn strided_map(s: &Scope, layout: StridedLayoutAttr) -> AffineMapAttr {
    let mut symbols = 0;
    let mut term = |number| match number {
        DYNAMIC => {
            symbols += 1;
            AffineExpr::symbol(symbols - 1)
        }
        known => AffineExpr::constant(s, known),
    };
    let mut address = term(layout.offset(s));
    for (dim, stride) in (0..).zip(layout.strides(s)) {
        address = address.add(s, AffineExpr::dim(dim).mul(s, term(*stride)));
    }
    AffineMapAttr::get(s, layout.strides(s).len() as u32, symbols, &[address])
}

/// Exports each constructor twice: the second puts its diagnostic at a location.
macro_rules! constructors {
    ($s:ident; $($(#[$doc:meta])* fn $name:ident / $checked:ident($($parameters:tt)*) $body:block)*) => {
        scoped! { $s; $(
            $(#[$doc])*
            fn $name($($parameters)*) -> MlirType { $body? }
            /// The same, with any error at `location`.
            fn $checked(location: MlirLocation, $($parameters)*) -> MlirType {
                $body.map_err(|error| error.at(location))?
            }
        )* }
    };
}

kinds! { MlirType, true;
    VectorType: mlirTypeIsAVector, id mlirVectorTypeGetTypeID "vector", name mlirVectorTypeGetName "vector";
    RankedTensorType: mlirTypeIsARankedTensor, id mlirRankedTensorTypeGetTypeID "ranked_tensor",
        name mlirRankedTensorTypeGetName "tensor";
    UnrankedTensorType: mlirTypeIsAUnrankedTensor, id mlirUnrankedTensorTypeGetTypeID "unranked_tensor",
        name mlirUnrankedTensorTypeGetName "unranked_tensor";
    MemRefType: mlirTypeIsAMemRef, id mlirMemRefTypeGetTypeID "memref", name mlirMemRefTypeGetName "memref";
    UnrankedMemRefType: mlirTypeIsAUnrankedMemRef, id mlirUnrankedMemRefTypeGetTypeID "unranked_memref",
        name mlirUnrankedMemRefTypeGetName "unranked_memref";
}

constructors! { s;
    /// A vector of fixed sizes.
    fn mlirVectorTypeGet / mlirVectorTypeGetChecked(rank: isize, shape: *const i64 [rank], element: MlirType) {
        VectorType::try_get(s, shape, element, &vec![false; shape.len()])
    }
    /// A vector whose dimensions may be scalable.
    fn mlirVectorTypeGetScalable / mlirVectorTypeGetScalableChecked(
        rank: isize, shape: *const i64 [rank], scalable: *const bool [rank], element: MlirType
    ) {
        VectorType::try_get(s, shape, element, scalable)
    }
    /// A tensor with a rank. `encoding` may be null.
    fn mlirRankedTensorTypeGet / mlirRankedTensorTypeGetChecked(
        rank: isize, shape: *const i64 [rank], element: MlirType, encoding: MlirAttribute as Option<Attribute>
    ) {
        RankedTensorType::try_get(s, shape, element, encoding)
    }
    /// A tensor of any rank.
    fn mlirUnrankedTensorTypeGet / mlirUnrankedTensorTypeGetChecked(element: MlirType) {
        UnrankedTensorType::try_get(s, element)
    }
    /// A memref with a rank. `layout` and `space` may be null.
    fn mlirMemRefTypeGet / mlirMemRefTypeGetChecked(
        element: MlirType, rank: isize, shape: *const i64 [rank],
        layout: MlirAttribute as Option<Attribute>, space: MlirAttribute as Option<Attribute>
    ) {
        MemRefType::try_get(s, shape, element, layout, space)
    }
    /// A memref in row-major order. `space` may be null.
    fn mlirMemRefTypeContiguousGet / mlirMemRefTypeContiguousGetChecked(
        element: MlirType, rank: isize, shape: *const i64 [rank], space: MlirAttribute as Option<Attribute>
    ) {
        MemRefType::try_get(s, shape, element, None, space)
    }
    /// A memref of any rank. `space` may be null.
    fn mlirUnrankedMemRefTypeGet / mlirUnrankedMemRefTypeGetChecked(
        element: MlirType, space: MlirAttribute as Option<Attribute>
    ) {
        UnrankedMemRefType::try_get(s, element, space)
    }
}

scoped! { s;
    /// Whether it has elements arranged in dimensions.
    fn mlirTypeIsAShaped(ty: MlirType) -> bool { shaped(s, ty).is_ok() }
    /// The type of each element.
    fn mlirShapedTypeGetElementType(ty: MlirType) -> MlirType { shaped(s, ty)?.element_type(s) }
    /// Whether its number of dimensions is known.
    fn mlirShapedTypeHasRank(ty: MlirType) -> bool { shaped(s, ty)?.rank(s).is_some() }
    /// Its number of dimensions.
    fn mlirShapedTypeGetRank(ty: MlirType) -> i64 { dims(s, ty)?.len() as i64 }
    /// Whether all its sizes are known.
    fn mlirShapedTypeHasStaticShape(ty: MlirType) -> bool {
        shaped(s, ty)?.dims(s).is_some_and(|dims| !dims.contains(&DYNAMIC))
    }
    /// Whether one size is unknown.
    fn mlirShapedTypeIsDynamicDim(ty: MlirType, dim: isize) -> bool { *nth(dims(s, ty)?, dim)? == DYNAMIC }
    /// Whether one size is known.
    fn mlirShapedTypeIsStaticDim(ty: MlirType, dim: isize) -> bool { *nth(dims(s, ty)?, dim)? != DYNAMIC }
    /// One size.
    fn mlirShapedTypeGetDimSize(ty: MlirType, dim: isize) -> i64 { *nth(dims(s, ty)?, dim)? }

    /// Whether any dimension is scalable.
    fn mlirVectorTypeIsScalable(ty: MlirType as VectorType) -> bool { ty.scalable(s).contains(&true) }
    /// Whether one dimension is scalable.
    fn mlirVectorTypeIsDimScalable(ty: MlirType as VectorType, dim: isize) -> bool { *nth(ty.scalable(s), dim)? }

    /// Whether it is a tensor, ranked or not.
    fn mlirTypeIsATensor(ty: MlirType) -> bool { ty.is_tensor() }
    /// Its encoding, or null.
    fn mlirRankedTensorTypeGetEncoding(ty: MlirType as RankedTensorType) -> MlirAttribute { ty.encoding(s) }

    /// Its layout: an identity map if it states none.
    fn mlirMemRefTypeGetLayout(ty: MlirType as MemRefType) -> MlirAttribute { layout(s, ty) }
    /// Its layout as a map. Null if that is neither a map nor strides.
    fn mlirMemRefTypeGetAffineMap(ty: MlirType as MemRefType) -> MlirAffineMap {
        let layout = layout(s, ty);
        layout.cast().map(|strided| strided_map(s, strided)).or(layout.cast())
    }
    /// Its memory space, or null for the default one.
    fn mlirMemRefTypeGetMemorySpace(ty: MlirType as MemRefType) -> MlirAttribute { ty.memory_space(s) }
    /// The same, of a memref with no rank.
    fn mlirUnrankedMemrefGetMemorySpace(ty: MlirType as UnrankedMemRefType) -> MlirAttribute { ty.memory_space(s) }
}

plain! {
    /// The number that stands for an unknown size.
    fn mlirShapedTypeGetDynamicSize() -> i64 { DYNAMIC }
    /// Whether a size is that number.
    fn mlirShapedTypeIsDynamicSize(size: i64) -> bool { size == DYNAMIC }
    /// Whether it is not.
    fn mlirShapedTypeIsStaticSize(size: i64) -> bool { size != DYNAMIC }
    /// The number that stands for an unknown stride or offset.
    fn mlirShapedTypeGetDynamicStrideOrOffset() -> i64 { DYNAMIC }
    /// Whether a stride or offset is that number.
    fn mlirShapedTypeIsDynamicStrideOrOffset(number: i64) -> bool { number == DYNAMIC }
    /// Whether it is not.
    fn mlirShapedTypeIsStaticStrideOrOffset(number: i64) -> bool { number != DYNAMIC }

    /// Writes a stride for each dimension, and the offset. Fails if the layout has none.
    fn mlirMemRefTypeGetStridesAndOffset(ty: MlirType, strides: *mut i64, offset: *mut i64) -> MlirLogicalResult {
        let found = ty.with(|s, ty| Ok(MemRefType::try_from(ty)?.strides(s)))?;
        if let Some(found) = &found {
            // SAFETY: the caller has made room for both.
            unsafe {
                super::convert::write(strides, &found.strides)?;
                super::convert::write(offset, &[found.offset])?;
            }
        }
        MlirLogicalResult::of(found.is_some())
    }
}
