//! The interfaces that infer results.

use isogloss::def::OpDef;
use isogloss::interfaces::InferShapes;
use isogloss::{OpName, OpState};

use super::prelude::*;

/// Takes the inferred types.
pub type MlirTypesCallback =
    Option<extern "C" fn(count: isize, types: *mut MlirType, data: *mut c_void)>;

/// Takes what is known of one result. `element` and `attribute` may be null.
pub type MlirShapedTypeComponentsCallback = Option<
    extern "C" fn(
        has_rank: bool,
        rank: isize,
        dims: *const i64,
        element: MlirType,
        attribute: MlirAttribute,
        data: *mut c_void,
    ),
>;

/// Their addresses are the ids of the two interfaces.
static IDS: [u64; 2] = [0; 2];

fn infer_types_id() -> MlirTypeID {
    MlirTypeID::at(&IDS[0])
}

fn infer_shapes_id() -> MlirTypeID {
    MlirTypeID::at(&IDS[1])
}

fn implements(s: &Scope, def: &OpDef, interface: MlirTypeID) -> bool {
    (interface == infer_types_id() && def.infers_result_types(s))
        || (interface == infer_shapes_id()
            && s.statics::<dyn InferShapes>(OpName::get(s, def.name())).is_some())
}

fn name_implements(s: &Scope, name: &[u8], interface: MlirTypeID) -> bool {
    s.has_loaded_op(name)
        && OpName::get(s, name).def(s).is_some_and(|def| implements(s, def, interface))
}

/// An op that is yet to be made.
struct Question<'a> {
    name: MlirStringRef,
    context: MlirContext,
    location: MlirLocation,
    operands: &'a [MlirValue],
    attrs: MlirAttribute,
    properties: *mut c_void,
    regions: &'a [MlirRegion],
}

impl Question<'_> {
    /// Nothing, if the op lacks the interface or `infer` fails. The reason is emitted at any location.
    fn ask<R>(
        &self,
        interface: MlirTypeID,
        infer: impl FnOnce(&Scope, OpName, &OpState) -> isogloss::Result<R>,
    ) -> Result<Option<R>> {
        require(self.properties.is_null().then_some(()), "properties must be given as attributes")?;
        self.context.with(|s, ()| {
            if !name_implements(s, self.name.bytes()?, interface) {
                return Ok(None);
            }
            let (name, location) =
                (OpName::get(s, self.name.bytes()?), s.get_optional(self.location)?);
            let mut state = OpState::new(s, name);
            state.add_operands(s.get_all(self.operands)?);
            state.add_regions(s.get_all(self.regions)?);
            let attrs = s.get_optional(self.attrs)?.map(DictionaryAttr::try_from).transpose()?;
            let attrs = attrs.iter().flat_map(|attrs| attrs.entries(s)).copied();
            match state.add_attrs(s, attrs).and_then(|()| infer(s, name, &state)) {
                Ok(answer) => Ok(Some(answer)),
                Err(error) => {
                    location.into_iter().for_each(|location| s.emit(error.clone().at(location)));
                    Ok(None)
                }
            }
        })
    }
}

scoped! { s;
    /// Whether the op has the interface with this id.
    fn mlirOperationImplementsInterface(op: MlirOperation, interface: MlirTypeID) -> bool {
        op.def(s).is_some_and(|def| implements(s, def, interface))
    }
    /// Whether the op of this name, in a loaded dialect, has the interface.
    fn mlirOperationImplementsInterfaceStatic(name: MlirStringRef, context: MlirContext, interface: MlirTypeID) -> bool {
        name_implements(s, name, interface)
    }
}

plain! {
    /// The id of the interface of ops whose result types can be inferred.
    fn mlirInferTypeOpInterfaceTypeID() -> MlirTypeID { infer_types_id() }
    /// The id of the interface of ops whose results' shapes can be inferred.
    fn mlirInferShapedTypeOpInterfaceTypeID() -> MlirTypeID { infer_shapes_id() }

    /// Gives `callback` the result types of such an op. `location` and `attrs` may be null; `properties` must be.
    fn mlirInferTypeOpInterfaceInferReturnTypes(
        name: MlirStringRef, context: MlirContext, location: MlirLocation,
        operand_count: isize, operands: *mut MlirValue [operand_count],
        attrs: MlirAttribute, properties: *mut c_void,
        region_count: isize, regions: *mut MlirRegion [region_count],
        callback: MlirTypesCallback, data: *mut c_void,
    ) -> MlirLogicalResult {
        let callback = require(callback, "the callback is null")?;
        let question = Question { name, context, location, operands, attrs, properties, regions };
        let types = question.ask(infer_types_id(), |s, _, state| {
            Ok(Vec::<MlirType>::from_iter(state.infer_result_types(s)?.into_iter().map(|ty| s.handle(ty))))
        })?;
        let answer = |mut types: Vec<_>| callback(types.len() as isize, types.as_mut_ptr(), data);
        MlirLogicalResult::of(types.map(answer).is_some())
    }
    /// The same for shapes. `callback` is called for each result.
    fn mlirInferShapedTypeOpInterfaceInferReturnTypes(
        name: MlirStringRef, context: MlirContext, location: MlirLocation,
        operand_count: isize, operands: *mut MlirValue [operand_count],
        attrs: MlirAttribute, properties: *mut c_void,
        region_count: isize, regions: *mut MlirRegion [region_count],
        callback: MlirShapedTypeComponentsCallback, data: *mut c_void,
    ) -> MlirLogicalResult {
        let callback = require(callback, "the callback is null")?;
        let question = Question { name, context, location, operands, attrs, properties, regions };
        let shapes = question.ask(infer_shapes_id(), |s, name, state| {
            let hook = s.statics::<dyn InferShapes>(name).expect("the op has the interface");
            let shapes = hook.infer_shapes(state, s)?.into_iter().map(|shape| {
                let element = shape.element.map_or(MlirType::NULL, |ty| s.handle(ty));
                (shape.dims, element, shape.attribute.map_or(MlirAttribute::NULL, |attr| s.handle(attr)))
            });
            Ok(Vec::from_iter(shapes))
        })?;
        for (dims, element, attribute) in shapes.iter().flatten() {
            let (rank, first) = dims.as_ref().map_or((0, std::ptr::null()), |dims| (dims.len(), dims.as_ptr()));
            callback(dims.is_some(), rank as isize, first, *element, *attribute, data);
        }
        MlirLogicalResult::of(shapes.is_some())
    }
}
