//! Builtin attributes. Integers and dense data cross as little-endian bytes.

use isogloss::def::Dialect;
use isogloss::number::{ApFloat, ApInt};
use isogloss::{Blob, Resource};
use isogloss_c::MlirTypeID;

use crate::bridge::prelude::*;
use crate::types::kind_name;

pub type Entries = Vec<(Bytes, Attribute)>;

pub fn named(s: &Scope, entries: Entries) -> Vec<NamedAttr> {
    entries.into_iter().map(|(name, value)| NamedAttr::new(s, name.0, value)).collect()
}

pub fn entries(s: &Scope, attrs: &[NamedAttr]) -> Entries {
    attrs.iter().map(|attr| (attr.name.bytes(s).into(), attr.value)).collect()
}

scoped! { s, "Invalid attribute";
    fn attr_context(attr: Attribute) -> Cx { Cx }
    fn attr_text(attr: Attribute) -> String { attr.to_string() }
    fn attr_id(attr: Attribute) -> u64 { MlirTypeID::of_attribute(attr).bits() }
    fn attr_kind(attr: Attribute) -> String { kind_name('#', attr.def()) }
    fn attr_type(attr: Attribute) -> Type { attr.ty(s).unwrap_or(Type::NONE) }

    fn integer_attr(ty: Type, bits: Bytes) -> IntegerAttr {
        let width = require(ty.integer_width(), "the type is neither an integer type nor `index`")?;
        IntegerAttr::from_ap_int(s, ty, ApInt::from_le_bytes(width, &bits.0))
    }
    fn integer_attr_bytes(attr: IntegerAttr) -> Bytes {
        let value = attr.value(s);
        let mut bytes = vec![0; value.width().div_ceil(8) as usize];
        value.write_le_bytes(&mut bytes);
        Bytes(bytes)
    }
    fn float_attr(location: Location, ty: Type, value: f64) -> FloatAttr {
        let ty = FloatType::try_from(ty).map_err(|error| error.at(location))?;
        FloatAttr::get(s, ApFloat::from_f64(ty.format(), value))
    }
    fn float_attr_value(attr: FloatAttr) -> f64 { attr.value(s).to_f64() }
    fn string_attr(context: Cx, text: Bytes, ty: Option<Type>) -> StringAttr {
        ty.map_or_else(|| StringAttr::get(s, &text.0), |ty| StringAttr::typed(s, &text.0, ty))
    }
    fn string_attr_value(attr: StringAttr) -> Bytes { attr.bytes(s).into() }
    fn symbol_ref(context: Cx, root: Bytes, nested: Vec<Bytes>) -> SymbolRefAttr {
        let nested = Vec::from_iter(nested.iter().map(|name| StringAttr::get(s, &name.0)));
        SymbolRefAttr::get(s, StringAttr::get(s, root.0), &nested)
    }
    fn symbol_ref_names(attr: SymbolRefAttr) -> Vec<Bytes> {
        [attr.root(s)].iter().chain(attr.nested(s)).map(|name| name.bytes(s).into()).collect()
    }
    fn type_attr(ty: Type) -> TypeAttr { TypeAttr::get(s, ty) }
    fn type_attr_value(attr: TypeAttr) -> Type { attr.value(s) }
    fn array_attr(context: Cx, elements: Vec<Attribute>) -> ArrayAttr { ArrayAttr::get(s, &elements) }
    fn array_attr_elements(attr: ArrayAttr) -> Vec<Attribute> { attr.elements(s).into() }
    fn dictionary_attr(context: Cx, given: Entries) -> DictionaryAttr { DictionaryAttr::get(s, named(s, given)) }
    fn dictionary_attr_entries(attr: DictionaryAttr) -> Entries { entries(s, attr.entries(s)) }
    fn opaque_attr(context: Cx, dialect: String, data: Bytes, ty: Type) -> OpaqueAttr {
        OpaqueAttr::try_get(s, &dialect, &data.0, ty)?
    }
    fn opaque_attr_parts(attr: OpaqueAttr) -> (Bytes, Bytes) { (attr.dialect(s).into(), attr.data(s).into()) }
    fn strided_layout(context: Cx, offset: i64, strides: Vec<i64>) -> StridedLayoutAttr {
        StridedLayoutAttr::get(s, offset, &strides)
    }
    fn strided_layout_parts(attr: StridedLayoutAttr) -> (i64, Vec<i64>) { (attr.offset(s), attr.strides(s).into()) }

    fn dense_array(element: Type, bytes: Bytes) -> DenseArrayAttr { DenseArrayAttr::from_bytes(s, element, &bytes.0)? }
    fn dense_array_element_type(attr: DenseArrayAttr) -> Type { attr.element(s) }
    fn dense_array_bytes(attr: DenseArrayAttr) -> Bytes { attr.bytes(s).into() }

    fn dense_from_bytes(ty: Type, bytes: Bytes) -> DenseElementsAttr {
        DenseElementsAttr::from_bytes(s, ty, &bytes.0).map_err(|error| Error::misuse(error.message()))?
    }
    fn dense_from_attrs(ty: Type, elements: Vec<Attribute>) -> Attribute {
        fn all<T: TryFrom<Attribute>>(elements: &[Attribute]) -> Option<Vec<T>> {
            elements.iter().map(|each| T::try_from(*each).ok()).collect()
        }
        if let Some(ints) = all::<IntegerAttr>(&elements) {
            DenseElementsAttr::from_ints(s, ty, ints.iter().map(|each| each.value(s)))?.into()
        } else if let Some(floats) = all::<FloatAttr>(&elements) {
            DenseElementsAttr::from_floats(s, ty, floats.iter().map(|each| each.value(s)))?.into()
        } else {
            let strings = require(all::<StringAttr>(&elements), "the elements are not integers, floats or strings")?;
            DenseStringsAttr::try_get(s, ty, &Vec::from_iter(strings.iter().map(|each| each.bytes(s).to_vec())))?.into()
        }
    }
    fn dense_bytes(attr: DenseElementsAttr) -> Bytes { attr.bytes(s).into() }
    fn dense_is_splat(attr: Attribute) -> bool {
        match attr.cast::<DenseStringsAttr>() {
            Some(strings) => strings.strings(s).len() == 1,
            None => DenseElementsAttr::try_from(attr)?.is_splat(s),
        }
    }
    fn dense_element(attr: DenseElementsAttr, index: u64) -> Attribute {
        require(attr.element(s, index), "there is no integer or float at this place")?
    }
    fn dense_strings(attr: DenseStringsAttr) -> Vec<Bytes> { attr.strings(s).iter().map(Bytes::from).collect() }
    fn dense_resource(ty: Type, name: String, bytes: Bytes, alignment: usize) -> DenseResourceAttr {
        let blob = Blob::new(&bytes.0, alignment);
        DenseResourceAttr::try_get(s, ty, Resource::new(s, Dialect::of::<Builtin>(), name, Some(blob)))?
    }
}
