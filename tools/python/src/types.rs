//! Builtin types. Those without parameters are simply parsed.

use isogloss::def::{Dialect, KindDef};
use isogloss::number::FloatFormat;
use isogloss_c::MlirTypeID;

use crate::bridge::prelude::*;

pub fn kind_name(sigil: char, def: &KindDef) -> String {
    format!("{sigil}{}.{}", def.dialect().name(), def.mnemonic())
}

plain! {
    // The id of each builtin kind, by the name that `type_kind` or `attr_kind` gives it.
    fn builtin_ids() -> Vec<(String, u64)> {
        let builtin = Dialect::of::<Builtin>();
        let kinds = builtin.types().map(|def| ('!', def)).chain(builtin.attributes().map(|def| ('#', def)));
        let floats = FloatFormat::ALL.iter().map(|format| {
            (Type::from(FloatType::new(*format)).to_string(), MlirTypeID::of_float(*format).bits())
        });
        Ok(kinds.map(|(sigil, def)| (kind_name(sigil, def), MlirTypeID::of_kind(def).bits())).chain(floats).collect())
    }
}

scoped! { s, "Invalid type";
    fn type_context(ty: Type) -> Cx { Cx }
    fn type_text(ty: Type) -> String { ty.to_string() }
    fn type_id(ty: Type) -> u64 { MlirTypeID::of_type(ty).bits() }
    fn type_kind(ty: Type) -> String { if ty.is::<FloatType>() { ty.to_string() } else { kind_name('!', ty.def()) } }

    fn integer_type_parts(ty: IntegerType) -> (u32, u32) {
        let order = [Signedness::Signless, Signedness::Signed, Signedness::Unsigned];
        (ty.width(), order.iter().take_while(|each| **each != ty.signedness()).count() as u32)
    }
    fn float_type_width(ty: FloatType) -> u32 { ty.width() }
    fn complex_type(element: Type) -> ComplexType { ComplexType::try_get(s, element)? }
    fn complex_type_element(ty: ComplexType) -> Type { ty.element(s) }
    fn tuple_type(context: Cx, elements: Vec<Type>) -> TupleType { TupleType::get(s, &elements) }
    fn tuple_type_elements(ty: TupleType) -> Vec<Type> { ty.elements(s).into() }
    fn function_type(context: Cx, inputs: Vec<Type>, results: Vec<Type>) -> FunctionType {
        FunctionType::get(s, &inputs, &results)
    }
    fn function_type_parts(ty: FunctionType) -> (Vec<Type>, Vec<Type>) { (ty.inputs(s).into(), ty.results(s).into()) }
    fn opaque_type(context: Cx, dialect: String, data: Bytes) -> OpaqueType { OpaqueType::try_get(s, &dialect, &data.0)? }
    fn opaque_type_parts(ty: OpaqueType) -> (Bytes, Bytes) { (ty.dialect(s).into(), ty.data(s).into()) }

    fn shaped_type_parts(ty: Type) -> Option<(Type, Option<Vec<i64>>)> {
        s.cast::<dyn ShapedType>(ty).map(|shaped| (shaped.element_type(s), shaped.dims(s).map(Vec::from)))
    }
    fn vector_type(location: Location, shape: Vec<i64>, element: Type, scalable: Vec<bool>) -> VectorType {
        VectorType::try_get(s, &shape, element, &scalable).map_err(|error| error.at(location))?
    }
    fn vector_type_scalable(ty: VectorType) -> Vec<bool> { ty.scalable(s).into() }
    fn tensor_type(location: Location, shape: Option<Vec<i64>>, element: Type, encoding: Option<Attribute>) -> Type {
        match shape {
            Some(shape) => RankedTensorType::try_get(s, &shape, element, encoding).map(Type::from),
            None => UnrankedTensorType::try_get(s, element).map(Type::from),
        }
        .map_err(|error| error.at(location))?
    }
    fn tensor_type_encoding(ty: RankedTensorType) -> Option<Attribute> { ty.encoding(s) }
    fn memref_type(
        location: Location, shape: Option<Vec<i64>>, element: Type, layout: Option<Attribute>, space: Option<Attribute>,
    ) -> Type {
        match shape {
            Some(shape) => MemRefType::try_get(s, &shape, element, layout, space).map(Type::from),
            None => UnrankedMemRefType::try_get(s, element, space).map(Type::from),
        }
        .map_err(|error| error.at(location))?
    }
    fn memref_type_parts(ty: MemRefType) -> (Option<Attribute>, Option<Attribute>) { (ty.layout(s), ty.memory_space(s)) }
    fn memref_type_strides(ty: MemRefType) -> Option<(Vec<i64>, i64)> {
        ty.strides(s).map(|found| (found.strides.to_vec(), found.offset))
    }
    fn unranked_memref_type_space(ty: UnrankedMemRefType) -> Option<Attribute> { ty.memory_space(s) }
}
