//! Attributes of any kind, identifiers, and the builtin attributes that are not tensors.

use isogloss::number::{ApFloat, ApInt};

use super::prelude::*;

fn float(s: &Scope, ty: Type, value: f64) -> isogloss::Result<FloatAttr> {
    Ok(FloatAttr::get(s, ApFloat::from_f64(FloatType::try_from(ty)?.format(), value)))
}

/// The low 64 bits of a wider integer.
fn low_bits(value: &ApInt) -> u64 {
    let mut bytes = vec![0; value.width().div_ceil(8) as usize];
    value.write_le_bytes(&mut bytes);
    bytes.iter().take(8).rev().fold(0, |bits, byte| bits << 8 | u64::from(*byte))
}

fn signed(value: ApInt) -> i64 {
    value.to_i64().unwrap_or_else(|| low_bits(&value) as i64)
}

fn name(s: &Scope, name: StringAttr) -> MlirStringRef {
    MlirStringRef::interned(s, name.bytes(s))
}

identities! {
    MlirAttribute: mlirAttributeEqual mlirAttributeGetContext;
    MlirIdentifier: mlirIdentifierEqual mlirIdentifierGetContext;
}

printers! { _s;
    mlirAttributePrint / mlirAttributeDump(MlirAttribute, "<<NULL ATTRIBUTE>>") |attr| attr.to_string();
}

kinds! { MlirAttribute, false;
    AffineMapAttr: mlirAttributeIsAAffineMap, id mlirAffineMapAttrGetTypeID "affine_map",
        name mlirAffineMapAttrGetName "affine_map";
    ArrayAttr: mlirAttributeIsAArray, id mlirArrayAttrGetTypeID "array", name mlirArrayAttrGetName "array";
    DictionaryAttr: mlirAttributeIsADictionary, id mlirDictionaryAttrGetTypeID "dictionary",
        name mlirDictionaryAttrGetName "dictionary";
    FloatAttr: mlirAttributeIsAFloat, id mlirFloatAttrGetTypeID "float", name mlirFloatAttrGetName "float";
    IntegerAttr: mlirAttributeIsAInteger, id mlirIntegerAttrGetTypeID "integer", name mlirIntegerAttrGetName "integer";
    IntegerSetAttr: mlirAttributeIsAIntegerSet, id mlirIntegerSetAttrGetTypeID "integer_set",
        name mlirIntegerSetAttrGetName "integer_set";
    OpaqueAttr: mlirAttributeIsAOpaque, id mlirOpaqueAttrGetTypeID "opaque", name mlirOpaqueAttrGetName "opaque";
    StringAttr: mlirAttributeIsAString, id mlirStringAttrGetTypeID "string", name mlirStringAttrGetName "string";
    SymbolRefAttr: mlirAttributeIsASymbolRef, id mlirSymbolRefAttrGetTypeID "symbol_reference",
        name mlirSymbolRefAttrGetName "symbol_ref";
    TypeAttr: mlirAttributeIsAType, id mlirTypeAttrGetTypeID "type", name mlirTypeAttrGetName "type";
    UnitAttr: mlirAttributeIsAUnit, id mlirUnitAttrGetTypeID "unit", name mlirUnitAttrGetName "unit";
    StridedLayoutAttr: mlirAttributeIsAStridedLayout, id mlirStridedLayoutAttrGetTypeID "strided_layout",
        name mlirStridedLayoutAttrGetName "strided_layout";
}
kind_name!(mlirFlatSymbolRefAttrGetName, "symbol_ref");

plain! {
    /// The null attribute.
    fn mlirAttributeGetNull() -> MlirAttribute { MlirAttribute::NULL }
    /// Pairs a name with an attribute.
    fn mlirNamedAttributeGet(name: MlirIdentifier, attribute: MlirAttribute) -> MlirNamedAttribute {
        MlirNamedAttribute { name, attribute }
    }
    /// The id of dense arrays.
    fn mlirDenseArrayAttrGetTypeID() -> MlirTypeID { MlirTypeID::builtin(false, "dense_array") }
}

scoped! { s;
    /// Reads an attribute. Null on an error.
    fn mlirAttributeParseGet(context: MlirContext, text: MlirStringRef) -> MlirAttribute {
        super::types::parse(s, text, isogloss::Context::parse_attribute)?
    }
    /// Its type, or `none`.
    fn mlirAttributeGetType(attr: MlirAttribute) -> MlirType { attr.ty(s).unwrap_or(Type::NONE) }
    /// The id of its kind.
    fn mlirAttributeGetTypeID(attr: MlirAttribute) -> MlirTypeID { MlirTypeID::of_attribute(attr) }
    /// The dialect that declares its kind.
    fn mlirAttributeGetDialect(attr: MlirAttribute) -> MlirDialect { attr.def().dialect() }

    /// The identifier with this text.
    fn mlirIdentifierGet(context: MlirContext, text: MlirStringRef) -> MlirIdentifier { StringAttr::get(s, text) }
    /// Its text, which lasts with the context.
    fn mlirIdentifierStr(identifier: MlirIdentifier) -> MlirStringRef { name(s, identifier) }

    /// A map, as an attribute.
    fn mlirAffineMapAttrGet(map: MlirAffineMap) -> MlirAttribute { map }
    /// The map.
    fn mlirAffineMapAttrGetValue(attr: MlirAttribute as AffineMapAttr) -> MlirAffineMap { attr }
    /// A set, as an attribute.
    fn mlirIntegerSetAttrGet(set: MlirIntegerSet) -> MlirAttribute { set }
    /// The set.
    fn mlirIntegerSetAttrGetValue(attr: MlirAttribute as IntegerSetAttr) -> MlirIntegerSet { attr }

    /// A list of attributes.
    fn mlirArrayAttrGet(context: MlirContext, count: isize, elements: *const MlirAttribute [count]) -> MlirAttribute {
        ArrayAttr::get(s, &elements)
    }
    /// How many it has.
    fn mlirArrayAttrGetNumElements(attr: MlirAttribute as ArrayAttr) -> isize { attr.elements(s).len() }
    /// One of them.
    fn mlirArrayAttrGetElement(attr: MlirAttribute as ArrayAttr, position: isize) -> MlirAttribute {
        *nth(attr.elements(s), position)?
    }

    /// Attributes by name. Of several with one name, the last is kept.
    fn mlirDictionaryAttrGet(
        context: MlirContext, count: isize, entries: *const MlirNamedAttribute [count],
    ) -> MlirAttribute {
        DictionaryAttr::get(s, entries)
    }
    /// How many it has.
    fn mlirDictionaryAttrGetNumElements(attr: MlirAttribute as DictionaryAttr) -> isize { attr.entries(s).len() }
    /// One of them, in the order of their names.
    fn mlirDictionaryAttrGetElement(attr: MlirAttribute as DictionaryAttr, position: isize) -> MlirNamedAttribute {
        *nth(attr.entries(s), position)?
    }
    /// The one of this name, or null.
    fn mlirDictionaryAttrGetElementByName(attr: MlirAttribute as DictionaryAttr, name: MlirStringRef) -> MlirAttribute {
        attr.lookup(s, name)
    }

    /// `value`, rounded to a float type.
    fn mlirFloatAttrDoubleGet(context: MlirContext, ty: MlirType, value: f64) -> MlirAttribute { float(s, ty, value)? }
    /// The same, with any error at `location`.
    fn mlirFloatAttrDoubleGetChecked(location: MlirLocation, ty: MlirType, value: f64) -> MlirAttribute {
        float(s, ty, value).map_err(|error| error.at(location))?
    }
    /// Its value, rounded to a double.
    fn mlirFloatAttrGetValueDouble(attr: MlirAttribute as FloatAttr) -> f64 { attr.value(s).to_f64() }

    /// `value`, truncated to an integer type or `index`. Only a signed type extends its sign.
    fn mlirIntegerAttrGet(ty: MlirType, value: i64) -> MlirAttribute {
        let width = require(ty.integer_width(), "the type is neither an integer type nor `index`")?;
        IntegerAttr::from_ap_int(s, ty, match ty.signedness() {
            Some(Signedness::Signed) => ApInt::new(width, value),
            _ => ApInt::from_u64(width, value as u64),
        })
    }
    /// The value of a signless integer, read as signed.
    fn mlirIntegerAttrGetValueInt(attr: MlirAttribute as IntegerAttr) -> i64 { signed(attr.value(s)) }
    /// The value of a signed integer.
    fn mlirIntegerAttrGetValueSInt(attr: MlirAttribute as IntegerAttr) -> i64 { signed(attr.value(s)) }
    /// The value of an unsigned integer.
    fn mlirIntegerAttrGetValueUInt(attr: MlirAttribute as IntegerAttr) -> u64 {
        let value = attr.value(s);
        value.to_u64().unwrap_or_else(|| low_bits(&value))
    }
    /// Whether it is an integer of type `i1`.
    fn mlirAttributeIsABool(attr: MlirAttribute) -> bool { attr.cast().and_then(IntegerAttr::to_bool).is_some() }
    /// `true` or `false`.
    fn mlirBoolAttrGet(context: MlirContext, value: c_int) -> MlirAttribute { IntegerAttr::from_bool(value != 0) }
    /// Its value.
    fn mlirBoolAttrGetValue(attr: MlirAttribute as IntegerAttr) -> bool {
        require(attr.to_bool(), "the integer is not an `i1`")?
    }

    /// An attribute of an unregistered dialect, kept as text.
    fn mlirOpaqueAttrGet(
        context: MlirContext, dialect: MlirStringRef, length: isize, data: *const c_char [length],
        ty: MlirType as Option<Type>,
    ) -> MlirAttribute {
        let dialect = String::from_utf8_lossy(dialect);
        OpaqueAttr::try_get(s, &dialect, bytemuck::cast_slice(data), ty.unwrap_or(Type::NONE))?
    }
    /// The name of that dialect.
    fn mlirOpaqueAttrGetDialectNamespace(attr: MlirAttribute as OpaqueAttr) -> MlirStringRef {
        MlirStringRef::interned(s, attr.dialect(s))
    }
    /// That text.
    fn mlirOpaqueAttrGetData(attr: MlirAttribute as OpaqueAttr) -> MlirStringRef {
        MlirStringRef::interned(s, attr.data(s))
    }

    /// A string of any bytes.
    fn mlirStringAttrGet(context: MlirContext, text: MlirStringRef) -> MlirAttribute { StringAttr::get(s, text) }
    /// The same, with a type.
    fn mlirStringAttrTypedGet(ty: MlirType, text: MlirStringRef) -> MlirAttribute { StringAttr::typed(s, text, ty) }
    /// Its bytes, which last with the context.
    fn mlirStringAttrGetValue(attr: MlirAttribute as StringAttr) -> MlirStringRef { name(s, attr) }

    /// A reference to a symbol, perhaps inside others. Each of `nested` is a flat reference.
    fn mlirSymbolRefAttrGet(
        context: MlirContext, root: MlirStringRef, count: isize, nested: *const MlirAttribute [count],
    ) -> MlirAttribute {
        let nested = nested.into_iter().map(|each| Ok(SymbolRefAttr::try_from(each)?.root(s)));
        SymbolRefAttr::get(s, StringAttr::get(s, root), &nested.collect::<Result<Vec<_>>>()?)
    }
    /// Its first name.
    fn mlirSymbolRefAttrGetRootReference(attr: MlirAttribute as SymbolRefAttr) -> MlirStringRef { name(s, attr.root(s)) }
    /// Its last name.
    fn mlirSymbolRefAttrGetLeafReference(attr: MlirAttribute as SymbolRefAttr) -> MlirStringRef { name(s, attr.leaf(s)) }
    /// How many names follow the first.
    fn mlirSymbolRefAttrGetNumNestedReferences(attr: MlirAttribute as SymbolRefAttr) -> isize { attr.nested(s).len() }
    /// One of those, as a flat reference.
    fn mlirSymbolRefAttrGetNestedReference(attr: MlirAttribute as SymbolRefAttr, position: isize) -> MlirAttribute {
        SymbolRefAttr::get(s, *nth(attr.nested(s), position)?, &[])
    }
    /// Whether it is a reference of one name.
    fn mlirAttributeIsAFlatSymbolRef(attr: MlirAttribute) -> bool {
        attr.cast::<SymbolRefAttr>().is_some_and(|reference| reference.nested(s).is_empty())
    }
    /// A reference of one name.
    fn mlirFlatSymbolRefAttrGet(context: MlirContext, symbol: MlirStringRef) -> MlirAttribute {
        SymbolRefAttr::flat(s, symbol)
    }
    /// That name.
    fn mlirFlatSymbolRefAttrGetValue(attr: MlirAttribute as SymbolRefAttr) -> MlirStringRef { name(s, attr.root(s)) }

    /// A new attribute that equals no other. MLIR spells the name so.
    fn mlirDisctinctAttrCreate(referenced: MlirAttribute) -> MlirAttribute { DistinctAttr::create(s, referenced) }
    /// A type, as an attribute.
    fn mlirTypeAttrGet(ty: MlirType) -> MlirAttribute { TypeAttr::get(s, ty) }
    /// The type.
    fn mlirTypeAttrGetValue(attr: MlirAttribute as TypeAttr) -> MlirType { attr.value(s) }
    /// The attribute `unit`.
    fn mlirUnitAttrGet(context: MlirContext) -> MlirAttribute { Attribute::UNIT }

    /// A memref layout of an offset and strides.
    fn mlirStridedLayoutAttrGet(
        context: MlirContext, offset: i64, count: isize, strides: *const i64 [count],
    ) -> MlirAttribute {
        StridedLayoutAttr::get(s, offset, strides)
    }
    /// The offset.
    fn mlirStridedLayoutAttrGetOffset(attr: MlirAttribute as StridedLayoutAttr) -> i64 { attr.offset(s) }
    /// How many strides it has.
    fn mlirStridedLayoutAttrGetNumStrides(attr: MlirAttribute as StridedLayoutAttr) -> isize { attr.strides(s).len() }
    /// One stride.
    fn mlirStridedLayoutAttrGetStride(attr: MlirAttribute as StridedLayoutAttr, position: isize) -> i64 {
        *nth(attr.strides(s), position)?
    }

    /// How many elements a dense array has.
    fn mlirDenseArrayGetNumElements(attr: MlirAttribute as DenseArrayAttr) -> isize { attr.len(s) }
}

macro_rules! dense_arrays {
    ($($element:ty, given $given:ty, $convert:expr, $is:ident $get:ident $at:ident;)*) => { scoped! { s; $(
        /// Whether it is a dense array of such elements.
        fn $is(attr: MlirAttribute) -> bool {
            attr.cast::<DenseArrayAttr>().is_some_and(|array| array.typed::<$element>(s).is_some())
        }
        /// The dense array of these values.
        fn $get(context: MlirContext, count: isize, values: *const $given [count]) -> MlirAttribute {
            DenseArrayAttr::of::<$element>(s, values.iter().map($convert))
        }
        /// One element.
        fn $at(attr: MlirAttribute as DenseArrayAttr, position: isize) -> $element {
            nth(require(attr.values::<$element>(s), "the array holds another type")?, position)?
        }
    )* } };
}

dense_arrays! {
    bool, given c_int, |flag| *flag != 0, mlirAttributeIsADenseBoolArray mlirDenseBoolArrayGet mlirDenseBoolArrayGetElement;
    i8, given i8, Clone::clone, mlirAttributeIsADenseI8Array mlirDenseI8ArrayGet mlirDenseI8ArrayGetElement;
    i16, given i16, Clone::clone, mlirAttributeIsADenseI16Array mlirDenseI16ArrayGet mlirDenseI16ArrayGetElement;
    i32, given i32, Clone::clone, mlirAttributeIsADenseI32Array mlirDenseI32ArrayGet mlirDenseI32ArrayGetElement;
    i64, given i64, Clone::clone, mlirAttributeIsADenseI64Array mlirDenseI64ArrayGet mlirDenseI64ArrayGetElement;
    f32, given f32, Clone::clone, mlirAttributeIsADenseF32Array mlirDenseF32ArrayGet mlirDenseF32ArrayGetElement;
    f64, given f64, Clone::clone, mlirAttributeIsADenseF64Array mlirDenseF64ArrayGet mlirDenseF64ArrayGetElement;
}
