//! Constant tensors, dense and sparse.

use bytemuck::Pod;
use isogloss::number::{ApFloat, ApInt};

use super::prelude::*;
use super::shaped_types::dims;

fn type_of(s: &Scope, attr: Attribute) -> Result<Type> {
    require(s.cast::<dyn ElementsAttr>(attr).and(attr.ty(s)), "the attribute has no elements")
}

fn count(s: &Scope, attr: Attribute) -> Result<u64> {
    let count = s.cast::<dyn ShapedType>(type_of(s, attr)?).and_then(|ty| ty.element_count(s));
    require(count, "the attribute has no static shape")
}

fn is_splat(s: &Scope, attr: Attribute) -> Result<bool> {
    let strings = attr.cast::<DenseStringsAttr>().map(|attr| attr.strings(s).len() == 1);
    require(strings.or(attr.cast::<DenseElementsAttr>().map(|attr| attr.is_splat(s))), NOT_DENSE)
}

const NOT_DENSE: &str = "the attribute is not dense";

/// Which stored element stands at `position`.
fn stored_index(s: &Scope, attr: Attribute, position: isize) -> Result<usize> {
    let is_splat = is_splat(s, attr)?;
    let index = nth(0..count(s, attr)?.max(is_splat.into()) as usize, position)?;
    Ok(if is_splat { 0 } else { index })
}

fn number<T: Pod>(s: &Scope, attr: DenseElementsAttr, position: isize) -> Result<T> {
    let (index, size) = (stored_index(s, attr.into(), position)?, size_of::<T>());
    let element = attr.ty(s).element_or_self(s);
    let width = element.integer_width().or(element.bit_width()).filter(|width| *width > 1);
    require(
        width.filter(|width| width.div_ceil(8) as usize == size),
        "the elements are of another size",
    )?;
    Ok(bytemuck::pod_read_unaligned(&attr.bytes(s)[index * size..][..size]))
}

fn flag(s: &Scope, attr: DenseElementsAttr, position: isize) -> Result<bool> {
    let index = stored_index(s, attr.into(), position)?;
    let is_bit = attr.ty(s).element_or_self(s).bit_width() == Some(1);
    require(
        is_bit.then(|| attr.bytes(s)[index / 8] >> (index % 8) & 1 == 1),
        "the elements are not bits",
    )
}

fn string(s: &Scope, attr: DenseStringsAttr, position: isize) -> Result<&[u8]> {
    Ok(&attr.strings(s)[stored_index(s, attr.into(), position)?])
}

fn scalar(s: &Scope, ty: Type, bytes: &[u8]) -> Attribute {
    let bits = ApInt::from_le_bytes(ty.integer_width().or(ty.bit_width()).unwrap_or(0), bytes);
    match ty.cast::<FloatType>() {
        Some(float) => FloatAttr::get(s, ApFloat::from_ap_int(float.format(), &bits)).into(),
        None => IntegerAttr::from_ap_int(s, ty, bits).into(),
    }
}

/// The bytes of one number, or of one part of a complex one.
fn scalar_size(ty: Type) -> usize {
    ty.integer_width().or(ty.bit_width()).unwrap_or(0).div_ceil(8) as usize
}

/// The number that `bytes` begin with. A complex one is an array of its parts.
fn decode(s: &Scope, ty: Type, bytes: &[u8]) -> Attribute {
    let Some(part) = ty.cast::<ComplexType>().map(|complex| complex.element(s)) else {
        return scalar(s, ty, &bytes[..scalar_size(ty)]);
    };
    let size = scalar_size(part);
    ArrayAttr::get(s, &[0, size].map(|start| scalar(s, part, &bytes[start..][..size]))).into()
}

fn element_size(s: &Scope, ty: Type) -> usize {
    ty.cast::<ComplexType>().map_or(scalar_size(ty), |complex| 2 * scalar_size(complex.element(s)))
}

fn dense_element(s: &Scope, attr: Attribute, position: isize) -> Result<Attribute> {
    let ty = type_of(s, attr)?.element_or_self(s);
    if let Some(strings) = attr.cast() {
        return Ok(StringAttr::typed(s, string(s, strings, position)?, ty).into());
    }
    let numbers: DenseElementsAttr = require(attr.cast(), NOT_DENSE)?;
    if ty.bit_width() == Some(1) {
        return Ok(scalar(s, ty, &[flag(s, numbers, position)?.into()]));
    }
    Ok(decode(s, ty, &numbers.bytes(s)[stored_index(s, attr, position)? * element_size(s, ty)..]))
}

fn sparse_element(s: &Scope, attr: SparseElementsAttr, place: &[u64]) -> Result<Attribute> {
    let (indices, values, rank) = (attr.indices(s), attr.values(s), place.len() as isize);
    for row in 0..count(s, values)? as isize {
        let is_there = (row * rank..).zip(place).try_fold(true, |is_there, (at, wanted)| {
            number::<u64>(s, indices, at).map(|coordinate| is_there && coordinate == *wanted)
        });
        if is_there? {
            return dense_element(s, values, row);
        }
    }
    let ty = attr.ty(s).element_or_self(s);
    Ok(match values.is::<DenseStringsAttr>() {
        true => StringAttr::typed(s, "", ty).into(),
        false => decode(s, ty, &vec![0; element_size(s, ty)]),
    })
}

/// The row-major position of `place`, if it is inside the attribute.
fn flat_position(s: &Scope, attr: Attribute, place: &[u64]) -> Result<Option<isize>> {
    let dims = dims(s, type_of(s, attr)?)?;
    if dims.is_empty() {
        return Ok(matches!(place, [] | [0]).then_some(0));
    }
    let is_inside =
        place.len() == dims.len() && place.iter().zip(dims).all(|(at, size)| *at < *size as u64);
    let flatten = |flat: u64, (at, size): (&u64, &i64)| flat * *size as u64 + at;
    Ok(is_inside.then(|| place.iter().zip(dims).fold(0, flatten) as isize))
}

fn from_elements(s: &Scope, ty: Type, elements: &[Attribute]) -> isogloss::Result<Attribute> {
    let element = ty.element_or_self(s);
    if !element.is_scalar() && !element.is::<ComplexType>() {
        let strings =
            elements.iter().map(|each| Ok(StringAttr::try_from(*each)?.bytes(s).to_vec()));
        let strings = strings.collect::<isogloss::Result<Vec<_>>>()?;
        return DenseStringsAttr::try_get(s, ty, &strings).map(Into::into);
    }
    let parts = elements.iter().flat_map(|each| match each.cast::<ArrayAttr>() {
        Some(pair) => pair.elements(s),
        None => std::slice::from_ref(each),
    });
    let bits = parts.map(|part| match part.cast::<FloatAttr>().map(|float| float.value(s)) {
        Some(float) => {
            Ok(ApInt::from_le_bytes(float.format().width(), &float.bits().to_le_bytes()))
        }
        None => Ok(IntegerAttr::try_from(*part)?.value(s)),
    });
    DenseElementsAttr::from_ints(s, ty, bits.collect::<isogloss::Result<Vec<_>>>()?).map(Into::into)
}

fn from_flags(
    s: &Scope,
    ty: Type,
    flags: impl Iterator<Item = bool>,
) -> isogloss::Result<DenseElementsAttr> {
    DenseElementsAttr::from_ints(s, ty, flags.map(|flag| ApInt::from_u64(1, flag.into())))
}

fn from_numbers<T: Pod>(s: &Scope, ty: Type, numbers: &[T]) -> isogloss::Result<DenseElementsAttr> {
    let element = ty.element_or_self(s);
    let part = element.cast::<ComplexType>().map_or(element, |complex| complex.element(s));
    let fits = scalar_size(part) == size_of::<T>() && element.bit_width() != Some(1);
    ensure!(fits, "{ty} does not hold numbers of {} bits", 8 * size_of::<T>());
    DenseElementsAttr::from_bytes(s, ty, bytemuck::cast_slice(numbers))
}

fn holds(s: &Scope, attr: Attribute, test: fn(Type) -> bool) -> bool {
    attr.cast::<DenseElementsAttr>().is_some_and(|dense| test(dense.ty(s).element_or_self(s)))
}

kinds! { MlirAttribute, false;
    SparseElementsAttr: mlirAttributeIsASparseElements, id mlirSparseElementsAttrGetTypeID "sparse_elements";
}

plain! {
    /// The id of dense tensors of numbers.
    fn mlirDenseIntOrFPElementsAttrGetTypeID() -> MlirTypeID { MlirTypeID::builtin(false, "dense_elements") }
    /// A dense tensor of bytes as they are stored: all elements, or one for a splat. Null if they do not fit.
    fn mlirDenseElementsAttrRawBufferGet(ty: MlirType, size: usize, buffer: *const c_void) -> MlirAttribute {
        // SAFETY: the caller promises that the buffer has this size.
        let bytes = unsafe { super::convert::slice(buffer.cast(), size) }?;
        ty.with(|s, ty| {
            Ok(DenseElementsAttr::from_bytes(s, ty, bytes).map_or(MlirAttribute::NULL, |dense| s.handle(dense.into())))
        })?
    }
}

scoped! { s;
    /// Whether it is a constant tensor, however it is stored.
    fn mlirAttributeIsAElements(attr: MlirAttribute) -> bool { s.cast::<dyn ElementsAttr>(attr).is_some() }
    /// How many elements it has.
    fn mlirElementsAttrGetNumElements(attr: MlirAttribute) -> i64 { count(s, attr)? as i64 }
    /// Whether it has an element at these coordinates.
    fn mlirElementsAttrIsValidIndex(attr: MlirAttribute, rank: isize, place: *mut u64 [rank]) -> bool {
        flat_position(s, attr, place)?.is_some()
    }
    /// The element of a dense or sparse tensor at these coordinates.
    fn mlirElementsAttrGetValue(attr: MlirAttribute, rank: isize, place: *mut u64 [rank]) -> MlirAttribute {
        let position = require(flat_position(s, attr, place)?, "the coordinates are out of range")?;
        match attr.cast::<SparseElementsAttr>() {
            Some(sparse) => sparse_element(s, sparse, &place[..dims(s, sparse.ty(s))?.len()])?,
            None => dense_element(s, attr, position)?,
        }
    }

    /// Whether it is a dense tensor of numbers or strings.
    fn mlirAttributeIsADenseElements(attr: MlirAttribute) -> bool { is_splat(s, attr).is_ok() }
    /// Whether it is a dense tensor of integers or `index`.
    fn mlirAttributeIsADenseIntElements(attr: MlirAttribute) -> bool {
        holds(s, attr, |ty| ty.integer_width().is_some())
    }
    /// Whether it is a dense tensor of floats.
    fn mlirAttributeIsADenseFPElements(attr: MlirAttribute) -> bool { holds(s, attr, Type::is::<FloatType>) }

    /// A dense tensor of these elements, or of one in every place.
    fn mlirDenseElementsAttrGet(ty: MlirType, count: isize, elements: *const MlirAttribute [count]) -> MlirAttribute {
        from_elements(s, ty, &elements)?
    }
    /// A tensor with `element` in every place.
    fn mlirDenseElementsAttrSplatGet(ty: MlirType, element: MlirAttribute) -> MlirAttribute {
        from_elements(s, ty, &[element])?
    }
    /// A dense tensor of bits.
    fn mlirDenseElementsAttrBoolGet(ty: MlirType, count: isize, elements: *const c_int [count]) -> MlirAttribute {
        from_flags(s, ty, elements.iter().map(|flag| *flag != 0))?
    }
    /// A tensor with one bit in every place.
    fn mlirDenseElementsAttrBoolSplatGet(ty: MlirType, element: bool) -> MlirAttribute {
        from_flags(s, ty, std::iter::once(element))?
    }
    /// A dense tensor of strings.
    fn mlirDenseElementsAttrStringGet(ty: MlirType, count: isize, strings: *mut MlirStringRef [count]) -> MlirAttribute {
        let strings = strings.iter().map(|each| each.bytes().map(Vec::from));
        DenseStringsAttr::try_get(s, ty, &strings.collect::<Result<Vec<_>>>()?)?
    }
    /// The same numbers in another shape.
    fn mlirDenseElementsAttrReshapeGet(attr: MlirAttribute as DenseElementsAttr, ty: MlirType) -> MlirAttribute {
        DenseElementsAttr::from_bytes(s, ty, attr.bytes(s))?
    }

    /// Whether one stored element stands for all.
    fn mlirDenseElementsAttrIsSplat(attr: MlirAttribute) -> bool { is_splat(s, attr)? }
    /// That element.
    fn mlirDenseElementsAttrGetSplatValue(attr: MlirAttribute) -> MlirAttribute { dense_element(s, attr, 0)? }
    /// The bit of a splat.
    fn mlirDenseElementsAttrGetBoolSplatValue(attr: MlirAttribute as DenseElementsAttr) -> c_int {
        c_int::from(flag(s, attr, 0)?)
    }
    /// The string of a splat.
    fn mlirDenseElementsAttrGetStringSplatValue(attr: MlirAttribute as DenseStringsAttr) -> MlirStringRef {
        MlirStringRef::interned(s, string(s, attr, 0)?)
    }
    /// One bit, in row-major order.
    fn mlirDenseElementsAttrGetBoolValue(attr: MlirAttribute as DenseElementsAttr, position: isize) -> bool {
        flag(s, attr, position)?
    }
    /// One string, in row-major order.
    fn mlirDenseElementsAttrGetStringValue(attr: MlirAttribute as DenseStringsAttr, position: isize) -> MlirStringRef {
        MlirStringRef::interned(s, string(s, attr, position)?)
    }
    /// The stored bytes, which last with the context. A splat has one element, and `i1` takes a bit.
    fn mlirDenseElementsAttrGetRawData(attr: MlirAttribute as DenseElementsAttr) -> *const c_void {
        attr.bytes(s).as_ptr().cast::<c_void>()
    }

    /// A tensor that is zero but at `indices`, where it has `values`.
    fn mlirSparseElementsAttribute(
        ty: MlirType, indices: MlirAttribute as DenseElementsAttr, values: MlirAttribute,
    ) -> MlirAttribute {
        SparseElementsAttr::try_get(s, ty, indices, values)?
    }
    /// Those coordinates.
    fn mlirSparseElementsAttrGetIndices(attr: MlirAttribute as SparseElementsAttr) -> MlirAttribute { attr.indices(s) }
    /// Those values.
    fn mlirSparseElementsAttrGetValues(attr: MlirAttribute as SparseElementsAttr) -> MlirAttribute { attr.values(s) }
}

macro_rules! numbers {
    ($($number:ty: $(all $get:ident)? $(at $at:ident)? $(splat $splat:ident $splat_value:ident)?;)*) => { scoped! { s; $(
        $(
            /// A dense tensor of these numbers, or of one in every place.
            fn $get(ty: MlirType, count: isize, elements: *const $number [count]) -> MlirAttribute {
                from_numbers(s, ty, elements)?
            }
        )?
        $(
            /// One number, in row-major order.
            fn $at(attr: MlirAttribute as DenseElementsAttr, position: isize) -> $number {
                number::<$number>(s, attr, position)?
            }
        )?
        $(
            /// A tensor with one number in every place.
            fn $splat(ty: MlirType, element: $number) -> MlirAttribute { from_numbers(s, ty, &[element])? }
            /// The number of a splat.
            fn $splat_value(attr: MlirAttribute as DenseElementsAttr) -> $number { number::<$number>(s, attr, 0)? }
        )?
    )* } };
}

numbers! {
    i8: all mlirDenseElementsAttrInt8Get at mlirDenseElementsAttrGetInt8Value
        splat mlirDenseElementsAttrInt8SplatGet mlirDenseElementsAttrGetInt8SplatValue;
    u8: all mlirDenseElementsAttrUInt8Get at mlirDenseElementsAttrGetUInt8Value
        splat mlirDenseElementsAttrUInt8SplatGet mlirDenseElementsAttrGetUInt8SplatValue;
    i16: all mlirDenseElementsAttrInt16Get at mlirDenseElementsAttrGetInt16Value;
    u16: all mlirDenseElementsAttrUInt16Get at mlirDenseElementsAttrGetUInt16Value;
    i32: all mlirDenseElementsAttrInt32Get at mlirDenseElementsAttrGetInt32Value
        splat mlirDenseElementsAttrInt32SplatGet mlirDenseElementsAttrGetInt32SplatValue;
    u32: all mlirDenseElementsAttrUInt32Get at mlirDenseElementsAttrGetUInt32Value
        splat mlirDenseElementsAttrUInt32SplatGet mlirDenseElementsAttrGetUInt32SplatValue;
    i64: all mlirDenseElementsAttrInt64Get at mlirDenseElementsAttrGetInt64Value
        splat mlirDenseElementsAttrInt64SplatGet mlirDenseElementsAttrGetInt64SplatValue;
    u64: all mlirDenseElementsAttrUInt64Get at mlirDenseElementsAttrGetUInt64Value
        splat mlirDenseElementsAttrUInt64SplatGet mlirDenseElementsAttrGetUInt64SplatValue;
    f32: all mlirDenseElementsAttrFloatGet at mlirDenseElementsAttrGetFloatValue
        splat mlirDenseElementsAttrFloatSplatGet mlirDenseElementsAttrGetFloatSplatValue;
    f64: all mlirDenseElementsAttrDoubleGet at mlirDenseElementsAttrGetDoubleValue
        splat mlirDenseElementsAttrDoubleSplatGet mlirDenseElementsAttrGetDoubleSplatValue;
    u16: all mlirDenseElementsAttrBFloat16Get;
    u16: all mlirDenseElementsAttrFloat16Get;
    u64: at mlirDenseElementsAttrGetIndexValue;
}
